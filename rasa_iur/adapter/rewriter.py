"""The first component of the pipeline."""

import os
from dataclasses import replace
from typing import Any, Optional

from rasa.constants import ENV_SANIC_WORKERS
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_iur.adapter import story_bridge
from rasa_iur.adapter.component import CheckedComponent
from rasa_iur.adapter.faults import log_exception, log_kept, logger
from rasa_iur.adapter.forms import OpenQuestion
from rasa_iur.adapter.handover import HANDOVER_KEY, Handover
from rasa_iur.adapter.history import read_history
from rasa_iur.adapter.options import Options, mode_override
from rasa_iur.adapter.project_checks import check_pipeline
from rasa_iur.adapter.trained_model import find_recorded_model
from rasa_iur.core.result import Reason, Result
from rasa_iur.core.turns import Turn
from rasa_iur.models.converted import ConvertedModel, ModelIdentity
from rasa_iur.rewriter import Rewriter
from rasa_iur.runtime.threads import default_threads

_SHELL_CHANNEL = "cmdline"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class UtteranceRewriter(CheckedComponent):
    """Tracks key phrases, and sends a follow-up's standalone rewrite through the pipeline beside the typed text."""

    _options = Options(mode="off")
    _rewriter: Rewriter | None = None

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return Options.defaults()

    @classmethod
    def prepare_model(cls, config: dict[str, Any]) -> ModelIdentity:
        options = Options.read(config)
        return ConvertedModel.prepare(options.model, options.bases).identity

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "UtteranceRewriter":
        component = cls(config, model_storage, resource)
        if not execution_context.is_finetuning:
            try:
                component._start(execution_context)
            except Exception as error:  # if `load` raised, the server would stay up and ignore every message
                logger.critical("rasa-iur cannot start, so every message will pass through as typed. %s", error)
        return component

    def _start(self, context: ExecutionContext) -> None:
        check_pipeline(context.graph_schema)
        self._options = options = Options.read(self._config | mode_override())
        story_bridge.install()
        if options.mode == "off":
            return
        with self._storage.read_from(self._resource) as folder:
            model = find_recorded_model(folder, options)
        workers = os.environ.get(ENV_SANIC_WORKERS, "")
        threads = options.threads or default_threads(int(workers) if workers.isdecimal() else 1)
        self._rewriter = Rewriter(model, options.settings, threads=threads)

    # Rasa reads these annotations, and only understands `Optional`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        if self._options.mode == "off" or tracker is None:
            return messages
        versions = []
        for message in messages:
            text = message.get(TEXT) or ""
            try:
                handover = self._handover(text, tracker)
            except Exception as error:  # if `process` raised, the turn would be lost
                log_exception(error)
                handover = Handover(Result(text, reason=Reason.ERROR, tracked=False), self._options)
            versions.append(message)
            if handover.result.edits:
                data = {**message.data, TEXT: handover.result.rewrite}
                versions.append(Message(data, set(message.output_properties), message.time))
            message.set(HANDOVER_KEY, handover)
        return versions

    def _handover(self, text: str, tracker: DialogueStateTracker) -> Handover:
        options = self._options
        if self._rewriter is None:
            log_kept("the model did not load, as logged at start-up")
            return Handover(Result(text, reason=Reason.ERROR, tracked=False), options)
        history = read_history(tracker, options.secret_slots)
        result = self._rewriter.rewrite(
            Turn("user", text, secret=history.awaits_secret),
            history.turns,
            secrets=history.secrets,
            time_budget_ms=None if story_bridge.is_replaying() else options.time_budget_ms,
        )
        if result.reason is Reason.TIMEOUT:
            log_kept(f"it took longer than time_budget_ms ({options.time_budget_ms})")
        if history.is_click(text):
            result = replace(result.kept(Reason.PAYLOAD), proposal=None)
        elif result.edits and tracker.is_paused():  # a human has taken over, whose words the tracker may lack
            result = result.kept(Reason.PAUSED)
        self._fill_slot(tracker, list(result.phrases) if options.mode == "on" else [])
        in_shell = options.show_in_shell and tracker.get_latest_input_channel() == _SHELL_CHANNEL
        return Handover(result, options, OpenQuestion.of(tracker), in_shell)

    def _fill_slot(self, tracker: DialogueStateTracker, phrases: list[str]) -> None:
        """Only a change is written, since every session start copies every earlier `SlotSet`."""
        name = self._options.slot
        if tracker.events and name in tracker.slots and (tracker.get_slot(name) or []) != phrases:
            tracker.update(SlotSet(name, phrases))
