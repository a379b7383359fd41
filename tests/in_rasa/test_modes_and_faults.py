import logging
import shutil

import pytest
from rasa.core.agent import Agent

from rasa_iur.adapter import finisher
from rasa_iur.adapter.options import Options
from rasa_iur.adapter.trained_model import find_recorded_model
from rasa_iur.models.converted import ConvertedModel
from rasa_iur.runtime.text_model import T5TextModel
from tests.support.bots import FIRST, LAST, Chat, Project
from tests.support.folders import copy_of_small
from tests.support.stories import PRONOUN_STORY, failed_stories

LIST, PICK = "which phones do you sell", "how much is the second one"
RESOLVED, UNRESOLVED = "The Borealis Max costs $899.", "Which phone or plan do you mean?"


def our_lines(caplog):
    return [record.getMessage() for record in caplog.records if record.name == "rasa_iur"]


def outline(chat):
    events = [event.as_dict() for event in chat.tracker.events]
    return [[event.get(key) for key in ("event", "name", "text", "value")] for event in events]


def test_shadow_mode_records_and_changes_nothing(tmp_path, light_model, monkeypatch):
    plain = Chat(Project(tmp_path).light().without(FIRST, LAST).agent(), LIST, PICK)
    monkeypatch.setenv("RASA_IUR_MODE", "Shadow")
    shadow = Chat(Agent.load(light_model), LIST, PICK)
    assert (shadow.record["mode"], shadow.record["rewrite"]) == ("shadow", "how much is the Borealis Max")
    assert outline(shadow) == outline(plain)
    assert all(shadow.parse[key] == value for key, value in plain.parse.items() if key != "message_id")


def test_the_environment_overrides_the_configured_mode(tmp_path, monkeypatch):
    model = Project(tmp_path, mode="off").light().train()
    chat = Chat(Agent.load(model), LIST)
    assert (chat.say(PICK), "iur" in chat.parse) == (UNRESOLVED, False)
    monkeypatch.setenv("RASA_IUR_MODE", "on")
    assert Chat(Agent.load(model), LIST).say(PICK) == RESOLVED


def test_an_unknown_mode_is_logged_and_rewrites_nothing(light_model, monkeypatch, caplog):
    monkeypatch.setenv("RASA_IUR_MODE", "shadows")
    assert Chat(Agent.load(light_model), LIST).say(PICK) == UNRESOLVED
    assert "Write one of: on, shadow, off" in our_lines(caplog)[0]


@pytest.mark.parametrize(("owner", "name"), [(T5TextModel, "answer"), (finisher, "fit_to_typed")])
def test_an_error_costs_no_turn_and_logs_no_text(example, monkeypatch, caplog, owner, name):
    def fail(*arguments):
        raise RuntimeError(PICK)

    chat = Chat(example, LIST)
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, fail)
        assert chat.say(PICK) == UNRESOLVED
    (line,) = our_lines(caplog)
    assert "RuntimeError" in line
    assert "second" not in caplog.text
    assert chat.say("is the Borealis Max in stock") == "The Borealis Max is sold out until next week."


def test_past_the_time_budget_the_message_passes_but_stories_have_none(tmp_path, caplog):
    project = Project(tmp_path, time_budget_ms=1).light()
    chat = Chat(project.agent(), LIST)
    assert (chat.say(PICK), chat.record["reason"]) == (UNRESOLVED, "timeout")
    assert our_lines(caplog) == ["rasa-iur passed a message on as typed: it took longer than time_budget_ms (1)."]
    assert failed_stories(chat.agent, tmp_path, PRONOUN_STORY) == ""


def test_a_trained_model_needs_only_the_cache_and_survives_losing_it(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("RASA_IUR_CACHE", str(tmp_path / "cache"))
    model = Project(tmp_path, model=str(copy_of_small(tmp_path / "mine"))).light().train()
    shutil.rmtree(tmp_path / "mine")
    monkeypatch.delattr("rasa_iur.models.bases.hf_hub_download")
    assert Chat(Agent.load(model), LIST).say(PICK) == RESOLVED

    next((tmp_path / "cache").glob("*/decoder.weights")).write_bytes(b"corrupt")
    chat = Chat(Agent.load(model), LIST)
    assert (chat.say(PICK), chat.record["reason"]) == (UNRESOLVED, "error")
    (loud,) = [record for record in caplog.records if record.levelno == logging.CRITICAL]
    assert "There is no model" in loud.getMessage()


def test_changed_weights_are_noticed_by_training_and_at_start(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("RASA_IUR_CACHE", str(tmp_path / "cache"))
    mine = copy_of_small(tmp_path / "mine")
    project = Project(tmp_path, model=str(mine)).light()
    old = project.train()
    config = mine / "rewriter/adapter_config.json"
    config.write_text(config.read_text().replace("64", "63"))
    shutil.rmtree(tmp_path / "cache")
    project.agent()
    assert our_lines(caplog) == []
    Agent.load(old)
    assert "has changed since this Rasa model was trained" in our_lines(caplog)[0]


@pytest.mark.parametrize("version", [1, 2])
def test_a_trained_models_record_of_an_earlier_format_is_read(tmp_path, version):
    identity = ConvertedModel.prepare("small").identity
    parts = f'"tracker": "{identity.tracker}", "rewriter": "{identity.rewriter}", "language": "en"'
    (tmp_path / "rewriter.json").write_text(f'{{"format": {version}, {parts}}}')
    assert find_recorded_model(tmp_path, Options(model="no longer there")).identity == identity
