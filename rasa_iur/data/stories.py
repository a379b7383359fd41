"""Rasa test stories as dialogues, with the bot's text from the project's responses."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.shared.core.domain import KEY_E2E_ACTIONS, Domain
from rasa.shared.core.events import ActionExecuted, Event, UserUttered
from rasa.shared.core.generator import TrainingDataGenerator
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.exceptions import RasaException
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_iur.adapter.story_replay import ParseData, StoryReplay
from rasa_iur.data.dialogue import Dialogue
from rasa_iur.data.sessions import sessions
from rasa_iur.errors import DataError

_DOMAINS = ("domain.yml", "domain.yaml", "domain")


def story_dialogues(text: str, path: Path, domain_path: Path | None) -> list[Dialogue]:
    try:
        domain = _domain(domain_path or _nearest_domain(path))
        steps = YAMLStoryReader(domain, str(path)).read_from_string(text)
        said = {event.action_text for step in steps for event in step.events if isinstance(event, ActionExecuted)}
        domain = domain.merge(Domain.from_dict({KEY_E2E_ACTIONS: sorted(filter(None, said))}))
        # The generator joins stories at their checkpoints.
        stories = TrainingDataGenerator(
            StoryGraph(steps), domain, remove_duplicates=False, use_story_concatenation=False, augmentation_factor=0
        ).generate_story_trackers()
        return [dialogue for story in stories for dialogue in _dialogues(story, domain)]
    except RasaException as error:
        raise DataError(f"Rasa cannot read the stories in {path}, or their domain: {error}") from error


def _nearest_domain(path: Path) -> Path:
    for folder in path.resolve().parents:
        if found := [folder / name for name in _DOMAINS if (folder / name).exists()]:
            return found[0]
    raise DataError(f"{path}: stories take the bot's text from domain.yml, which is not in their folder or above it.")


def _domain(path: Path) -> Domain:
    """The responses of retrieval intents may lie with the training data."""
    data = path.parent / "data"
    Domain.load(path)  # the importer only warns of a domain that it cannot read
    return TrainingDataImporter.load_from_dict(None, None, str(path), [str(data)] if data.is_dir() else []).get_domain()


def _dialogues(story: DialogueStateTracker, domain: Domain) -> list[Dialogue]:
    reader = _AsAnnotated(domain, list(story.events))
    asyncio.run(StoryReplay(reader, slot="").parse(list(story.events)))
    dialogues = []
    for spoken in sessions(list(reader.played.events) if reader.played else []):
        for turn, event in spoken:
            if isinstance(event, UserUttered) and (intent := event.full_retrieval_intent_name or event.intent_name):
                turn["intent"] = intent
        dialogues.append({"id": story.sender_id, "turns": [turn for turn, _ in spoken]})
    return dialogues


class _AsAnnotated:
    """Takes the place of a trained model in a replay: each message gets the parse that the story gives it."""

    def __init__(self, domain: Domain, events: Sequence[Event]) -> None:
        self.domain = domain
        self.played: DialogueStateTracker | None = None
        self._steps = (event for event in events if isinstance(event, UserUttered) and event.text)

    async def parse_message(self, message: UserMessage, tracker: DialogueStateTracker) -> ParseData:
        self.played, step = tracker, next(self._steps)
        selected: dict[str, Any] = {}
        if step.full_retrieval_intent_name:
            selected["default"] = {"response": {"utter_action": f"utter_{step.full_retrieval_intent_name}"}}
        return {**step.parse_data, "response_selector": selected}
