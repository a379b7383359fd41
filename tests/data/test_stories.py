import pytest

from rasa_iur.data import read_dialogues
from rasa_iur.errors import DataError
from tests.support.bots import ROOT

BOT = ROOT / "example_bot"
JOINED = """
stories:
- story: start
  steps:
  - user: where is order [7731](order_id)
    intent: track_order
  - bot: Let me look.
  - action: utter_order_status
  - checkpoint: found
- story: end
  steps:
  - checkpoint: found
  - user: cancel it
    intent: cancel_order
"""


def test_the_bot_speaks_from_the_projects_domain():
    stories = {story["id"]: story["turns"] for story in read_dialogues(BOT / "tests/test_follow_ups.yml")}
    assert stories["a pronoun"][:3] == [
        {"speaker": "user", "text": "where is order 7731", "intent": "track_order"},
        {"speaker": "bot", "text": "Order 7731 ships tomorrow."},
        {"speaker": "user", "text": "cancel it", "intent": "cancel_order"},
    ]
    assert "Unlimited" in stories["a pick from buttons"][1]["text"]
    assert stories["picks and free text in a form"][1]["text"].startswith("Which phone needs repair?")
    asked, answered = stories["a change of topic stays as typed"][2:4]
    assert (asked["intent"], answered["text"][:15]) == ("faq/roaming", "Roaming is free")


def test_checkpoints_are_joined_and_bot_steps_are_spoken(tmp_path):
    (tmp_path / "stories.yml").write_text(JOINED)
    (story,) = read_dialogues(tmp_path / "stories.yml", domain=BOT / "domain.yml")
    texts = [turn["text"] for turn in story["turns"]]
    assert texts == ["where is order 7731", "Let me look.", "Order 7731 ships tomorrow.", "cancel it"]


def test_a_missing_domain_and_a_bad_story_are_named(tmp_path):
    (tmp_path / "stories.yml").write_text("stories:\n- story: odd\n  steps: 5\n")
    with pytest.raises(DataError, match=r"stories\.yml: stories take the bot's text from domain\.yml"):
        read_dialogues(tmp_path / "stories.yml")
    with pytest.raises(DataError, match=r"(?s)cannot read the stories in .*stories\.yml.*/stories/0/steps"):
        read_dialogues(tmp_path / "stories.yml", domain=BOT / "domain.yml")
