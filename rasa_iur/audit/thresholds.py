"""What other keep thresholds would have done. Each message keeps the history that it had in this run."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rasa_iur.audit.conversation import Message, Parse

THRESHOLDS = (0.0001, 0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)
_LEAST_GAIN = 2  # one message is no evidence


def sweep(messages: Sequence[Message], current: float) -> dict[str, Any]:
    points = [_point(messages, threshold, current) for threshold in sorted({*THRESHOLDS, current})]
    labelled = any(message.label for message in messages)
    return {"current": current, "suggested": _suggested(points, current) if labelled else None, "points": points}


def _point(messages: Sequence[Message], threshold: float, current: float) -> dict[str, Any]:
    outcomes = Counter(m.outcome_of(parse) for m in messages if (parse := _rewritten(m, threshold, current)))
    return {
        "threshold": threshold,
        "rewritten": outcomes.total(),
        "intent_changed": outcomes.total() - outcomes["rewritten"],
        "fixed": outcomes["fixed"],
        "broken": outcomes["broken"],
    }


def _rewritten(message: Message, threshold: float, current: float) -> Parse | None:
    keep = message.result.keep_probability or 0
    if message.result.edits:
        return message.final if threshold >= current or keep < threshold else None
    return message.eager if threshold > current and keep < threshold else None


def _suggested(points: list[dict[str, Any]], current: float) -> float:
    """The threshold with the most fixes less breaks. Of equals, the one fewest steps from the current one."""
    net = [point["fixed"] - point["broken"] for point in points]
    here = [point["threshold"] for point in points].index(current)
    best = max(range(len(points)), key=lambda index: (net[index], -abs(index - here)))
    return float(points[best if net[best] - net[here] >= _LEAST_GAIN else here]["threshold"])
