"""Tell whether a label's words were said in the dialogue."""

from collections.abc import Iterable

import regex

from rasa_iur.core.sources import Sources
from rasa_iur.core.words import keys_of

_UNSPACED = regex.compile(r"[\p{Hiragana}\p{Katakana}]")  # the core splits Han characters itself


def word_keys(text: str) -> list[str]:
    return keys_of(_spaced(text))


class Said:
    """The words of the turns so far."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._sources = Sources(map(_spaced, texts))

    def grounds(self, label: str) -> bool:
        return bool(word_keys(label)) and self._sources.holds(_spaced(label))


def _spaced(text: str) -> str:
    """In a script without spaces, each character counts as a word."""
    return _UNSPACED.sub(r" \g<0> ", text)
