"""Read dialogues from JSON Lines, and replay them through a rewriter."""

import gzip
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rasa_iur.core.result import Result
from rasa_iur.core.turns import Turn
from rasa_iur.errors import DataError

if TYPE_CHECKING:
    from rasa_iur.rewriter import Rewriter

Dialogue = dict[str, Any]
_SHAPE = '{"turns": [{"speaker": "user", "text": "..."}, {"speaker": "bot", "text": "..."}]}'


class Replayed(NamedTuple):
    turn: dict[str, Any]
    result: Result
    ms: float


def read_dialogues(path: Path) -> list[Dialogue]:
    """Every dialogue of a file, checked before any work starts. `-` is standard input."""
    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        text = (gzip.decompress(data) if path.suffix.lower() == ".gz" else data).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from error
    except (OSError, EOFError) as error:
        raise DataError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
    # Not `str.splitlines`, which also splits at characters that JSON allows inside a string.
    lines = enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1)
    return [_dialogue(line, f"{path}, line {number}") for number, line in lines if line.strip()]


def _dialogue(line: str, place: str) -> Dialogue:
    try:
        dialogue = json.loads(line, object_hook=_with_lower_case_names)
    except json.JSONDecodeError as error:
        raise DataError(f"{place}: not JSON ({error.msg}, column {error.colno}). Each line is {_SHAPE}") from error
    if not isinstance(dialogue, dict) or not isinstance(dialogue.get("turns"), list):
        raise DataError(f'{place}: there is no list of "turns". Each line is {_SHAPE}')
    for number, turn in enumerate(dialogue["turns"], start=1):
        if not isinstance(turn, dict) or not isinstance(turn.get("text"), str):
            raise DataError(f'{place}, turn {number}: "text" is missing or not a string.')
        speaker = str(turn.get("speaker")).strip().lower()
        if speaker not in ("user", "bot"):
            raise DataError(f'{place}, turn {number}: "speaker" is {turn.get("speaker")!r}. Write "user" or "bot".')
        turn["speaker"] = speaker
    return dialogue


def _with_lower_case_names(fields: dict[str, Any]) -> dict[str, Any]:
    ours = ("id", "turns", "speaker", "text", "rewrite", "key_phrases", "intent")
    return {name.lower() if name.lower() in ours else name: value for name, value in fields.items()}


def replay(rewriter: "Rewriter", dialogue: Dialogue) -> Iterator[Replayed]:
    """Rewrite each user turn, with the earlier rewrites as history and no regard to labels."""
    history: list[Turn] = []
    for turn in dialogue["turns"]:
        if turn["speaker"] == "bot":
            history.append(Turn("bot", turn["text"]))
            continue
        start = time.perf_counter()
        result = rewriter.rewrite(turn["text"], history)
        history.append(result.turn)
        yield Replayed(turn, result, 1000 * (time.perf_counter() - start))
