"""Split text into words, and fold it to the form in which the models read it."""

import unicodedata
from functools import cache
from typing import NamedTuple

import regex
from anyascii import anyascii

UNKNOWN = "\ufffd"  # what a model writes for a character that its vocabulary lacks

_RUN = r"[\p{L}\p{N}\ufffd--\p{Han}][\p{L}\p{N}\p{M}\ufffd\u00ad\u200c\u200d--\p{Han}]*+"
# Ids, addresses, amounts and times are one word each, so that no edit can cut or splice them. So is a Han character.
_WORD = regex.compile(
    r"(?V1)\p{Han}|(?:(?<!\S)[-−](?=\p{Sc}?\d))?[\p{Sc}#@+]?"
    rf"{_RUN}(?:(?:[-‐‑'’./\\@_:+&=#%~]|://|[/?]+(?=\w+=)|,(?=\d)){_RUN})*(?:%|\+\+?|#|\p{{Sc}})?"
)
HAN = regex.compile(r"\p{Han}")
_UNIT = regex.compile(r" ?(?:\p{Han}|[^ \p{Han}]+)")
_NOT_IN_KEY = regex.compile(r"[^\p{L}\p{N}.,:/]|(?<!\d)[.,:/]|[.,:/](?!\d)")
_LATIN = regex.compile(r"\p{Latin}")
_UNREADABLE_ASCII = regex.compile(r"[{}<~^\\`\x00-\x08\x0e-\x1f\x7f]")
_PLAIN_MARKS = dict(zip("‘’“”–—‐‑−", "''\"\"-----", strict=True)) | {mark: mark for mark in "£€°•"}


class Word(NamedTuple):
    text: str
    start: int
    end: int
    key: str  # equal for spellings that differ only in case, accents or punctuation


def split_words(text: str) -> list[Word]:
    return [Word(match[0], match.start(), match.end(), key_of(match[0])) for match in _WORD.finditer(text)]


def keys_of(text: str) -> list[str]:
    return [key_of(word) for word in _WORD.findall(text)]


def key_of(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    return UNKNOWN if UNKNOWN in word else _NOT_IN_KEY.sub("", fold(word).lower())


def units_of(text: str) -> list[str]:
    """What a length is counted in: Han characters, and the rest between spaces. Each keeps the space before it."""
    return _UNIT.findall(" " + " ".join(text.split()))


def space_between(left: str, right: str) -> str:
    """What joins two texts: a space, but not in Chinese."""
    return " " if left and right and not HAN.search(left[-1] + right[0]) else ""


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def fold(text: str) -> str:
    """Drop the accents, emoji and control characters that T5's vocabulary lacks."""
    return _UNREADABLE_ASCII.sub("", text if text.isascii() else "".join(map(_fold_character, text)))


@cache
def _fold_character(character: str) -> str:
    if character.isascii() or character in _PLAIN_MARKS:
        return _PLAIN_MARKS.get(character, character)
    if character.isspace():
        return " "
    if _LATIN.match(character):
        return anyascii(character)
    category = unicodedata.category(character)
    if category[0] in "LNP" or category == "Mc":
        return unicodedata.normalize("NFKC", character)
    return ""
