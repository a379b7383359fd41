"""Dynamic Context Introduction: tag each phrase with its latest mention, and pick the turns that it depends on."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from rasa_iur.core.prompts import WINDOW_WORDS
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import has_digit, keys_of

_SHORT_WORD = 4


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


def select_window(history: Sequence[Turn], phrases: Sequence[str], rule: str, delta: float) -> list[Turn]:
    """The turns that fit in WINDOW_WORDS. The last two exchanges come first, then tagged turns, then the latest."""
    recent = [0, 0, *(index for index, turn in enumerate(history) if turn.speaker == "user")][-2]
    latest = [] if rule == "recent" else [latest_mention(phrase, history, delta) for phrase in phrases]
    tags = {index for index in latest if index is not None}
    oldest = min([recent, *tags]) if rule == "cut" else 0
    chosen, room = [], WINDOW_WORDS
    for index in sorted(range(oldest, len(history)), key=lambda i: (i >= recent, i >= recent or i in tags, i))[::-1]:
        room -= len(history[index].excerpt) + 1
        if room < 0:
            break
        chosen.append(index)
    return [history[index] for index in sorted(chosen)]
