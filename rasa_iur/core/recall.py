"""Recover what the tracker has let go, for the message that returns to it much later."""

from collections.abc import Sequence

from rasa_iur.core.lexicon import CONNECTIVES, FILLERS, FUNCTION_WORDS, POINTERS, PRONOUNS
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import has_digit, keys_of

_MAX_RECALLED_PHRASES = 20
_RELATED_TURNS = 2
_SAY_NOTHING = FUNCTION_WORDS | PRONOUNS | FILLERS | CONNECTIVES | POINTERS


def dropped_phrases(history: Sequence[Turn], phrases: Sequence[str], window: Sequence[Turn]) -> tuple[str, ...]:
    """Earlier key phrases that neither the list nor the window holds any more, oldest first."""
    shown = f" {' '.join([*keys_of(' '.join(phrases)), *(key for turn in window for key in turn.keys)])} "
    latest_first = dict.fromkeys(phrase for turn in reversed(history) for phrase in reversed(turn.phrases or ()))
    hidden = [phrase for phrase in latest_first if f" {' '.join(keys_of(phrase))} " not in shown]
    return tuple(reversed(hidden[:_MAX_RECALLED_PHRASES]))


def related_turns(history: Sequence[Turn], message: str) -> set[int]:
    """The turns that share the message's rarest words, each with the bot's reply to it."""
    wanted = {_stem(key) for key in keys_of(message) if (len(key) > 2 or has_digit(key)) and key not in _SAY_NOTHING}
    shared = [wanted.intersection(map(_stem, turn.keys)) for turn in history] if wanted else []
    counts = {stem: sum(stem in stems for stems in shared) for stem in wanted}
    scores = [(sum(1 / counts[stem] for stem in sorted(stems)), index) for index, stems in enumerate(shared) if stems]
    best = {index for _, index in sorted(scores)[-_RELATED_TURNS:]}
    return best | {index + 1 for index in best if history[index].speaker == "user"}


def _stem(key: str) -> str:
    return key[:5].removesuffix("s")
