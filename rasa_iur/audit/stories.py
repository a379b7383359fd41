"""Write a conversation as the steps of a test story."""

from collections.abc import Iterator, Sequence
from typing import Any

from rasa.core.processor import MAX_NUMBER_OF_PREDICTIONS, MessageProcessor
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, ActiveLoop, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_iur.audit.conversation import Message
from rasa_iur.audit.rasa_yaml import Text, annotated

Step = dict[str, Any]


def story_steps(turns: Sequence[Message | str], processor: MessageProcessor) -> Iterator[Step]:
    """`rasa test` wants actions between the messages. A dialogue names none, so they are the bot's own predictions."""
    tracker = DialogueStateTracker.from_events("story", [ActionExecuted(ACTION_LISTEN_NAME)], processor.domain.slots)
    for index, turn in enumerate(turns):
        if isinstance(turn, str):
            if said := " ".join(turn.split()):
                yield {"bot": Text(said)}
            continue
        intent = _intent(turn)
        yield {"user": Text(annotated(turn.result.message, turn.final.entities) + "\n")} | (
            {"intent": intent} if intent else {}
        )
        if processor.model_metadata.core_target:
            entities = list(turn.final.entities)
            heard = UserUttered(None, {"name": intent and intent.partition("/")[0]}, entities)
            for event in (heard, *processor.domain.slots_for_entities(entities)):
                tracker.update(event)
            following = next((later for later in turns[index + 1 :] if isinstance(later, Message)), None)
            yield from _actions(processor, tracker, form_goes_on=following is None or following.form is not None)


def _actions(processor: MessageProcessor, tracker: DialogueStateTracker, form_goes_on: bool) -> Iterator[Step]:
    for _ in range(MAX_NUMBER_OF_PREDICTIONS):
        name = processor.predict_next_with_tracker_if_should(tracker)[0].name()
        if name == ACTION_LISTEN_NAME:
            break
        tracker.update(ActionExecuted(name))
        yield {"action": name}
        if name in processor.domain.form_names:
            for loop in [name] if form_goes_on else [name, None]:
                if loop != tracker.active_loop_name:
                    tracker.update(ActiveLoop(loop))
                    yield {"active_loop": loop}
    tracker.update(ActionExecuted(ACTION_LISTEN_NAME))


def _intent(message: Message) -> str | None:
    """The label as the bot spells it. A message without one is taken to have been classified rightly."""
    right = (parse.intent for parse in (message.final, message.typed) if not message.label or parse.has(message.label))
    return next(right, message.label)
