"""Decode an edit matrix, region by region."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rasa_iur.arrays import Array
from rasa_iur.runtime.edit_matrix.grid import Grid, Token, joined

NONE, REPLACE, INSERT = range(3)


class Region(NamedTuple):
    """Put the rows `top:bottom` in place of the columns `left:right`. Regions sort in the order of the rewrite."""

    left: int
    right: int
    rank: int
    top: int
    bottom: int


def decode(grid: Grid, edits: Array, ranks: Array) -> str:
    """The rewrite. Spans that go to one place come out by rank, and within a rank in the order of the context."""
    spans: list[list[Token]] = []
    done = 0
    for region in _in_order(edits, ranks):
        spans += [grid.columns[done : region.left], grid.rows[region.top : region.bottom]]
        done = max(done, region.right)
    return joined([*spans, grid.columns[done:]])


def _in_order(edits: Array, ranks: Array) -> list[Region]:
    """Spans that replace overlapping words share one place, so that a ragged edge cannot reorder them."""
    placed: list[Region] = []
    for region in sorted(_regions(edits, ranks)):
        shares = placed and region.left < placed[-1].right and region.left < region.right
        placed.append(region._replace(left=placed[-1].left) if shares else region)
    return sorted(placed, key=lambda one: (one.left, one.right > one.left, one.rank, one.top))


def _regions(edits: Array, ranks: Array) -> Iterator[Region]:
    """The bounding box of each group of like cells. Cells that touch only at a corner are two edits."""
    unseen = {(row, column): (edits[row, column], ranks[row, column]) for row, column in np.argwhere(edits).tolist()}
    while unseen:
        cell, kind = unseen.popitem()
        group = [cell]
        for row, column in group:
            for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if unseen.get(near) == kind:
                    del unseen[near]
                    group.append(near)
        rows, columns = zip(*group, strict=True)
        right = max(columns) + 1 if kind[0] == REPLACE else min(columns)
        yield Region(min(columns), right, int(kind[1]), min(rows), max(rows) + 1)


def likeliest(probabilities: Array, ranks: Array) -> tuple[Array, Array]:
    """Each cell's class and whole rank, from the network's outputs."""
    return probabilities.argmax(-1), np.rint(ranks).clip(0).astype(int)
