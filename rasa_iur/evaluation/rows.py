"""A labelled message with a system's answer to it: the unit that every score counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rasa_iur.data import Dialogue


class Prediction(NamedTuple):
    rewrite: str
    phrases: Sequence[str] | None = None  # what it was rewritten with, if a tracker gave them


class Row(NamedTuple):
    dialogue: int
    earlier_turns: int
    message: str
    reference: str
    reference_phrases: Sequence[str] | None  # the label of the turn before
    prediction: Prediction


def labelled(dialogues: Sequence[Dialogue]) -> Iterator[tuple[int, int]]:
    """The index of the dialogue and of the turn, for each message that has a `rewrite`."""
    for number, dialogue in enumerate(dialogues):
        yield from ((number, index) for index, turn in enumerate(dialogue["turns"]) if "rewrite" in turn)


def phrases_before(dialogue: Dialogue, index: int) -> Sequence[str] | None:
    phrases: Sequence[str] | None = dialogue["turns"][index - 1].get("key_phrases") if index else None
    return phrases


def rows_of(gold: Sequence[Dialogue], predictions: Sequence[Prediction]) -> list[Row]:
    rows = []
    for (number, index), prediction in zip(labelled(gold), predictions, strict=True):
        turn = gold[number]["turns"][index]
        rows.append(Row(number, index, turn["text"], turn["rewrite"], phrases_before(gold[number], index), prediction))
    return rows
