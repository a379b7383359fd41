"""Play a test story on a real tracker, so that its messages are parsed as they would be in the shell."""

from collections.abc import Iterator, Sequence
from typing import Any

from rasa.core.actions.action import ActionExtractSlots, RemoteAction, action_for_name_or_text
from rasa.core.actions.loops import LoopAction
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.core.processor import MessageProcessor
from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.events import ActionExecuted, ActiveLoop, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

ParseData = dict[str, Any]


class _FirstVariation(TemplatedNaturalLanguageGenerator):  # type: ignore[misc]
    """Always the first response that fits, so that a story gives the same result every time."""

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        slots = tracker.current_slot_values()
        if utter_action not in self.responses:
            return None
        fitting = ResponseVariationFilter(self.responses).responses_for_utter_action(
            utter_action, output_channel, slots
        )
        only_first = TemplatedNaturalLanguageGenerator({utter_action: fitting[:1]})
        message: dict[str, Any] | None = only_first.generate_from_slots(utter_action, slots, output_channel)
        return message


class StoryReplay:
    def __init__(self, processor: MessageProcessor, slot: str) -> None:
        self._processor = processor
        self._domain = processor.domain
        self._slot = slot
        self._tracker = DialogueStateTracker("story", self._domain.slots)
        self._channel = CollectingOutputChannel()
        self._responses = _FirstVariation(self._domain.responses)

    async def parse(self, events: Sequence[Event]) -> dict[int, ParseData]:
        """The parse of each user step, by the `id` of its event."""
        parses: dict[int, ParseData] = {}
        latest: ParseData = {}
        for step, effects in _steps(events):
            asserted = [effect for effect in effects if isinstance(effect, SlotSet) and effect.key == self._slot]
            effects = [effect for effect in effects if effect not in asserted]
            if isinstance(step, UserUttered):
                latest = parses[id(step)] = await self._hear(step)
                self._apply(effects)
            else:
                await self._act(step, effects)
            for assertion in asserted:
                self._compare(assertion.value, latest)
        return parses

    async def _hear(self, step: UserUttered) -> ParseData:
        parse = (
            await self._processor.parse_message(UserMessage(step.text), self._tracker) if step.text else step.parse_data
        )
        self._apply([UserUttered(step.text, parse["intent"], parse["entities"], parse)])
        self._apply(await self._run(ActionExtractSlots(None)))
        return dict(parse)

    async def _act(self, step: ActionExecuted, effects: list[Event]) -> None:
        name = step.action_name or step.action_text
        self._apply([ActionExecuted(step.action_name, action_text=step.action_text)])
        if name in self._domain.form_names:
            self._apply([ActiveLoop(name), SlotSet(REQUESTED_SLOT, self._first_empty_slot(name, effects)), *effects])
            await self._speak(self._prompt_of(name), effects)
        else:
            await self._speak(name, effects)
            self._apply(effects)

    async def _speak(self, name: str | None, effects: list[Event]) -> None:
        """Run an action that needs no action server, unless a `bot:` step gives its text."""
        if name in self._domain.action_names_or_texts and not any(isinstance(effect, BotUttered) for effect in effects):
            action = action_for_name_or_text(name, self._domain, None)
            if not isinstance(action, RemoteAction | LoopAction):
                self._apply(await self._run(action))

    def _first_empty_slot(self, form: str, effects: list[Event]) -> str | None:
        values = self._tracker.current_slot_values()
        values.update({effect.key: effect.value for effect in effects if isinstance(effect, SlotSet)})
        return next((slot for slot in self._domain.required_slots_for_form(form) if values.get(slot) is None), None)

    def _prompt_of(self, form: str) -> str | None:
        slot = self._tracker.get_slot(REQUESTED_SLOT) if self._tracker.active_loop_name == form else None
        names = [f"{kind}_ask_{scope}{slot}" for scope in (f"{form}_", "") for kind in ("action", "utter")]
        return next((name for name in names if slot and name in self._domain.action_names_or_texts), None)

    async def _run(self, action: Any) -> list[Event]:
        events: list[Event] = await action.run(self._channel, self._responses, self._tracker, self._domain)
        return events

    def _apply(self, events: Sequence[Event]) -> None:
        for event in events:
            self._tracker.update(event)

    def _compare(self, expected: object, parse: ParseData) -> None:
        """Rasa never compares slots. It does compare intents, so a wrong list is reported as part of the intent."""
        actual = self._tracker.get_slot(self._slot) or []
        wanted = expected if isinstance(expected, list) else [expected] if expected else []
        if parse and sorted(map(str, wanted)) != sorted(actual):
            note = f"{parse['intent']['name']} with {self._slot} {actual} instead of {wanted}"
            parse["intent"] = {**parse["intent"], "name": note}


def _steps(events: Sequence[Event]) -> Iterator[tuple[UserUttered | ActionExecuted, list[Event]]]:
    """Each message or action, with the events that the story lists after it."""
    starts = [index for index, event in enumerate(events) if isinstance(event, UserUttered | ActionExecuted)]
    if starts and starts[0]:
        yield ActionExecuted("action_listen"), list(events[: starts[0]])
    for start, stop in zip(starts, [*starts[1:], len(events)], strict=True):
        yield events[start], list(events[start + 1 : stop])
