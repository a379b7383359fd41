"""Follow-ups, the slot and the record, through a real agent."""

import asyncio

import pytest
from rasa.core.channels.channel import CollectingOutputChannel
from rasa.shared.core.events import BotUttered, SlotSet

from rasa_iur.adapter.history import read_history
from tests.support.bots import Chat, Project


def test_a_pronoun_is_classified_by_its_rewrite_and_stored_as_typed(example):
    chat = Chat(example, "where is order 7731")
    assert chat.say("cancel it") == "Order 7731 is cancelled."
    (entity,) = chat.parse["entities"]
    assert chat.parse["text"] == chat.tracker.latest_message.text == "cancel it"
    assert (entity["value"], entity["start"], entity["end"], entity["from_context"]) == ("7731", 7, 9, True)
    assert [tuple(span) for span in chat.parse["text_tokens"]] == [(0, 6), (7, 9)]
    assert chat.record["rewrite"] == "cancel order 7731"
    assert chat.record["key_phrases"] == chat.phrases == ["order 7731"]


def test_a_typed_entity_keeps_its_own_span(example):
    chat = Chat(example, "when is the Leeds store open")
    assert chat.say("and York?") == "The York store is open from 10 to 5."
    assert [(e["start"], e["end"], e.get("from_context")) for e in chat.parse["entities"]] == [(4, 8, None)]


def test_the_slot_is_written_only_when_it_changes(example):
    chat = Chat(example, "where is order 7731", "when will it arrive", "cancel it")
    writes = [event.value for event in chat.tracker.events if isinstance(event, SlotSet) and event.key == "key_phrases"]
    assert writes == [["order 7731"]]


def test_payloads_and_first_messages_pass_through(example):
    chat = Chat(example, "cancel it")
    assert chat.record["reason"] == "first_message"
    assert chat.say('/track_order{"order_id": "8402"}') == "Order 8402 ships tomorrow."
    assert chat.say("cancel it") == "Order 8402 is cancelled."


def test_senders_share_nothing(example):
    first, second = Chat(example, "where is order 7731"), Chat(example, "where is order 8402")
    assert (first.say("cancel it"), second.say("cancel it")) == ("Order 7731 is cancelled.", "Order 8402 is cancelled.")


PHONES = [{"title": "Aria 5", "payload": "/a"}, {"title": "Comet Mini", "payload": "/b"}]


@pytest.mark.parametrize(
    "data",
    [
        {"buttons": PHONES},
        {"quick_replies": PHONES},
        {"elements": PHONES},
        {"attachment": {"type": "template", "payload": {"template_type": "generic", "elements": PHONES}}},
    ],
    ids=["buttons", "quick replies", "elements", "carousel"],
)
def test_offered_choices_count_as_a_list(example, data):
    chat = Chat(example, "hello")
    chat.add(BotUttered("These are on sale.", data))
    assert chat.say("how much is the second one") == "The Comet Mini costs $229."


def test_a_clicked_payload_counts_by_its_title(example):
    chat = Chat(example, "what plans do you have", '/ask_price{"plan":"Everyday"}')
    assert [turn.text for turn in read_history(chat.tracker, []).turns if turn.speaker == "user"][-1] == "Everyday plan"
    assert chat.say("switch me to it") == "You are on the Everyday plan from your next bill."


def test_a_button_with_a_plain_payload_is_not_rewritten(example):
    chat = Chat(example, "where is order 7731")
    chat.add(BotUttered("Anything else?", {"buttons": [{"title": "Stop my order", "payload": "cancel it"}]}))
    chat.say("cancel it")
    assert (chat.record["rewrite"], chat.record["reason"]) == (None, "payload")


def test_an_external_event_is_not_something_the_user_said(example):
    chat = Chat(example, "hello")
    entities = [{"entity": "order_id", "value": "8402"}]
    asyncio.run(example.trigger_intent("track_order", entities, CollectingOutputChannel(), chat.tracker))
    assert chat.say("cancel it") == "Order 8402 is cancelled."
    assert not any("EXTERNAL" in turn.text for turn in read_history(chat.tracker, []).turns)


def test_the_response_selector_answers_the_rewrite(example):
    chat = Chat(example, "how much is the Aria 5")
    assert chat.say("can I send it back") == "You can return any phone within 30 days."
    assert chat.record["rewrite"] == "can I send the Aria 5 back"


def test_a_rewrite_alone_never_triggers_a_protected_intent(tmp_path):
    agent = Project(tmp_path, protected_intents=["cancel_order"]).agent()
    chat = Chat(agent, "cancel order 7731")
    assert "cancelled" not in chat.say("and 8402?")
    assert (chat.record["reason"], chat.record["rewrite_intent"]) == ("protected_intent", "cancel_order")
    assert Chat(agent, "where is order 7731").say("cancel it") == "Order 7731 is cancelled."
