import asyncio

import pytest
import rasa.core.test
from rasa.shared.exceptions import RasaException

from rasa_iur.adapter import story_bridge
from tests.support.bots import FIRST, LAST, Project
from tests.support.stories import PRONOUN_STORY, failed_stories

TEST = "test", "--fail-on-prediction-errors", "--no-plot"


def test_the_examples_stories_pass_with_the_plugin(tmp_path, example_model):
    project = Project(tmp_path)
    project.save()
    run = project.rasa(*TEST, "--model", example_model)
    assert run.returncode == 0, run.stderr
    assert "Correct:          7 / 7" in run.stderr
    assert (project.folder / "results/intent_report.json").exists()  # `rasa test` ran `rasa test nlu` too


def test_the_examples_stories_fail_without_it(tmp_path):
    project = Project(tmp_path).without(FIRST, LAST)
    run = project.rasa(*TEST, "--model", project.train())
    assert run.returncode != 0
    assert "NLU model predicted a wrong intent or entities" in run.stdout + run.stderr


def test_a_story_asserts_the_key_phrases(example, tmp_path):
    story = PRONOUN_STORY + "- slot_was_set:\n  - key_phrases: [order %s]\n"
    assert failed_stories(example, tmp_path, story % 7731) == ""
    assert "key_phrases ['order 7731'] instead of ['order 8402']" in failed_stories(example, tmp_path, story % 8402)
    with pytest.raises(rasa.core.test.WrongPredictionException):
        failed_stories(example, tmp_path, story % 8402, fail_on_prediction_errors=True)


def test_a_story_hears_slot_filled_responses(example, tmp_path):
    start = '\n- intent: track_order\n  entities:\n  - order_id: "7731"\n- action: utter_order_status\n- user: |'
    assert failed_stories(example, tmp_path, start + PRONOUN_STORY.partition("- user: |")[2]) == ""


def test_a_story_hears_retrieval_responses(example, tmp_path):
    story = """
- user: do you offer insurance
  intent: faq/insurance
- action: utter_faq
- user: thanks
  intent: thanks
- slot_was_set:
  - key_phrases: [insurance, Screen Cover, Full Cover]
- action: utter_welcome
"""
    assert failed_stories(example, tmp_path, story) == ""


def test_a_bot_step_gives_a_custom_actions_text(tmp_path):
    project = Project(tmp_path).light()
    project.domain["actions"] = ["action_orders"]
    rules = project.folder / "data/rules.yml"
    rules.write_text(rules.read_text().replace("utter_orders", "action_orders"))
    story = """
- user: show my orders
  intent: list_orders
- action: action_orders
- bot: You have order 1204 and order 9035.
- user: |
    cancel [the second one]{"entity": "order_id", "value": "9035"}
  intent: cancel_order
- action: utter_cancelled
"""
    agent = project.agent()
    assert failed_stories(agent, tmp_path, story) == ""
    assert failed_stories(agent, tmp_path, story.replace("- bot:", "# ")) != ""


def test_a_change_in_rasa_fails_story_tests_loudly(monkeypatch):
    monkeypatch.delattr(rasa.core.test, "_predict_tracker_actions")
    monkeypatch.setattr(rasa.core.test, "test", rasa.core.test.test)  # so that it is restored
    story_bridge.install.__wrapped__()
    with pytest.raises(RasaException, match="changed _predict_tracker_actions"):
        asyncio.run(rasa.core.test.test("stories.yml", None))
