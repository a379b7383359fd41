"""Tokenise examples as serving does, and group them by length."""

import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import torch
from sentencepiece import SentencePieceProcessor
from torch.nn.utils.rnn import pad_sequence

from rasa_iur.errors import DataError
from rasa_iur.runtime.t5 import END_TOKEN, MAX_DISTANCE
from rasa_iur.training.examples import Example

_POOL_BATCHES = 24  # sorted together: more would pad less, but repeat the same batches in every epoch
_MOST_UNKNOWN = 0.1

T = TypeVar("T")


class Row(NamedTuple):
    prompt: list[int]
    answer: list[int]


def tokenise(examples: Sequence[Example], vocabulary: Path) -> list[Row]:
    pieces = SentencePieceProcessor(model_file=str(vocabulary))
    rows = [
        Row([*pieces.encode(prompt), END_TOKEN][-MAX_DISTANCE:], [*pieces.encode(answer), END_TOKEN][:MAX_DISTANCE])
        for prompt, answer in examples
    ]
    unknown = sum(row.answer.count(pieces.unk_id()) for row in rows)
    if unknown > _MOST_UNKNOWN * sum(len(row.answer) for row in rows):
        raise DataError("The base model cannot write this language. Use --method edit-matrix, or an mT5 with --from.")
    return rows


def batches(rows: Sequence[T], size: int, length: Callable[[T], int], rng: random.Random) -> list[list[T]]:
    shuffled, pool = rng.sample(rows, len(rows)), size * _POOL_BATCHES
    pools = (shuffled[start : start + pool] for start in range(0, len(rows), pool))
    ordered = [row for rows in pools for row in sorted(rows, key=length)]
    groups = [ordered[start : start + size] for start in range(0, len(rows), size)]
    return rng.sample(groups, len(groups))


def passes(rows: Sequence[Row], most_tokens: int, device: torch.device) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Padded prompts and answers, in as many pieces as memory asks for."""
    ordered = sorted(rows, key=lambda row: len(row.prompt))
    while ordered:
        count = max(1, most_tokens // len(ordered[-1].prompt))
        piece, ordered = ordered[-count:], ordered[:-count]
        prompts, answers = (pad_sequence(list(map(torch.tensor, side)), True) for side in zip(*piece, strict=True))
        yield prompts.to(device), answers.to(device)
