"""Leave out the examples that would teach a large rewriter nothing."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tqdm import tqdm

from rasa_iur.core.model import Request, TextModel
from rasa_iur.training.examples import Example

JUDGE = "small"
_SURE = 0.9


@dataclass(frozen=True)
class Sieve:
    """Asking the judge costs about a fiftieth of a training step of `large`."""

    judge: TextModel
    solved_share: float

    def sift(self, examples: Sequence[Example], rng: random.Random) -> list[Example]:
        """Every example that the judge gets wrong or is unsure of, and a share of the others."""
        shown = tqdm(examples, desc="Finding the hard examples", unit="example", disable=None, leave=False)
        return [example for example in shown if rng.random() < self.solved_share or not self._is_solved(example)]

    def _is_solved(self, example: Example) -> bool:
        answer = self.judge.answer(Request(example.prompt, draft=example.answer))
        return answer.text == example.answer and answer.probability >= _SURE
