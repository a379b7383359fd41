"""The Python API."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_iur.core.gate import GatedModel
from rasa_iur.core.pipeline import Pipeline
from rasa_iur.core.result import Result
from rasa_iur.core.settings import Settings
from rasa_iur.core.turns import Turn
from rasa_iur.models.converted import ConvertedModel
from rasa_iur.models.folder import DEFAULT_MODEL
from rasa_iur.runtime.loading import load_model
from rasa_iur.runtime.threads import default_threads


class Rewriter:
    """Makes follow-up messages stand alone. It keeps no state, so one instance serves any number of conversations.

    Args:
        model: "small", "base", "large", or the path of a model folder.
        settings: How messages are tracked and rewritten.
        bases: A folder that holds the Flan-T5 bases, for machines that cannot reach the hub.
        threads: How many cores one message may use. The default is those available, up to four.
    """

    def __init__(
        self,
        model: str | Path | ConvertedModel = DEFAULT_MODEL,
        settings: Settings | None = None,
        *,
        bases: str | Path | None = None,
        threads: int | None = None,
    ) -> None:
        converted = model if isinstance(model, ConvertedModel) else ConvertedModel.prepare(model, bases)
        threads = threads or default_threads()
        tracker = load_model(converted.tracker, threads) if converted.tracker else None
        rewriter, settings = load_model(converted.rewriter, threads), settings or Settings()
        if converted.gate:
            rewriter = GatedModel(load_model(converted.gate, threads), rewriter)
        # Without key phrases there is nothing to choose turns by.
        settings = settings if tracker else replace(settings, window="recent")
        self.pipeline = Pipeline(tracker, rewriter, converted.identity.language, settings)

    def rewrite(
        self,
        message: str | Turn,
        history: Sequence[Turn] = (),
        *,
        secrets: Iterable[str] = (),
        time_budget_ms: float | None = None,
    ) -> Result:
        """Rewrite one message.

        Args:
            message: What the user typed.
            history: The turns before it, oldest first. Append each result's `turn`, so that tracking carries on.
            secrets: Values that no phrase or rewrite may hold, besides those that are recognised by default.
            time_budget_ms: Past this time the message is kept as typed.
        """
        turn = message if isinstance(message, Turn) else Turn("user", message)
        return self.pipeline.run(turn, history, secrets, time_budget_ms)
