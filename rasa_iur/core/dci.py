"""Dynamic Context Introduction: tag each phrase with its latest mention, and pick the turns that it depends on."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from rasa_iur.core.prompts import WIDE_WINDOW_WORDS, WINDOW_WORDS
from rasa_iur.core.recall import related_turns
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import has_digit, keys_of

_SHORT_WORD = 4
_NEAR_EXCHANGES = {"fill": 4, "cut": 2, "recent": 1}
_WIDE_NEAR_EXCHANGES = 3


def mentions(phrase: str, history: Sequence[Turn], delta: float) -> Iterator[int]:
    """The indices of the turns that mention a phrase, latest first."""
    keys = keys_of(phrase)
    wanted, size = " ".join(keys), len(keys)
    # One letter tells order 7731 from order 7732, and plan A from plan B.
    exact = {key.removesuffix("s") for key in keys if has_digit(key) or len(key) <= _SHORT_WORD}
    for index in reversed(range(len(history) if keys else 0)):
        words = history[index].keys
        # Cheap to compute, and a turn that scores below it cannot hold a window that reaches delta.
        if not fuzz.partial_ratio(wanted, " ".join(words), score_cutoff=max(0, 200 * delta - 101)):
            continue
        windows = [" ".join(words[start : start + size]) for start in range(max(1, len(words) - size + 1))]
        near = process.extract_iter(wanted, windows, scorer=Levenshtein.normalized_similarity)
        if any(
            similarity + 1e-9 >= delta and exact <= {key.removesuffix("s") for key in window.split()}
            for window, similarity, _ in near
        ):
            yield index


def latest_mention(phrase: str, history: Sequence[Turn], delta: float) -> int | None:
    return next(mentions(phrase, history, delta), None)


def select_window(
    history: Sequence[Turn], phrases: Sequence[str], rule: str, delta: float, message: str = ""
) -> list[Turn]:
    """The turns that fit in WINDOW_WORDS.

    The last exchanges come first, so a far turn never hides a near one. Then come the turns related to the message,
    the tagged turns, and the latest of the rest.
    """
    sizes = [len(turn.excerpt) + 1 for turn in history]
    if rule != "cut" and sum(sizes) <= WINDOW_WORDS:
        return list(history)
    near = _start_of_last(_NEAR_EXCHANGES[rule], history)
    latest = [] if rule == "recent" else [latest_mention(phrase, history, delta) for phrase in phrases]
    tags = {index for index in latest if index is not None}
    related = related_turns(history, message) if rule == "fill" else set()
    candidates = range(min([near, *tags]) if rule == "cut" else 0, len(history))
    chosen, room = [], WINDOW_WORDS
    for index in sorted(candidates, key=lambda i: (3 if i >= near else 2 if i in related else i in tags, i))[::-1]:
        room -= sizes[index]
        if room < 0:
            break
        chosen.append(index)
    return [history[index] for index in sorted(chosen)]


def select_wide_window(history: Sequence[Turn], phrases: Sequence[str], delta: float, message: str) -> list[Turn]:
    """The last exchanges, the related turns, and the turn that introduced each phrase, which says what the thing is."""
    near = _start_of_last(_WIDE_NEAR_EXCHANGES, history)
    related = related_turns(history[:near], message)
    introductions = {min(mentions(phrase, history, delta), default=near) for phrase in phrases}
    wanted = related | introductions | set(range(near, len(history)))
    chosen, room = [], WIDE_WINDOW_WORDS
    for index in sorted(wanted, key=lambda i: (i >= near, i in related, i), reverse=True):
        if (size := len(history[index].excerpt) + 1) <= room:
            room -= size
            chosen.append(index)
    return [history[index] for index in sorted(chosen)]


def _start_of_last(exchanges: int, history: Sequence[Turn]) -> int:
    asked = [index for index, turn in enumerate(history) if turn.speaker == "user"]
    return asked[-exchanges] if len(asked) >= exchanges else 0
