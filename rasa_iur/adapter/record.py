"""What each message leaves in its `parse_data`. The tracker holds no other state of ours."""

from typing import Any

from rasa_iur.core.result import Result
from rasa_iur.core.turns import Turn

RECORD_KEY = "iur"
FORMAT = 1


def to_record(result: Result, mode: str, typed_intent: str | None, rewrite_intent: str | None) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "mode": mode,
        "rewrite": result.rewrite if result.edits else None,
        "edits": [list(edit) for edit in result.edits],
        "key_phrases": list(result.phrases),
        "tracked": result.tracked,
        "confidence": round(result.confidence, 4),
        "keep_probability": result.keep_probability and round(result.keep_probability, 5),
        "reason": result.reason and result.reason.value,
        "proposal": result.proposal,
        "typed_intent": typed_intent,
        "rewrite_intent": rewrite_intent,
    }


def recorded_turn(text: str, parse_data: dict[str, Any], secret: bool) -> Turn:
    """A stored user message as history. One without a readable record counts as typed, and as not yet tracked."""
    record = parse_data.get(RECORD_KEY)
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        return Turn("user", text, secret=secret)
    phrases = tuple(record["key_phrases"]) if record["tracked"] else None
    return Turn("user", record["rewrite"] or text, phrases, secret)
