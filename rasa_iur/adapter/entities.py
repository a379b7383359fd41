"""Fit the entities found in a rewrite to the text that the user typed."""

from typing import Any

from rasa_iur.core.edits import typed_span
from rasa_iur.core.result import Result

FROM_CONTEXT = "from_context"
Entity = dict[str, Any]


def fit_to_typed(entity: Entity, result: Result) -> Entity:
    if entity.get("start") is None or entity.get("end") is None:
        typed = str(entity.get("value")).lower() in result.message.lower()
        return entity if typed else {**entity, FROM_CONTEXT: True}
    start, end, from_context = typed_span(result.message, result.edits, entity["start"], entity["end"])
    fitted = {**entity, "start": start, "end": end}
    if "text" in entity:  # Duckling repeats the span's text
        fitted["text"] = result.message[start:end]
    return {**fitted, FROM_CONTEXT: True} if from_context else fitted
