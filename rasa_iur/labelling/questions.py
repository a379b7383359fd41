"""What the LLM is asked about one dialogue."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rasa_iur.core.secrets import Secrets
from rasa_iur.core.tracking import MAX_PHRASES
from rasa_iur.core.turns import Turn
from rasa_iur.data import Dialogue

_INSTRUCTIONS = (Path(__file__).parent / "prompt" / "instructions.txt").read_text(encoding="utf-8")


class Question(NamedTuple):
    messages: list[Any]
    schema: dict[str, Any]  # of the answer


def opening(examples: Sequence[Dialogue]) -> list[dict[str, str]]:
    """The start of every request. It never varies, so a server can cache it."""
    messages = [{"role": "system", "content": _INSTRUCTIONS}]
    for example in examples:
        messages += [_transcript(example), {"role": "assistant", "content": _worked_answer(example)}]
    return messages


def question(start: Sequence[dict[str, str]], dialogue: Dialogue) -> Question:
    phrases = {"type": "array", "items": {"type": "string"}, "maxItems": MAX_PHRASES}
    kinds = {
        "user": _object({"rewrite": {"type": ["string", "null"]}, "key_phrases": phrases}),
        "bot": _object({"key_phrases": phrases}),
    }
    turns = {str(n): {"$ref": f"#/$defs/{turn['speaker']}"} for n, turn in enumerate(dialogue["turns"], start=1)}
    return Question([*start, _transcript(dialogue)], _object(turns) | {"$defs": kinds})


def shown_texts(dialogue: Dialogue) -> list[str]:
    """The turns without the passwords, codes and card numbers that the pipeline hides from its own models."""
    secrets = Secrets([Turn(turn["speaker"], turn["text"]) for turn in dialogue["turns"]])
    return [secrets.hidden(index).text for index in range(len(dialogue["turns"]))]


def _transcript(dialogue: Dialogue) -> dict[str, str]:
    turns = enumerate(zip(dialogue["turns"], shown_texts(dialogue), strict=True), start=1)
    lines = [f"{number} {turn['speaker']}: {' '.join(text.split())}" for number, (turn, text) in turns]
    return {"role": "user", "content": "\n".join(lines)}


def _worked_answer(example: Dialogue) -> str:
    answer: dict[int, dict[str, Any]] = {}
    for number, turn in enumerate(example["turns"], start=1):
        rewrite = {"rewrite": turn["rewrite"] if turn["rewrite"] != turn["text"] else None} if "rewrite" in turn else {}
        answer[number] = rewrite | {"key_phrases": turn["key_phrases"]}
    return json.dumps(answer, ensure_ascii=False)


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
