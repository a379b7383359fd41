"""A bot runs in shadow mode on a SQL tracker store, and is audited from there."""

import json

import pytest
from rasa.core.agent import Agent
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import SlotSet, UserUttered
from rasa.shared.core.trackers import EventVerbosity

from rasa_iur.cli.main import main
from tests.support.bots import Chat


@pytest.fixture(scope="module")
def shadowed(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    store = SQLTrackerStore(dialect="sqlite", db=str(folder / "bot.db"))
    agent = Agent.load(project.model, tracker_store=store)
    hours = Chat(agent, "when is the Leeds store open", "and York?", "/greet")
    secret = Chat(agent, "where is order 4821", "cancel it", "my pin is 4821")
    assert "4821" in secret.tracker.get_last_event_for(UserUttered, skip=1).parse_data["iur"]["rewrite"]
    # As if a custom action had asked for a slot that only the bot's `secret_slots` marks.
    secret.add(SlotSet("requested_slot", "keyword"))
    secret.say("marmalade")
    endpoints = folder / "endpoints.yml"
    text = f"# Zoë's\n\ntracker_store:\n  type: SQL\n  dialect: sqlite\n  db: {folder / 'bot.db'}\n"
    endpoints.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return endpoints, hours, secret


def turns_of(run, chat):
    return next(found["turns"] for found in run.report["conversations"] if found["id"].startswith(chat.sender))


def test_the_records_say_what_playing_the_conversations_again_says(audit, shadowed):
    endpoints, hours, secret = shadowed
    recorded, played = audit("--endpoints", endpoints, "--recorded", "-m", "none"), audit("--endpoints", endpoints)
    for run in (recorded, played):
        follow_up = turns_of(run, hours)[2]
        assert (follow_up["outcome"], follow_up["with"]["intent"]) == ("changed", "ask_hours")
        assert (run.status, run.report["summary"]["accuracy_with"]) == (0, None)
        assert "accuracy" not in run.out
        shown = [[turn["text"], turn.get("rewritten"), turn.get("key_phrases")] for turn in turns_of(run, secret)]
        assert "4821" not in json.dumps(shown) and "marmalade" not in json.dumps(run.report)
    assert turns_of(recorded, hours)[2]["diff"] == turns_of(played, hours)[2]["diff"]
    assert turns_of(recorded, secret)[2]["rewritten"] == "[hidden]"
    assert (recorded.report["threshold"], played.report["threshold"]["suggested"]) == (None, None)


def test_an_exported_tracker_however_it_was_saved(audit, shadowed, tmp_path):
    endpoints, hours, _ = shadowed
    text = json.dumps(hours.tracker.current_state(EventVerbosity.ALL), indent=1)
    (tmp_path / "in.json").write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode("utf-8-sig"))
    stored = audit("--endpoints", endpoints, "--sender", hours.sender, "--recorded")
    assert audit(tmp_path / "in.json", "--recorded").report["conversations"] == stored.report["conversations"]

    (tmp_path / "in.json").write_text(text.replace('"format": 1', '"format": 2'))
    assert "turn 1: its record is damaged, or from a newer rasa-iur" in audit(tmp_path / "in.json", "--recorded").err


def test_explain_shows_what_the_bot_recorded(shadowed, capsys):
    endpoints, *_ = shadowed
    assert main(["explain", "--endpoints", str(endpoints), "--model", "small"]) == 0
    shown = capsys.readouterr().out
    assert "recorded when is the York store open?; intent ask_hours, as typed inform" in shown
    assert "order 4821" not in shown and "marmalade" not in shown
