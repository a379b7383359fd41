import asyncio
import json

import pytest
import yaml
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.utils.endpoints import EndpointConfig

from rasa_iur import Edit, Result
from rasa_iur.adapter.record import to_record
from rasa_iur.data import read_dialogues, read_tracker_store
from rasa_iur.errors import DataError
from tests.support.servers import redis_server

RECORD = to_record(Result("cancel it", (Edit(7, 9, "order 7731"),), ("order 7731",)), "on", "deny", "cancel_order")
TURNS = [
    [
        {"speaker": "user", "text": "where is my order"},
        {"speaker": "bot", "text": "Which? Order 7731"},
        {"speaker": "user", "text": "Order 7731"},
        {"speaker": "user", "text": "cancel it", "record": RECORD},
    ],
    [{"speaker": "user", "text": "hello again"}],
]


def session(*events):
    return [ActionExecuted("action_session_start"), SessionStarted(), ActionExecuted("action_listen"), *events]


def tracker(sender="ann"):
    first = session(
        UserUttered("where is my order"),
        BotUttered("Which?", {"buttons": [{"title": "Order 7731", "payload": "/pick"}]}),
        UserUttered("/pick"),
        SlotSet("order_id", "7731"),
        UserUttered("mumble"),
        BotUttered("Sorry?"),
        UserUtteranceReverted(),
        UserUttered.create_external("remind"),
        UserUttered("cancel it", {"name": "cancel_order"}, parse_data={"iur": RECORD}),
    )
    return DialogueStateTracker.from_events(sender, [*first, *session(), *session(UserUttered("hello again"))])


def read(tmp_path, values, name="export.jsonl"):
    (tmp_path / name).write_text("\n".join(map(json.dumps, values)))
    return read_dialogues(tmp_path / name)


def texts(tmp_path, events):
    (dialogue,) = read(tmp_path, [{"events": [event.as_dict() for event in events]}])
    return [turn["text"] for turn in dialogue["turns"]]


def test_each_form_of_export_gives_one_dialogue_a_session(tmp_path):
    state = tracker().current_state(EventVerbosity.ALL)
    wanted = [{"id": f"ann-{number}", "sender": "ann", "turns": turns} for number, turns in enumerate(TURNS, start=1)]
    assert read(tmp_path, [state]) == wanted
    assert read(tmp_path, [state], "export.json") == wanted
    assert read(tmp_path, [[state, state]], "export.json") == wanted * 2
    assert read(tmp_path, [event | {"sender_id": "ann"} for event in state["events"]]) == wanted


def test_a_session_is_read_whole_however_long(tmp_path):
    said = [f"message {number}" for number in range(200)]
    events = [event for text in said for event in (UserUttered("no"), UserUtteranceReverted(), UserUttered(text))]
    assert texts(tmp_path, events) == said


def test_secrets_are_left_out(tmp_path):
    events = [SlotSet("requested_slot", "pin"), BotUttered("Go on"), UserUttered("4821"), SlotSet("pin", "4821")]
    events += [SlotSet("requested_slot", None), BotUttered("Saved 4821."), UserUttered("thanks")]
    assert texts(tmp_path, events) == ["Go on", "", "Saved .", "thanks"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"events": None}, 'line 1: there is no list of "events"'),
        ({"events": ["hi"]}, "line 1, event 1: not a Rasa event"),
        ({"events": [{"event": "shout"}]}, "line 1, event 1: Rasa cannot read this 'shout' event"),
    ],
)
def test_a_bad_export_is_named(tmp_path, value, cause):
    with pytest.raises(DataError, match=f"export.jsonl, {cause}"):
        read(tmp_path, [value])


@pytest.fixture(params=["sql", "redis"])
def store_config(request, tmp_path):
    if request.param == "sql":
        yield {"type": "sql", "dialect": "sqlite", "db": str(tmp_path / "rasa.db")}
    else:
        with redis_server() as port:
            yield {"type": "redis", "url": "127.0.0.1", "port": port}


def test_a_real_store(tmp_path, store_config, caplog):
    endpoints = tmp_path / "endpoints.yml"
    endpoints.write_text(yaml.safe_dump({"tracker_store": store_config}))
    store = TrackerStore.create(EndpointConfig.from_dict(store_config))
    for sender in ("bob", "ann"):
        asyncio.run(store.save(tracker(sender)))
    caplog.clear()
    assert [dialogue["id"] for dialogue in read_tracker_store(endpoints)] == ["ann-1", "ann-2", "bob-1", "bob-2"]
    assert [dialogue["turns"] for dialogue in read_tracker_store(endpoints, "bob")] == TURNS
    assert not caplog.records
    with pytest.raises(DataError, match="no conversation with sender 'cy'"):
        read_tracker_store(endpoints, "cy")


def test_endpoints_without_a_store(tmp_path):
    with pytest.raises(DataError, match="No such file"):
        read_tracker_store(tmp_path / "endpoints.yml")
    (tmp_path / "endpoints.yml").write_text("tracker_store:\n")
    with pytest.raises(DataError, match="names no lasting tracker store"):
        read_tracker_store(tmp_path / "endpoints.yml")
