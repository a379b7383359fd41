"""Gather a recipe's dialogues, and hold some out to choose checkpoints by."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa_iur.data import Dialogue, read_dialogues
from rasa_iur.errors import DataError, SettingsError
from rasa_iur.training.drills import generate_drills
from rasa_iur.training.recipe import Recipe, Source

_OPENING_TURNS = 3


@dataclass(frozen=True)
class Entry:
    number: int
    dialogue: Dialogue
    share: float
    held_out: bool

    def has(self, label: str) -> bool:
        return any(label in turn for turn in self.dialogue["turns"])

    def is_drawn(self, seed: int, epoch: int) -> bool:
        return self.share == 1 or random.Random(f"{seed} {epoch} {self.number}").random() < self.share


def load_corpus(recipe: Recipe, public: Path | None, validation: Path | None) -> list[Entry]:
    read = [(one, dialogue) for one in recipe.data if not one.drills for dialogue in _read(one, public)]
    if not read:
        raise DataError("There are no dialogues to train on. Give --data FILE, or a recipe with `data`.")
    held = set() if validation else _held_openings([dialogue for one, dialogue in read if one.share == 1], recipe)
    rows = [(dialogue, one.share, one.share == 1 and _opening(dialogue) in held) for one, dialogue in read]
    learnt = [dialogue for dialogue, _, held_out in rows if not held_out]
    for one in recipe.data:
        rows += [(drill, one.share, False) for drill in generate_drills(learnt, one.drills or 0, recipe.seed)]
    rows += [(dialogue, 1.0, True) for dialogue in (read_dialogues(validation) if validation else [])]
    return [Entry(number, *row) for number, row in enumerate(rows)]


def _read(source: Source, public: Path | None) -> list[Dialogue]:
    if source.file:
        return read_dialogues(Path(source.file))
    if public is None:
        raise SettingsError(f"The recipe reads the public set {source.public}. Name its folder with --public DIR.")
    return read_dialogues(public / str(source.public))


def _opening(dialogue: Dialogue) -> tuple[str, ...]:
    """Benchmarks cut one conversation into many rows. These open alike, and must fall on the same side."""
    return tuple(turn["text"] for turn in dialogue["turns"][:_OPENING_TURNS])


def _held_openings(dialogues: Sequence[Dialogue], recipe: Recipe) -> set[tuple[str, ...]]:
    openings = sorted(set(map(_opening, dialogues)))
    return set(random.Random(recipe.seed).sample(openings, round(recipe.validation * len(openings))))
