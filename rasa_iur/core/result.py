"""What the rewriter did with one message, and why."""

from dataclasses import dataclass, replace
from enum import Enum

from rasa_iur.core.edits import Edit, apply_edits
from rasa_iur.core.turns import Turn


class Reason(str, Enum):
    """Why a message stays as typed. The values are stored in trackers, so they never change."""

    FIRST_MESSAGE = "first_message"
    PAYLOAD = "payload"
    NO_WORDS = "no_words"
    TOO_LONG = "too_long"
    HISTORY_TOO_LONG = "history_too_long"
    SECRET = "secret"
    OTHER_LANGUAGE = "other_language"
    SMALL_TALK = "small_talk"
    FORM_ANSWER = "form_answer"
    COMPLETE = "complete"
    LOW_CONFIDENCE = "low_confidence"
    NOTHING_ADDED = "nothing_added"
    INVENTED_WORD = "invented_word"
    SPLICED_VALUE = "spliced_value"
    LOST_VALUE = "lost_value"
    CHANGED_NEGATION = "changed_negation"
    LOST_WORDS = "lost_words"
    PAUSED = "paused"
    PROTECTED_INTENT = "protected_intent"
    NOT_UNDERSTOOD = "not_understood"
    TIMEOUT = "timeout"
    ERROR = "error"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Result:
    """A message and its rewrite.

    Attributes:
        message: The message as typed.
        edits: What turns the message into the rewrite; empty for a kept message.
        phrases: The key phrases that the message was rewritten with.
        recalled: Earlier phrases that the tracker had dropped, which the rewriter was shown as well.
        window: The turns that the rewriter read.
        confidence: The model's probability of its own answer, whether a rewrite or "keep"; 1 if it was not asked.
        keep_probability: The model's probability that the message needs no rewrite; None if it was not asked.
        reason: Why the message was kept; None for a rewritten one.
        proposal: The rewrite that a guard dropped, if any.
        tracked: Whether the tracker read the history. If not, the next message's step catches up.
    """

    message: str
    edits: tuple[Edit, ...] = ()
    phrases: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()
    window: tuple[Turn, ...] = ()
    confidence: float = 1.0
    keep_probability: float | None = None
    reason: Reason | None = None
    proposal: str | None = None
    tracked: bool = True

    @property
    def rewrite(self) -> str:
        """The standalone message, which for a kept one is the message itself."""
        return apply_edits(self.message, self.edits)

    @property
    def turn(self) -> Turn:
        """What to append to the history before the next message."""
        return Turn("user", self.rewrite, self.phrases if self.tracked else None)

    def kept(self, reason: Reason) -> "Result":
        return replace(self, edits=(), reason=reason, proposal=self.rewrite if self.edits else self.proposal)
