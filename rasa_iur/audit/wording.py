"""How the page and the terminal put a result into words."""

from collections.abc import Iterator
from typing import Literal

from rasa_iur.core.result import Reason, Result

REASONS = {
    Reason.FIRST_MESSAGE: "nothing was said before it",
    Reason.PAYLOAD: "it is a button click or names its intent",
    Reason.NO_WORDS: "it has no words",
    Reason.TOO_LONG: "it is too long",
    Reason.HISTORY_TOO_LONG: "the turn before it is too long",
    Reason.SECRET: "it holds a secret",
    Reason.OTHER_LANGUAGE: "it is in another language",
    Reason.SMALL_TALK: "it is small talk",
    Reason.FORM_ANSWER: "it answers a question in the user's own words",
    Reason.COMPLETE: "the model finds that it stands alone",
    Reason.LOW_CONFIDENCE: "the model is not sure enough of its rewrite",
    Reason.NOTHING_ADDED: "the rewrite adds nothing",
    Reason.INVENTED_WORD: "the rewrite has a word that nobody said",
    Reason.SPLICED_VALUE: "the rewrite joins halves of two values",
    Reason.LOST_VALUE: "the rewrite loses a value that the user typed",
    Reason.CHANGED_NEGATION: "the rewrite loses a negation",
    Reason.LOST_WORDS: "the rewrite loses words that matter",
    Reason.PAUSED: "a human has taken over",
    Reason.PROTECTED_INTENT: "the rewrite would trigger a protected intent",
    Reason.NOT_UNDERSTOOD: "the bot would not understand the rewrite",
    Reason.TIMEOUT: "it ran out of time",
    Reason.ERROR: "the rewriter failed",
}

Segment = tuple[Literal["same", "removed", "added"], str]


def segments(result: Result) -> list[Segment]:
    """The message and its rewrite as one run of text."""

    def pieces() -> Iterator[Segment]:
        position = 0
        for start, end, text in result.edits:
            yield "same", result.message[position:start]
            yield "removed", result.message[start:end]
            yield "added", text
            position = end
        yield "same", result.message[position:]

    return [(kind, text) for kind, text in pieces() if text]
