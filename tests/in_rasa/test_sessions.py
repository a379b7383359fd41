"""The phrases stay right through everything that Rasa does to a tracker."""

import asyncio
import time

import pytest
from rasa.core.tracker_store import InMemoryTrackerStore
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    ConversationPaused,
    ConversationResumed,
    UserUtteranceReverted,
    UserUttered,
)

from tests.support.bots import Chat, Project

ORDER = "where is order 7731", "when will it arrive"


@pytest.mark.parametrize("command", ["/restart", "/session_start"])
def test_a_new_start_forgets_the_phrases_despite_slot_carry_over(example, command):
    chat = Chat(example, *ORDER)
    assert chat.phrases == ["order 7731"]
    chat.say(command)
    chat.say("cancel it")
    assert (chat.record["reason"], chat.phrases) == ("first_message", [])


def test_an_expired_session_is_forgotten(example, monkeypatch):
    chat = Chat(example, *ORDER)
    later = time.time() + 2 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    chat.say("cancel it")
    assert (chat.record["reason"], chat.phrases) == ("first_message", [])


def test_a_rewound_turn_is_forgotten(example):
    chat = Chat(example, *ORDER, "where is order 8402")
    chat.add(UserUtteranceReverted(), ActionExecuted("action_listen"))
    assert chat.say("cancel it") == "Order 7731 is cancelled."
    assert chat.phrases == ["order 7731"]


def test_back_takes_back_the_last_exchange(example):
    chat = Chat(example, *ORDER, "where is order 8402", "/back")
    assert chat.say("cancel it") == "Order 7731 is cancelled."


def test_two_stage_fallback(tmp_path):
    project = Project(tmp_path)
    rules = project.folder / "data/rules.yml"
    two_stage = "action: action_two_stage_fallback\n  - active_loop: action_two_stage_fallback"
    rules.write_text(rules.read_text().replace("action: utter_rephrase", two_stage))
    chat = Chat(project.agent(), *ORDER)
    assert chat.say("zzkq xv").startswith("Did you mean")
    assert chat.say("/track_order") == "Order 7731 ships tomorrow."
    assert chat.say("cancel it") == "Order 7731 is cancelled."
    assert (chat.record["rewrite"], "order 7731" in chat.phrases) == ("cancel order 7731", True)


def test_during_a_handoff_messages_stay_as_typed_and_are_still_tracked(example):
    chat = Chat(example, *ORDER)
    chat.add(ConversationPaused())
    assert chat.say("cancel it") == ""
    assert (chat.record["reason"], chat.parse["entities"]) == ("paused", [])
    chat.say("I also have order 8402")
    chat.add(BotUttered("Order 8402 is delayed."), ConversationResumed(), ActionExecuted("action_listen"))
    assert chat.say("cancel it") == "Order 8402 is cancelled."


def test_a_tracker_cut_by_max_event_history(example, monkeypatch):
    class CuttingStore(InMemoryTrackerStore):
        async def retrieve(self, sender_id):
            whole = await super().retrieve(sender_id)
            return whole and whole.from_events(sender_id, list(whole.events)[-8:], self.domain.slots, 8)

    monkeypatch.setattr(example.processor, "tracker_store", CuttingStore(example.domain))
    chat = Chat(example, "hello", "which phones do you sell", *ORDER)
    assert len(chat.tracker.events) == 8
    assert chat.say("cancel it") == "Order 7731 is cancelled."
    assert chat.record["rewrite"] == "cancel order 7731"


@pytest.mark.parametrize("parse_data", [None, {"iur": {"format": 99}}], ids=["before the plugin", "a later format"])
def test_turns_without_a_readable_record_count_as_typed(example, parse_data):
    chat = Chat(example)
    asyncio.run(example.processor.fetch_tracker_and_update_session(chat.sender))
    asked = UserUttered("where is order 7731", {"name": "track_order"}, parse_data=parse_data)
    answered = ActionExecuted("utter_order_status"), BotUttered("It ships tomorrow."), ActionExecuted("action_listen")
    chat.add(ActionExecuted("action_listen"), asked, *answered)
    assert chat.say("cancel it") == "Order 7731 is cancelled."
    assert chat.phrases == ["order 7731"]


def test_a_stored_record_of_format_1_is_read(example):
    record = {"format": 1, "rewrite": "where is order 7731", "key_phrases": ["order 7731"], "tracked": True}
    chat = Chat(example, "hello")
    asked = UserUttered("where is it", {"name": "track_order"}, parse_data={"iur": record})
    chat.add(
        asked, ActionExecuted("utter_order_status"), BotUttered("It ships today."), ActionExecuted("action_listen")
    )
    assert chat.say("cancel it") == "Order 7731 is cancelled."
