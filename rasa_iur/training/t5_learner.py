"""What the training loop needs to know about a T5."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from rasa_iur.models.folder import PIECES
from rasa_iur.training.batches import Row, passes, tokenise
from rasa_iur.training.checkpoints import Start
from rasa_iur.training.examples import Example
from rasa_iur.training.hardware import Hardware
from rasa_iur.training.network import PADDING
from rasa_iur.training.stages import Stage


@dataclass
class T5Learner:
    start: Start
    stage: Stage
    hardware: Hardware
    chooses_by = "loss"

    def __post_init__(self) -> None:
        self.network = self.start.load(self.stage, self.hardware.device, self.hardware.precision)

    @property
    def trained(self) -> Mapping[str, Tensor]:
        return self.network.trained

    def peak_rate(self, name: str) -> float:
        return self.stage.learning_rate

    def rows(self, examples: Sequence[Example]) -> list[Row]:
        return tokenise(examples, self.start.checkpoint.with_name(PIECES))

    def length(self, row: Row) -> int:
        return len(row.prompt) + len(row.answer)

    def scores(self, rows: Sequence[Row]) -> Iterator[tuple[Tensor, int]]:
        for prompts, answers in passes(rows, self.hardware.pass_tokens, self.hardware.device):
            with self.hardware.autocast():
                logits = self.network.logits(prompts, answers)
            owners, places = torch.nonzero(answers != PADDING, as_tuple=True)
            wanted = answers[owners, places]
            # The first token decides between keeping and rewriting.
            weights = torch.where(places == 0, self.stage.first_token_weight, 1.0)
            loss = (functional.cross_entropy(logits, wanted, reduction="none") * weights).sum()
            mistakes = torch.bincount(owners[logits.argmax(-1) != wanted], minlength=len(answers))
            yield loss, int((mistakes == 0).sum())

    def save(self, folder: Path) -> None:
        self.start.save(self.network, folder)
