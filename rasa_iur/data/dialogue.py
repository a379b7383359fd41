"""The shape of a dialogue, and its checks."""

from typing import Any

from rasa_iur.errors import DataError

Dialogue = dict[str, Any]
SHAPE = '{"turns": [{"speaker": "user", "text": "..."}, {"speaker": "bot", "text": "..."}]}'
LABELS = ("rewrite", "key_phrases", "intent")
_NAMES = ("id", "turns", "speaker", "text", *LABELS)


def checked_dialogue(value: object, place: str) -> Dialogue:
    dialogue = _with_lower_case_names(value)
    if not isinstance(dialogue.get("turns"), list):
        raise DataError(f'{place}: there is no list of "turns". A dialogue is {SHAPE}')
    turns = [checked_turn(turn, f"{place}, turn {number}") for number, turn in enumerate(dialogue["turns"], start=1)]
    return dialogue | {"turns": turns}


def checked_turn(value: object, place: str) -> dict[str, Any]:
    """A label that is null, or a blank rewrite or intent, counts as left out."""
    turn = _with_lower_case_names(value)
    if not isinstance(turn.get("text"), str):
        raise DataError(f'{place}: "text" is missing or not a string.')
    speaker = str(turn.get("speaker")).strip().lower()
    if speaker not in ("user", "bot"):
        raise DataError(f'{place}: "speaker" is {turn.get("speaker")!r}. Write "user" or "bot".')
    turn = {name: value for name, value in turn.items() if name not in LABELS or not _is_blank(value)}
    for name in ("rewrite", "intent"):
        if not isinstance(turn.get(name, ""), str):
            raise DataError(f'{place}: "{name}" is not a string.')
        if name in turn and speaker == "bot":
            raise DataError(f'{place}: a bot turn has "{name}", which belongs on a user turn.')
    phrases = turn.get("key_phrases", [])
    if not isinstance(phrases, list) or not all(isinstance(phrase, str) for phrase in phrases):
        raise DataError(f'{place}: "key_phrases" is not a list of strings. Write it as ["order 7731", "Friday"].')
    return turn | {"speaker": speaker}


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _with_lower_case_names(value: object) -> dict[str, Any]:
    fields = value if isinstance(value, dict) else {}
    return {name.lower() if name.lower() in _NAMES else name: field for name, field in fields.items()}
