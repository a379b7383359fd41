"""Turn the LLM's answer into labels, and drop what is malformed or was never said."""

import json
from collections import Counter
from typing import Any

from rasa_iur.core.tracking import MAX_PHRASES
from rasa_iur.core.turns import is_payload
from rasa_iur.data import Dialogue
from rasa_iur.labelling.grounding import Said, word_keys
from rasa_iur.labelling.questions import shown_texts

Labels = list[dict[str, Any]]  # one a turn


def parsed_labels(answer: str, dialogue: Dialogue) -> Labels | None:
    """None for a malformed answer. Thinking, a code fence or a sentence around the object does no harm."""
    text = answer.rpartition("</think>")[2]
    try:
        by_number, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except ValueError:
        return None
    numbers = [str(number) for number in range(1, len(dialogue["turns"]) + 1)]
    if by_number.keys() != set(numbers):
        return None
    labels = [by_number[number] for number in numbers]
    return labels if all(map(_is_well_formed, labels, dialogue["turns"])) else None


def _is_well_formed(label: object, turn: dict[str, Any]) -> bool:
    if not isinstance(label, dict) or not isinstance(phrases := label.get("key_phrases"), list):
        return False
    has_rewrite = "rewrite" in label and isinstance(label["rewrite"], str | None)
    return all(isinstance(phrase, str) for phrase in phrases) and (turn["speaker"] == "bot" or has_rewrite)


def with_labels(dialogue: Dialogue, labels: Labels, tally: Counter[str]) -> Dialogue:
    """Labels that the dialogue already has stay. A message whose rewrite is dropped is left as history only."""
    shown, turns = shown_texts(dialogue), []
    for index, (given, label) in enumerate(zip(dialogue["turns"], labels, strict=True)):
        turn, said = dict(given), Said(shown[: index + 1])
        # A message that was sent with a secret cut out is not the message that would be labelled.
        if turn["speaker"] == "user" and "rewrite" not in turn and word_keys(shown[index]) == word_keys(turn["text"]):
            rewrite = _rewrite(turn["text"], label["rewrite"], said, has_history=index > 0)
            tally[
                "ungrounded_rewrites" if rewrite is None else "complete" if rewrite == turn["text"] else "rewrites"
            ] += 1
            turn |= {} if rewrite is None else {"rewrite": rewrite}
        if "key_phrases" not in turn:
            phrases = list(dict.fromkeys(phrase.strip() for phrase in label["key_phrases"]))
            grounded = list(filter(said.grounds, phrases))
            turn["key_phrases"] = grounded[-MAX_PHRASES:]
            tally.update(phrases=len(turn["key_phrases"]), ungrounded_phrases=len(phrases) - len(grounded))
        turns.append(turn)
    return dialogue | {"turns": turns}


def _rewrite(typed: str, proposed: str | None, said: Said, has_history: bool) -> str | None:
    # Tidied case or punctuation is no rewrite.
    if proposed is None or is_payload(typed) or word_keys(proposed) == word_keys(typed):
        return typed
    return proposed.strip() if has_history and said.grounds(proposed) else None
