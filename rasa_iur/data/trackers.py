"""Conversations exported from a tracker store: whole trackers, or the single events that `rasa export` writes."""

from collections import defaultdict
from collections.abc import Sequence

from rasa.shared.core.events import Event, UserUttered

from rasa_iur.adapter.record import RECORD_KEY
from rasa_iur.data.dialogue import Dialogue
from rasa_iur.data.files import Placed
from rasa_iur.data.sessions import sessions
from rasa_iur.errors import DataError


def exported_dialogues(values: Sequence[Placed]) -> list[Dialogue]:
    trackers: list[tuple[str, list[Event]]] = []
    single: dict[str, list[Event]] = defaultdict(list)
    for number, (value, place) in enumerate(values, start=1):
        if isinstance(value, dict) and isinstance(value.get("events"), list):
            events = [_event(event, f"{place}, event {n}") for n, event in enumerate(value["events"], start=1)]
            trackers.append((str(value.get("sender_id", number)), events))
        elif isinstance(value, dict) and "event" in value:
            single[str(value.get("sender_id", "default"))].append(_event(value, place))
        else:
            raise DataError(f'{place}: there is no list of "events". Export trackers with include_events=ALL.')
    return [dialogue for tracker in (*trackers, *single.items()) for dialogue in tracker_dialogues(*tracker)]


def tracker_dialogues(sender: str, events: Sequence[Event]) -> list[Dialogue]:
    """A predicted intent is not a label, so it stays off the turn."""
    dialogues = []
    for number, spoken in enumerate(sessions(events), start=1):
        for turn, event in spoken:
            if isinstance(event, UserUttered) and isinstance(record := event.parse_data.get(RECORD_KEY), dict):
                turn["record"] = record
        dialogues.append({"id": f"{sender}-{number}", "sender": sender, "turns": [turn for turn, _ in spoken]})
    return dialogues


def _event(value: object, place: str) -> Event:
    if not isinstance(value, dict) or not isinstance(value.get("event"), str):
        raise DataError(f'{place}: not a Rasa event, which has its kind in "event".')
    if not isinstance(value.get("text"), str | None):
        raise DataError(f'{place}: "text" is not a string.')
    try:
        return Event.from_parameters(value)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DataError(f"{place}: Rasa cannot read this {value['event']!r} event ({error}).") from error
