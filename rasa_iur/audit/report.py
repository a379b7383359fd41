"""The audit as JSON, which is also all that the page draws from."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from rasa_iur.adapter.options import Options
from rasa_iur.audit.conversation import Conversation, Message, Parse, name_key
from rasa_iur.audit.thresholds import sweep
from rasa_iur.audit.wording import REASONS, segments

FORMAT = 1
Report = dict[str, Any]


def build_report(
    conversations: Sequence[Conversation],
    source: str,
    model: str | None = None,
    options: Options | None = None,
    intents: Collection[str] = (),
) -> Report:
    """Without a model and its options, the conversations are stored records, which have no timings."""
    messages = [message for conversation in conversations for message in conversation.messages]
    known = set(map(name_key, intents))
    labels = {message.label for message in messages if message.label}
    return {
        "format": FORMAT,
        "source": source,
        "model": model,
        "rewriter": options and options.model,
        "summary": {"conversations": len(conversations), **_summary(messages)},
        "unknown_intents": sorted(name for name in labels if known and name_key(name).partition("/")[0] not in known),
        "threshold": options and sweep(messages, options.settings.keep_threshold),
        "latency": options and _latency(messages, options.time_budget_ms),
        "reasons": {reason.value: text for reason, text in REASONS.items()},
        "conversations": [{"id": found.id, "turns": list(map(_turn, found.turns))} for found in conversations],
    }


def _summary(messages: Sequence[Message]) -> dict[str, Any]:
    outcomes = Counter(message.outcome for message in messages)
    rewritten = [message for message in messages if message.result.edits]
    right = [(m.typed.has(m.label), m.final.has(m.label)) for m in messages if m.label]
    without, with_ = (sum(pair[side] for pair in right) for side in (0, 1))
    changes = Counter((m.typed.intent, m.final.intent) for m in rewritten if m.typed.intent != m.final.intent)
    return {
        "messages": len(messages),
        "rewritten": len(rewritten),
        "intent_changed": changes.total(),
        "entities_changed": sum(message.typed.values != message.final.values for message in rewritten),
        "labelled": len(right),
        "right_without": without,
        "right_with": with_,
        "accuracy_without": without / len(right) if right else None,
        "accuracy_with": with_ / len(right) if right else None,
        "fixed": outcomes["fixed"],
        "broken": outcomes["broken"],
        "intent_changes": [{"from": old, "to": new, "count": count} for (old, new), count in changes.most_common()],
        "kept": dict(Counter(m.result.reason.value for m in messages if m.result.reason).most_common()),
    }


def _latency(messages: Sequence[Message], budget_ms: float) -> dict[str, Any] | None:
    timed = [(m.ms, m.typed_ms) for m in messages if m.ms is not None and m.typed_ms is not None]
    if not timed:
        return None
    with_, without = np.array(timed).T

    def spread(times: Any) -> dict[str, float]:
        figures = np.percentile(times, [50, 95, 100]).round(1).tolist()
        return dict(zip(("median_ms", "p95_ms", "max_ms"), figures, strict=True))

    over = int((with_ - without > budget_ms).sum())
    return {"with": spread(with_), "without": spread(without), "time_budget_ms": budget_ms, "over_budget": over}


def _turn(turn: Message | str) -> dict[str, Any]:
    if isinstance(turn, str):
        return {"speaker": "bot", "text": turn}
    result = turn.result
    return {
        "speaker": "user",
        "text": result.message,
        "outcome": turn.outcome,
        "rewritten": result.rewrite if result.edits else None,
        "diff": segments(result) if result.edits else None,
        "key_phrases": result.phrases,
        "confidence": result.confidence,
        "keep_probability": result.keep_probability,
        "reason": result.reason and result.reason.value,
        "proposal": result.proposal,
        "intent": turn.label,
        "without": _parse(turn.typed, turn.label),
        "with": _parse(turn.final, turn.label),
        "ms": turn.ms and round(turn.ms, 1),
    }


def _parse(parse: Parse, label: str | None) -> dict[str, Any]:
    right = parse.has(label) if label else None
    return {"intent": parse.intent, "confidence": parse.confidence, "entities": parse.values, "right": right}
