"""Read a Rasa tracker as the core's turns."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, cast

from rasa.shared.core.constants import IS_EXTERNAL, REQUESTED_SLOT
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    ActiveLoop,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_iur.adapter.bot_messages import spoken_text, titles_by_payload
from rasa_iur.adapter.record import recorded_turn
from rasa_iur.core.turns import MAX_HISTORY_TURNS, Turn

_MAX_EVENTS = 2_000
_SECRET_SLOT = re.compile(
    r"(?i)(?:^|[_-])(?:pin(?:_?(?:code|number))?|password|passcode|passphrase|cvv2?|cvc|otp|ssn|secret"
    r"|(?:card|cc)_?(?:number|num|no)|(?:security|verification)_?code)$"
)
_SHORTEST_SECRET = 3


@dataclass
class History:
    turns: list[Turn] = field(default_factory=list)
    secrets: set[str] = field(default_factory=set)
    titles: dict[str, str] = field(default_factory=dict)  # of everything that can be clicked, by payload
    awaits_secret: bool = False

    def is_click(self, text: str) -> bool:
        return self.titles.get(text, text).lower() != text.lower()


def read_history(tracker: DialogueStateTracker, secret_slots: Collection[str]) -> History:
    """The latest turns of the current session. The cost does not grow with the conversation."""
    history = History()
    secret = {name for name in tracker.slots if name in secret_slots or _SECRET_SLOT.search(name)}
    for event in standing_events(tracker):
        if isinstance(event, BotUttered):
            history.titles.update(titles_by_payload(event))
            if text := spoken_text(event):
                history.turns.append(Turn("bot", text))
        elif isinstance(event, UserUttered) and event.text and not event.metadata.get(IS_EXTERNAL):
            text = history.titles[event.text] if history.is_click(event.text) else event.text
            history.turns.append(recorded_turn(text, cast(dict[str, Any], event.parse_data), history.awaits_secret))
            # A plain word that was once a button's payload is only a click while that button is on offer.
            history.titles = {payload: title for payload, title in history.titles.items() if payload.startswith("/")}
        elif isinstance(event, ActiveLoop) and event.name is None:
            history.awaits_secret = False
        elif isinstance(event, SlotSet) and event.key == REQUESTED_SLOT:
            history.awaits_secret = isinstance(event.value, str) and event.value in secret
        elif isinstance(event, SlotSet) and event.key in secret:
            history.secrets.update(_secret_values(event.value))
    for name in secret:
        history.secrets.update(_secret_values(tracker.get_slot(name)))
    return history


def _secret_values(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    texts = [str(item).removesuffix(".0") for item in values if type(item) in (str, int, float)]
    return [text for text in texts if len(text) >= _SHORTEST_SECRET]


def standing_events(tracker: DialogueStateTracker) -> list[Event]:
    """The session's latest events that no rewind took back, oldest first.

    `tracker.applied_events()` will not do: it reads the whole conversation, and drops the answers given to a form.
    """
    standing: list[Event] = []
    undoing: list[type[Event]] = []
    turns = 0
    for event in islice(reversed(tracker.events), _MAX_EVENTS):
        if isinstance(event, Restarted | SessionStarted) or turns > MAX_HISTORY_TURNS:
            break
        if isinstance(event, UserUtteranceReverted):
            undoing.append(UserUttered)
        elif isinstance(event, ActionReverted):
            undoing.append(ActionExecuted)
        elif not undoing:
            standing.append(event)
            turns += isinstance(event, UserUttered | BotUttered)
        elif isinstance(event, undoing[-1]):
            undoing.pop()
    return standing[::-1]
