import json

import pytest
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier

from tests.support.bots import Chat, Project


def slots(chat):
    return [chat.tracker.get_slot(f"repair_{name}") for name in ("phone", "problem", "store")]


def test_picks_fill_entity_slots_and_free_text_stays_as_typed(example):
    chat = Chat(example, "I need a repair", "the second one", "it crackles on calls")
    assert (chat.record["rewrite"], chat.parse["entities"]) == (None, [])
    chat.say("the last one please")
    assert slots(chat) == ["Borealis Max", "it crackles on calls", "Bristol"]


def test_a_pick_answers_the_form_even_if_its_rewrite_falls_back(example, monkeypatch):
    chat = Chat(example, "I need a repair")
    monkeypatch.setattr(FallbackClassifier, "_should_fallback", lambda self, message: "Max" in message.get("text"))
    chat.say("the second one")
    assert slots(chat)[0] == "Borealis Max"


def test_a_question_about_an_option_does_not_choose_it(example):
    chat = Chat(example, "I need a repair")
    assert "Which phone needs repair?" in chat.say("how much is the second one")
    assert (chat.parse["intent"]["name"], chat.record["rewrite"]) == ("ask_price", "how much is the Borealis Max")
    assert slots(chat) == [None, None, None]


def test_an_entity_from_context_fills_no_other_slot(example):
    chat = Chat(example, "I need a repair", "the Aria 5", "no sound", "where is order 7731")
    chat.say("how much is the Comet Mini")
    before = chat.tracker.current_slot_values()
    chat.say("is it in stock")
    assert chat.record["rewrite"] == "is the Comet Mini in stock"
    assert chat.parse["entities"] == []
    assert slots(chat) == [before[f"repair_{name}"] for name in ("phone", "problem", "store")]


@pytest.fixture(scope="module")
def asking(tmp_path_factory):
    """A bot whose form asks for free text in words that the core does not recognise, and for two secrets."""
    project = Project(tmp_path_factory.mktemp("asking"), secret_slots=["first_pet"]).light()
    required = project.domain["forms"]["repair_form"]["required_slots"]
    for name, prompt in (("first_pet", "And the name we agreed on?"), ("device_pin", "And the four digits?")):
        conditions = [{"active_loop": "repair_form", "requested_slot": name}]
        mappings = [{"type": "from_text", "conditions": conditions}]
        project.domain["slots"][name] = {"type": "text", "influence_conversation": False, "mappings": mappings}
        project.domain["responses"][f"utter_ask_{name}"] = [{"text": prompt}]
        required.insert(2, name)
    project.domain["responses"]["utter_ask_repair_problem"] = [{"text": "Oh dear."}]
    project.domain["responses"]["utter_repair_booked"] = [{"text": "Booked under {first_pet} with {device_pin}."}]
    return project.agent()


def test_any_answer_to_a_text_slot_stays_as_typed(asking):
    chat = Chat(asking, "I need a repair", "the Aria 5", "it crackles on calls")
    assert (chat.record["reason"], chat.record["proposal"]) == ("form_answer", "the Aria 5 crackles on calls")
    assert chat.parse["entities"] == []


def test_secret_slots_reach_no_phrase_and_no_rewrite(asking):
    chat = Chat(asking, "I need a repair", "the Aria 5", "no sound", "5519", "Biscuit")
    assert chat.say("York") == "Booked under Biscuit with 5519."
    for text in ("can I change it", "and that?", "spell him for me"):
        chat.say(text)
    ours = json.dumps([event.parse_data["iur"] for event in chat.tracker.events if event.type_name == "user"])
    assert "Aria 5" in ours
    assert "5519" not in ours
    assert "Biscuit" not in ours
