"""Choose worked examples that differ from each other in length, topic and difficulty."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rasa_iur.core.lexicon import is_content
from rasa_iur.core.tracking import MAX_PHRASES
from rasa_iur.data import Dialogue, read_dialogues
from rasa_iur.errors import DataError
from rasa_iur.labelling.grounding import word_keys

SHIPPED = Path(__file__).parent / "prompt" / "examples.jsonl"
_MAX_TURNS = 24  # every example is paid for in every request


class _Traits(NamedTuple):
    topic: frozenset[str]
    measures: tuple[float, ...]  # each from 0 to 1: length, share of follow-ups, share of restated requests, phrases


def is_labelled(dialogue: Dialogue) -> bool:
    return all("key_phrases" in turn and (turn["speaker"] == "bot" or "rewrite" in turn) for turn in dialogue["turns"])


def read_examples(path: Path, count: int) -> list[Dialogue]:
    pool = [dialogue | {"turns": dialogue["turns"][:_MAX_TURNS]} for dialogue in read_dialogues(path)]
    pool = [dialogue for dialogue in pool if len(dialogue["turns"]) > 1 and is_labelled(dialogue)]
    if len(pool) < count:
        raise DataError(
            f"{path} has {len(pool)} dialogues with rewrites and key phrases on every turn, and {count} are needed. "
            "Label more, or lower --tau."
        )
    return most_different(pool, count)


def most_different(pool: Sequence[Dialogue], count: int) -> list[Dialogue]:
    """Start from the most typical dialogue, then keep adding the one that is farthest from all those chosen."""
    traits = [_traits(dialogue) for dialogue in pool]
    typical = [sum(values) / len(pool) for values in zip(*(trait.measures for trait in traits), strict=True)]
    gaps = [-math.dist(trait.measures, typical) for trait in traits]
    chosen: list[int] = []
    for _ in range(count):
        best = max((index for index in range(len(pool)) if index not in chosen), key=gaps.__getitem__)
        distances = [_distance(trait, traits[best]) for trait in traits]
        gaps = list(map(min, gaps, distances)) if chosen else distances
        chosen.append(best)
    return [pool[index] for index in chosen]


def _traits(dialogue: Dialogue) -> _Traits:
    turns = dialogue["turns"]
    messages = [(word_keys(turn["text"]), word_keys(turn["rewrite"])) for turn in turns if "rewrite" in turn]
    follow_ups = [(typed, rewritten) for typed, rewritten in messages if typed != rewritten]
    restated = sum(typed[:1] != rewritten[:1] for typed, rewritten in follow_ups)
    measures = (
        min(1, len(turns) / _MAX_TURNS),
        len(follow_ups) / max(1, len(messages)),
        restated / max(1, len(follow_ups)),
        min(1, max(len(turn["key_phrases"]) for turn in turns) / MAX_PHRASES),
    )
    return _Traits(frozenset(key for turn in turns for key in word_keys(turn["text"]) if is_content(key)), measures)


def _distance(one: _Traits, other: _Traits) -> float:
    overlap = len(one.topic & other.topic) / max(1, len(one.topic | other.topic))
    return 1 - overlap + math.dist(one.measures, other.measures) / 2
