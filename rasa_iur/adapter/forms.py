"""Keep a rewrite from answering a form in the user's place."""

from dataclasses import dataclass
from typing import Any

from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_iur.adapter.entities import FROM_CONTEXT, Entity
from rasa_iur.core.answers import points_to_answer
from rasa_iur.core.lexicon import is_question
from rasa_iur.core.result import Result
from rasa_iur.core.words import keys_of

Mapping = dict[str, Any]


@dataclass(frozen=True)
class Reading:
    """What NLU made of one version of a message."""

    intent: str | None
    entities: list[Entity]


@dataclass(frozen=True)
class OpenQuestion:
    """The slot mappings that are live while a form waits for an answer."""

    requested: list[Mapping]
    others: list[Mapping]

    @classmethod
    def of(cls, tracker: DialogueStateTracker) -> "OpenQuestion | None":
        form = tracker.active_loop_name
        asked = tracker.get_slot(REQUESTED_SLOT) if form else None
        if not asked:
            return None
        live = [
            (name, mapping)
            for name, slot in tracker.slots.items()
            for mapping in slot.mappings
            if any(
                condition.get("active_loop", form) == form and (condition.get(REQUESTED_SLOT) or asked) == asked
                for condition in mapping.get("conditions") or [{}]
            )
        ]
        return cls([mapping for name, mapping in live if name == asked], [m for name, m in live if name != asked])

    def answers(self, result: Result, rewritten: Reading) -> list[Entity]:
        """The entities from context that the user pointed to as the answer."""
        if not points_to_answer(result.message, result.edits):
            return []
        return [entity for entity in rewritten.entities if entity.get(FROM_CONTEXT) and _takes(self.requested, entity)]

    def allowed_entities(self, result: Result, typed: Reading, rewritten: Reading) -> list[Entity] | None:
        """The rewrite's entities that may stand, or None if the message must stay as typed."""
        answers = self.answers(result, rewritten)
        if not answers and not self._is_digression(result, typed, rewritten):
            return None
        return [
            entity
            for entity in rewritten.entities
            if entity in answers or not (entity.get(FROM_CONTEXT) and _takes(self.requested + self.others, entity))
        ]

    def _is_digression(self, result: Result, typed: Reading, rewritten: Reading) -> bool:
        """A question or a request about something earlier, which does not fill the requested slot either way."""
        refers_back = any(edit.text and edit.end > edit.start for edit in result.edits)
        if not refers_back and not is_question(result.message, keys_of(result.message)):
            return False
        # What an extractor finds in "the second one" is a pointer, not a value.
        own = [entity for entity in rewritten.entities if not entity.get(FROM_CONTEXT)]
        return not any(self._fills(Reading(reading.intent, own)) for reading in (typed, rewritten))

    def _fills(self, reading: Reading) -> bool:
        for mapping in self.requested:
            wanted, barred = (SlotMapping.to_list(mapping.get(key)) for key in ("intent", "not_intent"))
            if not (reading.intent in wanted if wanted else reading.intent not in barred):
                continue
            if mapping.get("type") in ("from_text", "from_intent"):
                return True
            if any(_takes([mapping], entity) for entity in reading.entities):
                return True
        return False


def _takes(mappings: list[Mapping], entity: Entity) -> bool:
    return any(mapping.get("entity") == entity.get("entity") for mapping in mappings if "entity" in mapping)
