"""Replay a dialogue through a rewriter."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from rasa_iur.core.result import Result
from rasa_iur.core.turns import Turn
from rasa_iur.data import Dialogue

if TYPE_CHECKING:
    from rasa_iur.rewriter import Rewriter


class Replayed(NamedTuple):
    turn: dict[str, Any]
    result: Result
    ms: float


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
