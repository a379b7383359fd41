"""Many workers on real stores, and very long conversations."""

import itertools
import json
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import joblib
import pytest
import requests
import yaml
from rasa.core.agent import Agent
from rasa.shared.core.events import ActionExecuted, BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_iur.adapter.history import read_history
from rasa_iur.runtime.text_model import T5TextModel
from rasa_iur.runtime.threads import default_threads
from tests.support.bots import Chat
from tests.support.servers import postgres_server, rasa_server, redis_server

LOCK_SECONDS = 10


def script(number):
    place = ("first", "second", "last")[number % 3]
    return [f"where is order {1000 + number}", "cancel it", "which phones do you sell", f"how much is the {place} one"]


def history_of(events):
    parses = [event["parse_data"] for event in events if event["event"] == "user"]
    return [(parse["text"], parse["iur"]["rewrite"], parse["iur"]["key_phrases"]) for parse in parses]


@pytest.fixture(scope="module")
def one_by_one(light_model):
    agent = Agent.load(light_model)
    chats = [Chat(agent, *script(number)) for number in range(50)]
    expected = [history_of(event.as_dict() for event in chat.tracker.events) for chat in chats]
    assert [turns[1][1] for turns in expected] == [f"cancel order {1000 + number}" for number in range(50)]
    return expected


@pytest.fixture
def redis_store():
    with redis_server() as port:
        yield {"type": "redis", "url": "127.0.0.1", "port": port}


def endpoints(folder, tracker_store, lock_store):
    path = folder / "endpoints.yml"
    path.write_text(yaml.safe_dump({"tracker_store": tracker_store, "lock_store": {**lock_store, "db": 1}}))
    return "--endpoints", str(path)


def test_two_servers_on_redis_with_one_killed_midway(tmp_path, light_model, redis_store, one_by_one):
    arguments = light_model, *endpoints(tmp_path, {**redis_store, "db": 0}, redis_store)
    options = {"TICKET_LOCK_LIFETIME": str(LOCK_SECONDS)}
    with rasa_server(*arguments, **options) as doomed, rasa_server(*arguments, **options) as survivor:
        servers, sent, retried = [doomed.wait(), survivor.wait()], itertools.count(), []

        def send(number, turn):
            sender, text = f"user-{number}", script(number)[turn]
            if next(sent) == 75:
                doomed.process.kill()
            try:
                assert servers[(number + turn) % 2].say(sender, text)
            except requests.RequestException:
                retried.append(time.monotonic())
                # In Rasa, a request that queues behind a dead worker's lock can expire with it and never be served.
                time.sleep(max(0, retried[0] + LOCK_SECONDS + 1 - time.monotonic()))
                # A turn that was stored but not acknowledged must not be sent twice.
                if len(history_of(survivor.tracker(sender)["events"])) == turn:
                    assert survivor.say(sender, text)

        with ThreadPoolExecutor(6) as pool:
            for turn in range(4):
                list(pool.map(send, range(50), [turn] * 50))
        assert retried
        assert [history_of(survivor.tracker(f"user-{number}")["events"]) for number in range(50)] == one_by_one


def test_two_sanic_workers_on_postgres(tmp_path, light_model, redis_store, one_by_one):
    with postgres_server() as port:
        store = {"type": "sql", "dialect": "postgresql", "url": "127.0.0.1", "port": port, "db": "postgres"}
        arguments = endpoints(tmp_path, {**store, "username": "rasa"}, redis_store)
        with rasa_server(light_model, *arguments, SANIC_WORKERS="2") as server, ThreadPoolExecutor(4) as pool:
            server.wait()
            list(pool.map(lambda number: [server.say(f"user-{number}", text) for text in script(number)], range(12)))
            assert [history_of(server.tracker(f"user-{number}")["events"]) for number in range(12)] == one_by_one[:12]


@pytest.mark.parametrize(("cores", "workers", "threads"), [(2, 1, 2), (2, 2, 1), (8, 3, 2), (2, 5, 1), (64, 1, 4)])
def test_workers_share_the_cores(monkeypatch, cores, workers, threads):
    monkeypatch.setattr(joblib, "cpu_count", lambda: cores)
    assert default_threads(workers) == threads


def test_turn_1000_takes_the_same_work_as_turn_50(example, rewriter, monkeypatch):
    """Work is counted, not timed: model calls, their prompts, Python's peak memory, and what is stored."""
    cycle = list(Chat(example, *script(0) * 3).tracker.events)[3:]
    cycle = [event for event in cycle if isinstance(event, UserUttered | BotUttered | ActionExecuted)]
    prompts, answer = [], T5TextModel.answer
    monkeypatch.setattr(T5TextModel, "answer", lambda *call: prompts.append(call[1].prompt) or answer(*call))

    def cost(repeats):
        tracker = DialogueStateTracker.from_events("long", cycle * repeats, example.domain.slots)
        prompts.clear()
        tracemalloc.start()
        result = rewriter.rewrite("is it in stock", read_history(tracker, []).turns)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return list(prompts), result.rewrite, peak

    (*short, short_peak), (*long, long_peak) = cost(5), cost(84)
    assert short == long
    assert len(long[0]) == 3  # the tracker, the gate and the rewriter
    assert long_peak < 1.05 * short_peak


def test_what_a_turn_stores_is_bounded(example):
    chat = Chat(example, "which phones do you sell")
    chat.say("is it " + "very " * 4000)
    assert chat.record["reason"] == "too_long"
    assert len(json.dumps(chat.record)) < 500
