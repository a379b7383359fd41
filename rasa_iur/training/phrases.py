"""Predict the key phrases that the rewriter trains on, with the tracker as it is served."""

import json
import math
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from tqdm import tqdm

from rasa_iur.core.model import TextModel
from rasa_iur.core.pipeline import readable_history
from rasa_iur.core.settings import Settings
from rasa_iur.core.tracking import track
from rasa_iur.core.turns import MAX_HISTORY_TURNS
from rasa_iur.data import Dialogue
from rasa_iur.models.cache import ensure_converted
from rasa_iur.models.folder import Adapter
from rasa_iur.runtime.text_model import T5TextModel
from rasa_iur.runtime.threads import default_threads
from rasa_iur.training.corpus import Entry
from rasa_iur.training.examples import Phrases, as_turn, labelled_messages


def served(adapter: Adapter, bases: str | None) -> TextModel:
    return T5TextModel(ensure_converted(adapter, bases), default_threads())


def served_tracker(folder: Path, bases: str | None) -> TextModel:
    model = served(Adapter.read(folder), bases)
    # A benchmark's rows are the beginnings of one conversation, and so repeat each other's steps.
    model.answer = cache(model.answer)  # type: ignore[method-assign]
    return model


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
    for index, turn in enumerate(history[: labelled_messages(dialogue)[-1] + 1]):
        if turn.speaker == "user":
            readable, _ = readable_history(history[:index][-MAX_HISTORY_TURNS:], turn)
            history[index] = replace(turn, phrases=track(tracker, readable, settings, math.inf) if readable else ())
    return {index: turn.phrases for index, turn in enumerate(history) if turn.phrases is not None}
