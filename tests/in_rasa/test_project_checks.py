"""Every mistake in setting the plugin up stops `rasa train`, even with a warm cache, and says what to write."""

import asyncio

import pytest
import rasa.model_training
from rasa.core.agent import Agent
from rasa.shared.exceptions import InvalidConfigException

from tests.support.bots import FIRST, LAST, Project

MISTAKES = {
    f"{FIRST} is missing. Write `- name: {FIRST}` as the first": lambda bot: bot.without(FIRST),
    f"{LAST} is missing. Write `- name: {LAST}` as the last": lambda bot: bot.without(LAST),
    f"{FIRST} is in the wrong place": lambda bot: bot.pipeline.insert(1, bot.pipeline.pop(0)),
    f"{LAST} is in the wrong place": lambda bot: bot.pipeline.append(bot.pipeline.pop(-2)),
    "no setting `gama`. Write `gamma`": lambda bot: bot.pipeline[0].update(gama=3),
    "`mode` is 'loud'. Write one of": lambda bot: bot.pipeline[0].update(mode="loud"),
    f"Move `mode` to {FIRST}": lambda bot: bot.pipeline[-1].update(mode="shadow"),
    "`protected_intents` is 'pay'. Write a list": lambda bot: bot.pipeline[0].update(protected_intents="pay"),
    "names `pay`, which the domain lacks": lambda bot: bot.pipeline[0].update(protected_intents=["pay"]),
    "There is no model 'medium'": lambda bot: bot.pipeline[0].update(model="medium"),
    "`key_phrases` is missing. Write this": lambda bot: bot.domain["slots"].pop("key_phrases"),
    "`key_phrases` has the wrong form": lambda bot: bot.domain["slots"]["key_phrases"].update(type="text"),
}


@pytest.mark.parametrize("advice", MISTAKES)
def test_a_mistake_stops_training(tmp_path, light_model, advice):
    project = Project(tmp_path).light()
    MISTAKES[advice](project)
    with pytest.raises(InvalidConfigException) as raised:
        project.train()
    assert advice in str(raised.value)


def test_an_unchanged_project_needs_no_retraining(tmp_path, light_model):
    project = Project(tmp_path).light()
    project.train()
    paths = [str(project.folder / name) for name in ("domain.yml", "config.yml", "data")]
    assert rasa.model_training.train(*paths, dry_run=True).code == 0


def test_an_nlu_model_needs_no_domain(tmp_path):
    project = Project(tmp_path).light()
    project.save()
    paths = [str(project.folder / name) for name in ("config.yml", "data", "models")]
    parse = asyncio.run(Agent.load(rasa.model_training.train_nlu(*paths)).parse_message("cancel order 7731"))
    assert (parse["intent"]["name"], parse["iur"]["reason"]) == ("cancel_order", "first_message")
