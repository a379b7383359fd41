"""What the training loop needs to know about an edit-matrix network."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from rasa_iur.arrays import Array
from rasa_iur.runtime.edit_matrix.grid import MAX_COLUMNS, OPENING, SEPARATOR, Grid, Token, tokens_of
from rasa_iur.runtime.edit_matrix.pieces import Pieces, pieces_of
from rasa_iur.runtime.edit_matrix.regions import decode, likeliest
from rasa_iur.training.edit_matrix.checkpoints import MatrixModel
from rasa_iur.training.edit_matrix.labels import Labels, label
from rasa_iur.training.edit_matrix.losses import PADDING, Targets, total_loss
from rasa_iur.training.edit_matrix.negatives import hard_negative
from rasa_iur.training.edit_matrix.network import Outputs
from rasa_iur.training.examples import Example
from rasa_iur.training.hardware import Hardware
from rasa_iur.training.stages import EditMatrixStage


class MatrixRow(NamedTuple):
    grid: Grid
    pieces: Pieces
    rewrite: list[Token]
    labels: Labels


@dataclass
class MatrixLearner:
    model: MatrixModel
    stage: EditMatrixStage
    hardware: Hardware
    chooses_by = "exact"  # the loss turns upwards long before the rewrites stop improving

    def __post_init__(self) -> None:
        self.network = self.model.network.to(self.hardware.device)
        # Most of a pretrained vocabulary is never seen, and must stay comparable with the part that is.
        self.network.encoder.bert.words.requires_grad_(not self.model.pretrained)
        self._rows: dict[Example, MatrixRow] = {}

    @property
    def trained(self) -> Mapping[str, Tensor]:
        return {name: tensor for name, tensor in self.network.named_parameters() if tensor.requires_grad}

    def peak_rate(self, name: str) -> float:
        is_bert = self.model.pretrained and name.startswith("encoder.bert.")
        return self.stage.bert_learning_rate if is_bert else self.stage.learning_rate

    def rows(self, examples: Sequence[Example]) -> list[MatrixRow]:
        self._rows = {example: self._rows.get(example) or self._row(example) for example in examples}
        return [row for example in examples if len((row := self._rows[example]).grid.columns) <= MAX_COLUMNS]

    def _row(self, example: Example) -> MatrixRow:
        grid = Grid.of(example.prompt, self.model.connection_words)
        rewrite = tokens_of(example.answer) or grid.columns[:-1]
        return MatrixRow(grid, pieces_of(self.model.tokenizer, *grid), rewrite, label(grid, rewrite))

    def length(self, row: MatrixRow) -> int:
        return len(row.pieces.ids)

    def scores(self, rows: Sequence[MatrixRow]) -> Iterator[tuple[Tensor, int]]:
        ordered, size = sorted(rows, key=self.length), self.stage.batch_size
        for start in range(0, len(rows), size):
            yield self._scores(ordered[start : start + size])

    def save(self, folder: Path) -> None:
        self.model.save(folder)

    def _scores(self, rows: Sequence[MatrixRow]) -> tuple[Tensor, int]:
        training, stage = torch.is_grad_enabled(), self.stage
        self.network.train(training)
        heights, widths = [len(row.grid.rows) for row in rows], [len(row.grid.columns) for row in rows]
        inputs = (
            *self._pieces([row.pieces for row in rows]),
            self._stack([np.arange(height) for height in heights]),
            self._stack([height + np.arange(width) for height, width in zip(heights, widths, strict=True)]),
        )
        with self.hardware.autocast():
            passes = [self.network(*inputs) for _ in range(2 if training and stage.pcl else 1)]
            contrasts = self._contrasts(rows) if training and stage.clicc else None
        targets = Targets(*(self._stack([getattr(row.labels, name) for row in rows]) for name in Targets._fields))
        return total_loss(passes, targets, contrasts, stage) * len(rows), 0 if training else _exact(rows, passes[0])

    def _contrasts(self, rows: Sequence[MatrixRow]) -> tuple[Tensor, Tensor]:
        rng = random.Random(torch.initial_seed())  # which the loop sets for each step
        texts = [row.rewrite for row in rows] + [hard_negative(row.grid, self.stage.negatives, rng) for row in rows]
        pieces = [pieces_of(self.model.tokenizer, [OPENING], [*text, SEPARATOR]) for text in texts]
        intents = self.network.encoder(*self._pieces(pieces))[:, 0].float()
        return intents[: len(rows)], intents[len(rows) :]

    def _pieces(self, pieces: Sequence[Pieces]) -> list[Tensor]:
        return [self._stack(list(map(np.array, field))) for field in zip(*pieces, strict=True)]

    def _stack(self, arrays: Sequence[Array]) -> Tensor:
        stacked = np.full((len(arrays), *np.max([array.shape for array in arrays], axis=0)), PADDING)
        for padded, array in zip(stacked, arrays, strict=True):
            padded[tuple(map(slice, array.shape))] = array
        return torch.from_numpy(stacked).to(self.hardware.device)


def _exact(rows: Sequence[MatrixRow], outputs: Outputs) -> int:
    exact = 0
    for row, logits, ranks in zip(rows, outputs.edits.cpu().numpy(), outputs.ranks.cpu().numpy(), strict=True):
        cells = tuple(map(slice, row.labels.edits.shape))
        text = decode(row.grid, *likeliest(logits[cells], ranks[cells]))
        exact += [token.key for token in tokens_of(text)] == [token.key for token in row.rewrite]
    return exact
