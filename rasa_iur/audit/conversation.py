"""A conversation whose messages were classified with and without their rewrites."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from rasa_iur.audit.masking import Mask
from rasa_iur.core.result import Result
from rasa_iur.core.turns import Turn

Entity = dict[str, Any]
Outcome = Literal["fixed", "broken", "changed", "rewritten", "kept"]


@dataclass(frozen=True)
class Parse:
    """What NLU made of a message. A retrieval intent has its full name, as in `faq/returns`."""

    intent: str | None = None
    confidence: float | None = None
    entities: tuple[Entity, ...] = ()

    def has(self, label: str) -> bool:
        """What follows the slash counts only where both names have it."""
        parts = (name_key(name).split("/") for name in (self.intent or "", label))
        return all(ours == theirs for ours, theirs in zip(*parts, strict=False))

    @property
    def values(self) -> list[tuple[str, str]]:
        return sorted({(str(entity["entity"]), str(entity.get("value"))) for entity in self.entities})


@dataclass(frozen=True)
class Message:
    """A user turn.

    Attributes:
        label: The intent that should fire, if known.
        typed: NLU's reading without the plugin.
        final: Its reading with the plugin, after every guard.
        eager: Its reading if a higher keep threshold would have had this message rewritten.
        ms: How long the pipeline took with the plugin.
        typed_ms: How long it took without.
        form: The form that was waiting for an answer.
        secret: Whether the message answers a request for a secret.
    """

    result: Result
    label: str | None = None
    typed: Parse = Parse()
    final: Parse = Parse()
    eager: Parse | None = None
    ms: float | None = None
    typed_ms: float | None = None
    form: str | None = None
    secret: bool = False

    @property
    def outcome(self) -> Outcome:
        return self.outcome_of(self.final) if self.result.edits else "kept"

    def outcome_of(self, rewritten: Parse) -> Outcome:
        if self.label and self.typed.has(self.label) != rewritten.has(self.label):
            return "fixed" if rewritten.has(self.label) else "broken"
        return "rewritten" if rewritten.intent == self.typed.intent else "changed"


@dataclass(frozen=True)
class Conversation:
    """It is built by `masked`, so it holds no secrets. A turn that is a string is the bot's."""

    id: str
    turns: tuple[Message | str, ...]

    @property
    def messages(self) -> list[Message]:
        return [turn for turn in self.turns if isinstance(turn, Message)]

    @classmethod
    def masked(cls, name: str, turns: Sequence[Message | str], known: Iterable[str] = ()) -> "Conversation":
        messages = [turn for turn in turns if isinstance(turn, Message)]
        spoken = [
            Turn("bot", turn) if isinstance(turn, str) else Turn("user", turn.result.message, secret=turn.secret)
            for turn in turns
        ]
        values = [value for message in messages for _, value in message.typed.values + message.final.values]
        mask = Mask(spoken, [message.result for message in messages], values, known)
        shown = (mask.turn(i) if isinstance(turn, str) else _masked(turn, i, mask) for i, turn in enumerate(turns))
        return cls(name, tuple(shown))


def name_key(name: str) -> str:
    """Equal for intent names that differ only in letter case, or in how their accents are encoded."""
    return unicodedata.normalize("NFC", name.strip()).casefold()


def _masked(message: Message, index: int, mask: Mask) -> Message:
    result = mask.result(index, message.result)
    # An extractor may take part of a secret for an entity, or convert it, so such a message shows none.
    intact = (result.message, result.rewrite) == (message.result.message, message.result.rewrite)

    def shown(parse: Parse) -> Parse:
        entities = (entity for entity in parse.entities if intact and not mask.reveals(str(entity.get("value"))))
        return replace(parse, entities=tuple(entities))

    eager = message.eager and replace(message.eager, entities=())
    return replace(message, result=result, typed=shown(message.typed), final=shown(message.final), eager=eager)
