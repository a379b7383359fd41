"""Predictions that come from a file or from a rule, not from a model run here."""

import json
import sys
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from rasa_iur.data import Dialogue, read_dialogues
from rasa_iur.data.files import read_text
from rasa_iur.errors import DataError
from rasa_iur.evaluation.rows import Prediction, labelled
from rasa_iur.evaluation.tokens import plain_words


def copied(gold: Sequence[Dialogue]) -> list[Prediction]:
    return [Prediction(gold[number]["turns"][index]["text"]) for number, index in labelled(gold)]


def read_predictions(path: Path, gold: Sequence[Dialogue], field: str = "rewrite") -> list[Prediction]:
    """From the same dialogues with the system's rewrites, or from a text file with a line for each labelled message."""
    if ".txt" in path.suffixes[-2:]:
        return _from_lines(path, gold)
    answered = _in_order(read_dialogues(path), gold, path)
    turns = [answered[number]["turns"][index] for number, index in labelled(gold)]
    missing = sum(not isinstance(turn.get(field), str) for turn in turns)
    if missing == len(turns):
        raise DataError(f'{path}: no labelled message has a prediction in "{field}". Name the field with --field.')
    if missing:
        print(f'{path}: {missing} messages have no text in "{field}", and count as empty answers.', file=sys.stderr)
    # The phrases go with `rewrite`. Beside a prediction in another field, they are labels.
    return [
        Prediction(
            turn[field] if isinstance(turn.get(field), str) else "",
            turn.get("key_phrases") if field == "rewrite" else None,
        )
        for turn in turns
    ]


def as_json_lines(gold: Sequence[Dialogue], predictions: Sequence[Prediction]) -> str:
    """The dialogues with predictions in place of their labels, as `read_predictions` reads them."""
    dialogues = deepcopy(list(gold))
    for turn in (turn for dialogue in dialogues for turn in dialogue["turns"]):
        turn.pop("key_phrases", None)
    for (number, index), (rewrite, phrases) in zip(labelled(gold), predictions, strict=True):
        dialogues[number]["turns"][index] |= {"rewrite": rewrite, "key_phrases": phrases}
    return "".join(json.dumps(dialogue, ensure_ascii=False) + "\n" for dialogue in dialogues)


def _from_lines(path: Path, gold: Sequence[Dialogue]) -> list[Prediction]:
    lines, wanted = read_text(path).removesuffix("\n").split("\n"), len(list(labelled(gold)))
    if len(lines) != wanted:
        raise DataError(f"{path} has {len(lines)} lines. Write one for each of the {wanted} labelled messages.")
    return [Prediction(line) for line in lines]


def _in_order(answered: list[Dialogue], gold: Sequence[Dialogue], path: Path) -> list[Dialogue]:
    if len(answered) != len(gold):
        raise DataError(f"{path} has {len(answered)} dialogues, and the labels have {len(gold)}.")
    by_id, ids = {str(dialogue.get("id")): dialogue for dialogue in answered}, [str(d.get("id")) for d in gold]
    if sorted(by_id) == sorted(ids):
        answered = [by_id[name] for name in ids]
    for number, (ours, theirs) in enumerate(zip(gold, answered, strict=True), start=1):
        if _wording(ours) != _wording(theirs):
            name = ours.get("id", number)
            raise DataError(f'{path}: dialogue {name} has other turns than in the labels. Keep each "text" as typed.')
    return answered


def _wording(dialogue: Dialogue) -> list[str]:
    return ["".join(plain_words(turn["text"])) for turn in dialogue["turns"]]
