"""Read back the record that the plugin leaves on each message."""

from dataclasses import replace
from typing import Any

from rasa_iur.adapter.record import FORMAT
from rasa_iur.audit.conversation import Conversation, Message, Parse
from rasa_iur.audit.masking import HIDDEN
from rasa_iur.core.edits import Edit
from rasa_iur.core.result import Reason, Result
from rasa_iur.core.sources import Sources
from rasa_iur.data import Dialogue
from rasa_iur.errors import DataError


def result_of(text: str, record: dict[str, Any]) -> Result:
    return Result(
        text,
        edits=tuple(Edit(int(start), int(end), str(added)) for start, end, added in record["edits"]),
        phrases=tuple(map(str, record["key_phrases"])),
        confidence=float(record["confidence"]),
        keep_probability=None if record.get("keep_probability") is None else float(record["keep_probability"]),
        reason=Reason(record["reason"]) if record["reason"] else None,
        proposal=str(record["proposal"]) if record["proposal"] else None,
    )


def was_secret(turn: dict[str, Any]) -> bool:
    """The running bot knew of secret slots and open forms, which a dialogue's text may not show."""
    return isinstance(record := turn.get("record"), dict) and record.get("reason") == Reason.SECRET


def recorded_conversation(dialogue: Dialogue) -> Conversation:
    """What a bot did when the conversation took place, in shadow mode or with rewriting on."""
    said = Sources(turn["text"] for turn in dialogue["turns"])
    turns: list[Message | str] = []
    for number, turn in enumerate(dialogue["turns"], start=1):
        try:
            turns.append(turn["text"] if turn["speaker"] == "bot" else _message(turn, said))
        except (KeyError, TypeError, ValueError) as error:
            raise DataError(
                f"Conversation {dialogue['id']}, turn {number}: its record is damaged, or from a newer rasa-iur."
            ) from error
    return Conversation.masked(dialogue["id"], turns)


def _message(turn: dict[str, Any], said: Sources) -> Message:
    record = turn.get("record")
    if record is None:  # a click, or a message from before the plugin
        return Message(Result(turn["text"], tracked=False))
    if record["format"] != FORMAT:
        raise ValueError(record["format"])
    result = result_of(turn["text"], record)
    # The text comes without its secrets and the record with them, so only words that the text still has are shown.
    rewrite = str(record["rewrite"])
    if result.edits and (result.rewrite != rewrite or not said.holds(rewrite)):
        result = replace(result, edits=(Edit(0, len(result.message), HIDDEN),))
    proposal = result.proposal if said.holds(result.proposal or "") else None
    result = replace(result, phrases=tuple(filter(said.holds, result.phrases)), proposal=proposal)
    typed = Parse(record["typed_intent"])
    final = Parse(record["rewrite_intent"]) if result.edits else typed
    return Message(result, turn.get("intent"), typed, final, secret=was_secret(turn))
