"""Label an edit matrix by aligning a message with its rewrite."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from rasa_iur.arrays import Array
from rasa_iur.runtime.edit_matrix.grid import SEPARATOR, Grid, Token
from rasa_iur.runtime.edit_matrix.regions import INSERT, REPLACE

CONNECTION_WORDS = {  # in the order in which they combine, as in "of the"
    "en": tuple("what how is are do does can i and of for to in on at with from about by the a my 's".split()),
    "zh": ("的",),
}


class Labels(NamedTuple):
    edits: Array
    ranks: Array  # raised by one wherever the rewrite goes back in the context for its next span
    complete: bool  # whether the context held every word that the rewrite adds

    @property
    def key_words(self) -> Array:
        """For word detection: which rows, and then which columns, take part in an edit."""
        return np.array([*self.edits.any(axis=1), *self.edits.any(axis=0)], np.int64)


def label(grid: Grid, rewrite: Sequence[Token]) -> Labels:
    edits, ranks = np.zeros((2, len(grid.rows), len(grid.columns)), np.int8)
    context, typed, wanted = ([token.key for token in tokens] for tokens in (grid.rows, grid.columns[:-1], rewrite))
    complete = True
    for operation, left, right, first, stop in SequenceMatcher(None, typed, wanted, autojunk=False).get_opcodes():
        if operation == "equal":
            continue
        kind, columns = (INSERT, slice(left, left + 1)) if operation == "insert" else (REPLACE, slice(left, right))
        # A span beside the same class in the column before would merge with it.
        taken = set(np.flatnonzero(edits[:, left - 1] == kind).tolist()) if left else set()
        spans = [range(1)] if operation == "delete" else list(_cover(wanted[first:stop], context, taken))
        complete &= all(key in context for key in wanted[first:stop])
        rank = 0
        for before, span in zip([range(0), *spans], spans, strict=False):
            rank += span.start < before.stop
            edits[span.start : span.stop, columns], ranks[span.start : span.stop, columns] = kind, rank
    return Labels(edits, ranks, complete)


def _cover(words: list[str], context: list[str], taken: set[int]) -> Iterator[range]:
    """Rows that spell the words: the longest run first, at its last occurrence, then what lies on either side."""
    runs = [
        (length, length == 1 and row < context.index(SEPARATOR.key), row, -start)
        for start, word in enumerate(words)
        for row, key in enumerate(context)
        if key == word and (length := _run_length(words[start:], context, row, taken))
    ]
    if not runs:
        return
    length, _, row, start = max(runs)  # a lone connection word comes from its own row
    taken.update(range(row, row + length))
    yield from _cover(words[:-start], context, taken)
    yield range(row, row + length)
    yield from _cover(words[length - start :], context, taken)


def _run_length(words: list[str], context: list[str], row: int, taken: set[int]) -> int:
    pairs = enumerate(zip(words, context[row:], strict=False))
    return next((step for step, (word, key) in pairs if word != key or row + step in taken), len(words))
