"""The strings that the models read and write. Trained adapters work on exactly these."""

from collections.abc import Sequence

import regex

from rasa_iur.core.turns import Turn
from rasa_iur.core.words import fold, units_of

WINDOW_WORDS = 200
WIDE_WINDOW_WORDS = 300  # with the phrases and the message, about all that a model reads
_EARLIER_WORDS = 110
ADD, DROP, SEPARATOR = "add:", "drop:", "|"
_MARKER_COLON = regex.compile(r"(?<=\b(?:user|bot|message|dialogue|phrases|earlier|new|add|drop))\s*:+", regex.I)
_PASSAGE_START = regex.compile(rf"^rewrite phrases:| (?:dialogue:|user:|bot:|\{SEPARATOR})(?= |$)")
_MESSAGE = " message: "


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
        words[:0] = [f" {turn.speaker}:", *units_of(as_text("".join(turn.excerpt)))]
    return "".join(words[-limit:]).lstrip()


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


def rewriter_prompt(phrases: Sequence[str], window: Sequence[Turn], message: str, words: int = WINDOW_WORDS) -> str:
    return f"rewrite phrases: {_phrases(phrases)} dialogue: {_turns(window, words)}{_MESSAGE}{as_text(message)}"


def parse_rewriter_prompt(prompt: str) -> tuple[list[str], str]:
    """The text of each phrase and turn, and the message."""
    context, _, message = prompt.rpartition(_MESSAGE)
    return [passage.strip() for passage in _PASSAGE_START.split(context) if passage.strip()], message


def with_message(prompt: str, message: str) -> str:
    return f"{prompt.rpartition(_MESSAGE)[0]}{_MESSAGE}{as_text(message)}"
