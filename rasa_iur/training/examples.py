"""Turn labelled dialogues into the prompts that serving would send, each with its answer."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rasa_iur.core import prompts
from rasa_iur.core.context import context_for
from rasa_iur.core.pipeline import readable_history
from rasa_iur.core.settings import Settings
from rasa_iur.core.small_talk import is_small_talk
from rasa_iur.core.turns import MAX_HISTORY_TURNS, Turn, is_payload
from rasa_iur.core.words import keys_of
from rasa_iur.data import Dialogue
from rasa_iur.training.stages import RewriterStage, TrackerStage

Phrases = Mapping[int, Sequence[str]]  # a dialogue's key phrases before each of its user turns


class Example(NamedTuple):
    prompt: str
    answer: str


def as_turn(turn: dict[str, Any], rewritten: bool = True) -> Turn:
    return Turn(turn["speaker"], turn.get("rewrite", turn["text"]) if rewritten else turn["text"])


def labelled_messages(dialogue: Dialogue) -> list[int]:
    """The turns that the rewriter can learn from."""
    turns = enumerate(dialogue["turns"])
    return [index for index, turn in turns if "rewrite" in turn and not is_payload(turn["text"])]


def tracker_examples(dialogue: Dialogue, stage: TrackerStage, rng: random.Random) -> Iterator[Example]:
    """One step for each exchange, as in serving, or in some dialogues for each turn, as in the paper."""
    turns = dialogue["turns"]
    history = [as_turn(turn) for turn in turns]
    by_turn = rng.random() < stage.turn_steps
    before: list[str] = []
    first_new = 0
    for stop, turn in enumerate(turns, start=1):
        ends_exchange = stop == len(turns) or turns[stop]["speaker"] == "user"
        if "key_phrases" not in turn or not (by_turn or ends_exchange):
            continue
        earlier = history[max(0, first_new - rng.choice(stage.gammas)) : first_new]
        prompt = prompts.tracker_prompt(before, _readable(earlier), _readable(history[first_new:stop]))
        yield Example(prompt, _changes(before, turn["key_phrases"]))
        before, first_new = turn["key_phrases"], stop


def _readable(turns: Sequence[Turn]) -> list[Turn]:
    return readable_history(turns, Turn("user", ""))[0]


def _changes(before: Sequence[str], after: Sequence[str]) -> str:
    added = [prompts.as_text(phrase) for phrase in after if phrase not in before]
    dropped = [prompts.as_text(phrase) for phrase in before if phrase not in after]
    parts = (prompts.ADD, added), (prompts.DROP, dropped)
    return " ".join(f"{marker} {f' {prompts.SEPARATOR} '.join(phrases)}" for marker, phrases in parts if phrases)


def rewriter_examples(
    dialogue: Dialogue, phrases: Phrases | None, stage: RewriterStage, rng: random.Random
) -> Iterator[Example]:
    """The answer is the whole rewrite, or nothing for a message that stays as typed. Without a tracker,
    there are no `phrases`.
    """
    turns = dialogue["turns"]
    # Serving misses some rewrites, so the model must also cope with a history as typed.
    history = [as_turn(turn, rng.random() < stage.rewritten_history) for turn in turns]
    for index, predicted in (phrases or {}).items():
        history[index] = replace(history[index], phrases=tuple(predicted))
    for index in labelled_messages(dialogue):
        message, rewrite = turns[index]["text"], turns[index]["rewrite"]
        complete = keys_of(rewrite) == keys_of(message)
        # Serving keeps these without asking the model, which needs to see only a few.
        is_easy = index == 0 or (complete and is_small_talk(keys_of(message)))
        if is_easy and rng.random() >= stage.easy_share:
            continue
        readable, holds_secret = readable_history(history[:index][-MAX_HISTORY_TURNS:], Turn("user", message))
        if holds_secret:
            continue
        (kind,) = rng.choices(list(stage.prompts), list(stage.prompts.values()))
        shown, rule = ((), "recent") if phrases is None or kind == "no_phrases" else (phrases[index], kind)
        prompt = context_for(message, readable, shown, Settings(window=rule)).prompt
        yield Example(prompt, "" if complete else prompts.as_text(rewrite))
