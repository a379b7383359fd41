"""An exported edit-matrix network behind the core's `TextModel` interface."""

import json
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from rasa_iur.arrays import Array
from rasa_iur.core.model import Answer, Request
from rasa_iur.models.folder import MATRIX_CONFIG, MATRIX_GRAPH, TOKENIZER
from rasa_iur.runtime.edit_matrix.grid import MAX_COLUMNS, Grid
from rasa_iur.runtime.edit_matrix.pieces import pieces_of
from rasa_iur.runtime.edit_matrix.regions import NONE, decode, likeliest
from rasa_iur.runtime.sessions import check_deadline, open_session


class EditMatrixModel:
    def __init__(self, folder: Path, threads: int) -> None:
        self._session = open_session(folder / MATRIX_GRAPH, threads)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._connection_words = json.loads((folder / MATRIX_CONFIG).read_bytes())["connection_words"]

    def can_write(self, word: str) -> bool:
        return True  # it copies

    def answer(self, request: Request) -> Answer:
        check_deadline(request.deadline)
        grid = Grid.of(request.prompt, self._connection_words)
        if len(grid.columns) > MAX_COLUMNS:
            return Answer("", 1.0, 1.0)
        probabilities, ranks = self._predict(grid)
        keep = _joint(probabilities[..., NONE])
        edits, whole_ranks = likeliest(probabilities, ranks)
        if not edits.any() or (request.empty_threshold is not None and keep >= request.empty_threshold):
            return Answer("", keep, keep)
        return Answer(decode(grid, edits, whole_ranks), _joint(probabilities.max(-1)), keep)

    def _predict(self, grid: Grid) -> tuple[Array, Array]:
        inputs = {name: np.array([values]) for name, values in pieces_of(self._tokenizer, *grid)._asdict().items()}
        height, width = len(grid.rows), len(grid.columns)
        inputs |= {"rows": np.arange(height)[None], "columns": np.arange(height, height + width)[None]}
        probabilities, ranks = self._session.run(None, inputs)
        return probabilities[0], ranks[0]


def _joint(probabilities: Array) -> float:
    """The probability of a whole matrix. A row is one decision, about one word, and is as sure as its weakest cell."""
    return float(probabilities.min(axis=1).prod())
