"""Predict the key phrases that the rewriter trains on, with the tracker as it is served."""

import json
import math
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from rasa_iur.core.model import TextModel
from rasa_iur.core.pipeline import readable_history
from rasa_iur.core.settings import Settings
from rasa_iur.core.tracking import track
from rasa_iur.core.turns import MAX_HISTORY_TURNS, Turn
from rasa_iur.data import Dialogue
from rasa_iur.training.corpus import Entry
from rasa_iur.training.examples import Phrases, as_turn, labelled_messages


def predict_phrases(
    entries: Sequence[Entry], trackers: Sequence[TextModel], settings: Settings, log: Path, deadline: float
) -> dict[int, Phrases]:
    """The phrases of as many entries as the deadline allows. `log` keeps them across interruptions."""
    lines = log.read_text(encoding="utf-8").split("\n")[:-1] if log.exists() else []  # the last may be cut short
    known: dict[int, Phrases] = {number: dict(pairs) for number, pairs in map(json.loads, lines)}
    with log.open("w", encoding="utf-8", buffering=1) as file:
        file.writelines(f"{line}\n" for line in lines)
        for entry in tqdm(entries, desc="Predicting key phrases", unit="dialogue", disable=None):
            if entry.number not in known and time.monotonic() < deadline:
                known[entry.number] = _tracked(entry.dialogue, trackers[entry.number % len(trackers)], settings)
                print(json.dumps([entry.number, list(known[entry.number].items())]), file=file)
    return known


def _tracked(dialogue: Dialogue, tracker: TextModel, settings: Settings) -> Phrases:
    history = [as_turn(turn) for turn in dialogue["turns"]]
    found = {}
    for index in labelled_messages(dialogue):
        readable, _ = readable_history(history[:index][-MAX_HISTORY_TURNS:], Turn("user", ""))
        if readable:
            found[index] = track(tracker, readable, settings, math.inf)
            history[index] = replace(history[index], phrases=found[index])
    return found
