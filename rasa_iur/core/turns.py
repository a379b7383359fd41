"""A conversation as the core sees it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rasa_iur.core.words import keys_of, units_of

MAX_HISTORY_TURNS = 80  # older turns live on only through the key phrases
_HEAD_WORDS, _TAIL_WORDS = 60, 30


@dataclass(frozen=True)
class Turn:
    """One message of the history.

    Attributes:
        speaker: "user" or "bot".
        text: What was said. For a user turn that was rewritten, the rewrite.
        phrases: The key phrases that a user turn was rewritten with, from which tracking resumes.
        secret: Whether the whole turn is a secret, which no model may read.
    """

    speaker: Literal["user", "bot"]
    text: str
    phrases: tuple[str, ...] | None = None
    secret: bool = False

    def __post_init__(self) -> None:
        if self.speaker not in ("user", "bot"):
            raise ValueError(f"A turn's speaker is 'user' or 'bot', not {self.speaker!r}.")
        if not isinstance(self.text, str):
            raise TypeError(f"A turn's text is a string, not {type(self.text).__name__}.")

    @cached_property
    def excerpt(self) -> list[str]:
        """The words that a prompt shows: all of a short turn, both ends of a long one."""
        words = units_of(self.text)
        fits = len(words) <= _HEAD_WORDS + _TAIL_WORDS
        return words if fits else [*words[:_HEAD_WORDS], " ...", *words[-_TAIL_WORDS:]]

    @cached_property
    def keys(self) -> list[str]:
        return keys_of(self.text)


def is_payload(text: str) -> bool:
    """Whether a message names its intent outright, as in `/greet`."""
    return text.lstrip().startswith("/")
