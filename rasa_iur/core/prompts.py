"""The strings that the models read and write. Trained adapters work on exactly these."""

from collections.abc import Sequence

import regex

from rasa_iur.core.turns import Turn
from rasa_iur.core.words import fold

WINDOW_WORDS = 200
_EARLIER_WORDS = 110
ADD, DROP, SEPARATOR = "add:", "drop:", "|"
_MARKER_COLON = regex.compile(r"(?<=\b(?:user|bot|message|dialogue|phrases|earlier|new|add|drop))\s*:+", regex.I)


def as_text(text: str) -> str:
    """Text as a model may see it: folded, and with nothing left that could pose as the prompt's structure."""
    return _MARKER_COLON.sub(";", fold(text)).replace(SEPARATOR, "/")


def _phrases(phrases: Sequence[str]) -> str:
    return f" {SEPARATOR} ".join(map(as_text, phrases))


def _turns(turns: Sequence[Turn], limit: int) -> str:
    words: list[str] = []
    for turn in reversed(turns):
        if len(words) >= limit:
            break
        words[:0] = [f"{turn.speaker}:", *as_text(" ".join(turn.excerpt)).split()]
    return " ".join(words[-limit:])


def tracker_prompt(phrases: Sequence[str], earlier: Sequence[Turn], new: Sequence[Turn]) -> str:
    return (
        f"track phrases: {_phrases(phrases)} earlier: {_turns(earlier, _EARLIER_WORDS)} "
        f"new: {_turns(new, WINDOW_WORDS)}"
    )


def parse_tracker_answer(answer: str) -> tuple[list[str], list[str]]:
    """The phrases to add and to drop. `as_text` keeps both markers and the separator out of any phrase."""
    added, _, dropped = answer.removeprefix(ADD).partition(DROP)
    return _split_phrases(added), _split_phrases(dropped)


def _split_phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(SEPARATOR) if phrase.strip()]


def rewriter_prompt(phrases: Sequence[str], window: Sequence[Turn], message: str) -> str:
    return f"rewrite phrases: {_phrases(phrases)} dialogue: {_turns(window, WINDOW_WORDS)} message: {as_text(message)}"
