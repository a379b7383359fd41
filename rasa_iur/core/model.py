"""What the core needs from a text-to-text model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol


@dataclass(frozen=True)
class Request:
    """One prompt to answer.

    Attributes:
        openings: Likely starts of the answer. They make decoding faster and never change its result.
        empty_threshold: The answer is empty if the probability of that is at least this; None leaves it to the search.
        deadline: The `time.monotonic()` value past which decoding raises `TimeoutError`.
        draft: A guess at the whole answer, which like the openings only saves time.
    """

    prompt: str
    openings: Sequence[str] = ()
    beams: int = 1
    empty_threshold: float | None = None
    deadline: float = float("inf")
    draft: str = ""


class Answer(NamedTuple):
    text: str
    probability: float  # zero for an answer that never ended
    empty_probability: float = 0.0


class TextModel(Protocol):
    def answer(self, request: Request) -> Answer: ...

    def can_write(self, word: str) -> bool: ...
