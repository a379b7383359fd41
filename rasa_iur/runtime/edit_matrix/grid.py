"""Lay a prompt out as the rows and columns of an edit matrix."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from rasa_iur.core.prompts import parse_rewriter_prompt
from rasa_iur.core.words import space_between

MAX_ROWS, MAX_COLUMNS = 256, 128
_TOKEN = regex.compile(r"(?V1)( ?)(\p{Han}|'s\b|[\w--\p{Han}]+|[^\w\s]+)")
_CLINGS_LEFT = regex.compile(r"'s\b|[,.;:!?)%]")


class Token(NamedTuple):
    text: str
    key: str
    spaced: bool = False  # whether a space came before it


# Neither has any text. Replacing words with the first row therefore deletes them.
OPENING, SEPARATOR = Token("", "[CLS]"), Token("", "[SEP]")


class Grid(NamedTuple):
    rows: list[Token]  # the opening, the connection words, then each key phrase and turn with a separator after it
    columns: list[Token]  # the message, and a separator before which words can be appended

    @classmethod
    def of(cls, prompt: str, connection_words: Sequence[str]) -> "Grid":
        passages, message = parse_rewriter_prompt(prompt)
        fixed = [OPENING, *(Token(word, word, spaced=word != "'s") for word in connection_words), SEPARATOR]
        context = [token for passage in passages for token in (*tokens_of(passage), SEPARATOR)]
        return cls(fixed + context[len(fixed) - MAX_ROWS :], [*tokens_of(message), SEPARATOR])


def tokens_of(text: str) -> list[Token]:
    return [Token(token, token.lower(), bool(space)) for space, token in _TOKEN.findall(text)]


def joined(spans: Iterable[Sequence[Token]]) -> str:
    """Each span as it was written, with a space between two only where the script has one."""
    text = ""
    for span in spans:
        part = "".join(" " * token.spaced + token.text for token in span).strip()
        text += part if _CLINGS_LEFT.match(part) else space_between(text, part) + part
    return text
