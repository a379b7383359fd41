import re

import pytest

from rasa_iur.errors import DataError
from rasa_iur.training.drills import generate_drills

THINGS = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir"]
DIALOGUES = [{"turns": [{"speaker": "user", "text": "book a table for Monday", "key_phrases": THINGS}]}]
THING = "|".join(THINGS)


@pytest.fixture(scope="module")
def drills():
    found = generate_drills(DIALOGUES, 3000, seed=1)
    return [(reply["text"], last["text"], last["rewrite"]) for _, reply, last in (one["turns"] for one in found)]


def picks(drills, pointer):
    found = [(reply, re.search(THING, rewrite)[0]) for reply, text, rewrite in drills if pointer in text]
    assert found
    return found


@pytest.mark.parametrize(
    ("pointer", "place"),
    [("the first", 0), ("the 3rd", 2), ("the last one", -1), ("second to last", -2), ("last but one", -2),
     ("last but two", -3), ("the latter", 1), ("option B", 1), ("#4", 3)],
)  # fmt: skip
def test_a_pick_by_place(drills, pointer, place):
    assert all(re.findall(THING, reply)[place] == chosen for reply, chosen in picks(drills, pointer))


@pytest.mark.parametrize(("pointer", "extreme"), [("earliest", min), ("the later", max), ("latest", max)])
def test_a_pick_by_time(drills, pointer, extreme):
    for reply, chosen in picks(drills, pointer):
        times = {
            name: (int(hour) % 12 + 12 * (half == " pm") if half else int(hour), minute)
            for name, hour, minute, half in re.findall(rf"({THING}) at (\d+):(\d+)( [ap]m)?", reply)
        }
        assert extreme(times, key=times.get) == chosen


@pytest.mark.parametrize(("pointer", "extreme"), [("cheapest", min), ("most expensive", max), ("pricier", max)])
def test_a_pick_by_price(drills, pointer, extreme):
    for reply, chosen in picks(drills, pointer):
        assert extreme(re.findall(rf"({THING})\D+(\d+)", reply), key=lambda pair: int(pair[1]))[0] == chosen


def test_a_repeat_restates_the_request_with_the_new_value(drills):
    assert {rewrite for _, text, rewrite in drills if "Friday" in text} == {"book a table for Friday"}


def test_drills_follow_the_seed():
    assert generate_drills(DIALOGUES, 20, 1) == generate_drills(DIALOGUES, 20, 1) != generate_drills(DIALOGUES, 20, 2)


def test_drills_need_key_phrases():
    with pytest.raises(DataError, match="key_phrases"):
        generate_drills([{"turns": [{"speaker": "user", "text": "hi"}]}], 5, 1)
