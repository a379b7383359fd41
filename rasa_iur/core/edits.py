"""Edits to a message, and how offsets in the edited text map back to it."""

from collections.abc import Sequence
from typing import NamedTuple

from rasa_iur.core.words import split_words


class Edit(NamedTuple):
    """Replace `message[start:end]` with `text`."""

    start: int
    end: int
    text: str


class TypedSpan(NamedTuple):
    start: int
    end: int
    from_context: bool


def apply_edits(message: str, edits: Sequence[Edit]) -> str:
    """The edits must be in order and must not overlap."""
    for start, end, text in reversed(edits):
        message = message[:start] + text + message[end:]
    return message


def touching(span: tuple[int, int], edits: Sequence[Edit]) -> list[Edit]:
    """The edits that reach into a span of the message."""
    return [edit for edit in edits if edit.start < span[1] and edit.end > span[0]]


def typed_span(message: str, edits: Sequence[Edit], start: int, end: int) -> TypedSpan:
    """Where a span of the rewrite lies in the message.

    Inserted text takes the span of the words that it replaced or, if it replaced none, of the adjacent word.
    """
    typed_start, typed_end, from_context, shift = start, end, False, 0
    for edit in edits:
        first = edit.start + shift
        last = first + len(edit.text)
        shift += len(edit.text) - (edit.end - edit.start)
        from_context |= max(start, first) < min(end, last)
        if start >= first:
            typed_start = edit.start if start < last else start - shift
        if end > first:
            typed_end = edit.end if end <= last else end - shift
    if from_context:
        words = split_words(message)
        covered = [word for word in words if word.start < typed_end and word.end > typed_start]
        # Whether a model retypes "the" in "the second one" is chance, and a story must be able to predict the span.
        article = [word for word in words if covered and word.key == "the" and word.end + 1 == covered[0].start]
        adjacent = min(words, key=lambda word: max(word.start - typed_end, typed_start - word.end))
        covered = article + covered or [adjacent]
        typed_start, typed_end = covered[0].start, covered[-1].end
    return TypedSpan(typed_start, typed_end, from_context)
