"""Turn Rasa events into dialogues, reading each message as the component does."""

from collections.abc import Iterator, Sequence
from typing import Any

from rasa.shared.core.constants import IS_EXTERNAL
from rasa.shared.core.events import BotUttered, Event, Restarted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.slots import AnySlot
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_iur.adapter.bot_messages import spoken_text
from rasa_iur.adapter.history import read_history, standing_events
from rasa_iur.core.secrets import Secrets
from rasa_iur.core.turns import Turn

Spoken = tuple[dict[str, Any], Event]  # a turn, and the event that it came from


def sessions(events: Sequence[Event]) -> Iterator[list[Spoken]]:
    """The turns of each session in which the user spoke, with secrets hidden."""
    starts = [0, *(index + 1 for index, event in enumerate(events) if isinstance(event, Restarted | SessionStarted))]
    for start, stop in zip(starts, [*starts[1:], len(events) + 1], strict=True):
        spoken = _spoken(_standing(events[start : stop - 1]))
        if any(turn["speaker"] == "user" for turn, _ in spoken):
            yield spoken


def _standing(events: Sequence[Event]) -> list[Event]:
    """The component reads only a session's latest events, so go back through it a stretch at a time."""
    positions = {id(event): index for index, event in enumerate(events)}
    standing: list[Event] = []
    while stretch := standing_events(_tracker(events)):
        standing[:0] = stretch
        events = events[: positions[id(stretch[0])]]
    return standing


def _spoken(events: Sequence[Event]) -> list[Spoken]:
    turns, sources = [], []
    secrets: set[str] = set()
    so_far = _tracker([], events)
    for event in events:
        # Without its record, a message reads as it was typed and not as it was rewritten.
        so_far.events.append(UserUttered(event.text) if _is_typed(event) else event)
        if _is_typed(event):
            history = read_history(so_far, ())
            secrets |= history.secrets
            turns.append(history.turns[-1])
            sources.append(event)
        elif isinstance(event, BotUttered) and (text := spoken_text(event)):
            turns.append(Turn("bot", text))
            sources.append(event)
    found = Secrets(turns, secrets | read_history(so_far, ()).secrets)
    hidden = map(found.hidden, range(len(turns)))
    return [({"speaker": turn.speaker, "text": turn.text}, event) for turn, event in zip(hidden, sources, strict=True)]


def _is_typed(event: Event) -> bool:
    return isinstance(event, UserUttered) and bool(event.text) and not event.metadata.get(IS_EXTERNAL)


def _tracker(events: Sequence[Event], slots_from: Sequence[Event] = ()) -> DialogueStateTracker:
    """A tracker that only holds events, so that no domain is needed."""
    names = {event.key for event in slots_from if isinstance(event, SlotSet)}
    tracker = DialogueStateTracker("", [AnySlot(name, mappings=[]) for name in names])
    tracker.events.extend(events)
    return tracker
