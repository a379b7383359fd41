"""A trained Rasa model whose rewriter can be switched off and retuned between messages.

This is the only file that reaches into a loaded graph.
"""

import os
import tarfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.engine.exceptions import GraphComponentException
from rasa.exceptions import ModelNotFound
from rasa.model import get_local_model
from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from rasa_iur.adapter.options import MODE_VARIABLE, Options
from rasa_iur.adapter.rewriter import UtteranceRewriter
from rasa_iur.audit.conversation import Parse
from rasa_iur.errors import ModelError

# A busy machine must not change the outcome. The report counts the messages that went over the bot's own budget.
_NO_BUDGET_MS = 600_000
_ENTITY_FIELDS = ("entity", "value", "start", "end", "role", "group", "extractor")


class Parsed(NamedTuple):
    data: dict[str, Any]
    ms: float

    @property
    def parse(self) -> Parse:
        intent = self.data["intent"]
        entities = ({key: found[key] for key in _ENTITY_FIELDS if key in found} for found in self.data["entities"])
        name = intent.get("full_retrieval_intent_name") or intent["name"]  # a numpy string, from some classifiers
        return Parse(name and str(name), round(float(intent["confidence"]), 4), tuple(entities))


class TrainedBot:
    def __init__(self, model: Path, keep_threshold: float | None = None) -> None:
        try:
            self.path = Path(get_local_model(str(model)))
            with mock.patch.dict(os.environ, {MODE_VARIABLE: "on"}):  # whatever mode it was trained in
                self.processor = Agent.load(self.path).processor
        except (ModelNotFound, RasaException, GraphComponentException, tarfile.TarError, EOFError) as error:
            raise ModelError(f"{error} Run `rasa train`, or name a trained Rasa model with --model.") from error
        self.domain = self.processor.domain
        components = (node._component for node in self.processor.graph_runner._instantiated_nodes.values())
        component = next((found for found in components if isinstance(found, UtteranceRewriter)), None)
        if component is None:
            raise ModelError(f"{self.path} was trained without rasa-iur. Run `rasa-iur init`, then `rasa train`.")
        if component._rewriter is None:
            raise ModelError(f"The rewriter of {self.path} did not start. Run `rasa-iur check` to see why.")
        self._component, self._rewriter = component, component._rewriter
        self.options: Options = component._options
        if keep_threshold is not None:
            self.options = replace(self.options, settings=replace(self.options.settings, keep_threshold=keep_threshold))

    @property
    def intents(self) -> list[str]:
        """None are known of a model that was trained without a domain."""
        return [] if set(self.domain.intents) <= set(DEFAULT_INTENTS) else list(self.domain.intents)

    async def parse(
        self, text: str, tracker: DialogueStateTracker | None = None, keep_threshold: float | None = None
    ) -> Parsed:
        """Run the whole NLU pipeline: with the plugin if there is a tracker, and else as if it were not there."""
        settings = self.options.settings
        if keep_threshold is not None:
            settings = replace(settings, keep_threshold=keep_threshold)
        self._rewriter.pipeline = replace(self._rewriter.pipeline, settings=settings)
        mode = "off" if tracker is None else "on"
        self._component._options = replace(self.options, mode=mode, time_budget_ms=_NO_BUDGET_MS)
        start = time.perf_counter()
        data = await self.processor.parse_message(UserMessage(text), tracker)
        return Parsed(data, 1000 * (time.perf_counter() - start))
