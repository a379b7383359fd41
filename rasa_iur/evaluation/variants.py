"""The pipeline with a part of the method taken out, or with its guards off."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace

from rasa_iur.core import prompts
from rasa_iur.core.context import context_for
from rasa_iur.core.dci import select_window
from rasa_iur.core.edits import Edit
from rasa_iur.core.model import Request
from rasa_iur.core.pipeline import Pipeline
from rasa_iur.core.result import Result
from rasa_iur.core.tracking import track
from rasa_iur.core.turns import MAX_HISTORY_TURNS, Turn

Step = Callable[[Result, Sequence[Turn]], Result]


@dataclass(frozen=True)
class Variant:
    """What the rewriter gets.

    Attributes:
        ct: Whether it reads the key phrases. If not, they still choose its turns, as in the paper.
        dci: Whether the phrases choose its turns. If not, it reads the latest ones.
        gold_phrases: Whether the phrases are the labels, not the tracker's.
    """

    ct: bool = True
    dci: bool = True
    gold_phrases: bool = False

    @property
    def tracks(self) -> bool:
        return (self.ct or self.dci) and not self.gold_phrases


ABLATIONS = {
    "full": Variant(),
    "without_ct": Variant(ct=False),
    "without_dci": Variant(dci=False),
    "neither": Variant(ct=False, dci=False),
    "gold_phrases": Variant(gold_phrases=True),
}


@dataclass(frozen=True)
class System:
    """A pipeline as one variant. `raw` takes the model's text as it is, for every message."""

    pipeline: Pipeline
    variant: Variant = ABLATIONS["full"]
    raw: bool = False

    def rewrite(self, message: str, history: Sequence[Turn], gold_phrases: Sequence[str] | None = None) -> Result:
        if self.variant.gold_phrases and history:
            history = [*history[:-1], replace(history[-1], phrases=tuple(gold_phrases or ()))]
        return self._run(message, history, self._rewritten)

    def overhear(self, message: str, history: Sequence[Turn]) -> Result:
        """Track up to a message that is only history, without calling the rewriter."""
        return self._run(message, history, lambda result, _: result)

    def _run(self, message: str, history: Sequence[Turn], step: Step) -> Result:
        parts = {field.name: getattr(self.pipeline, field.name) for field in fields(Pipeline)}
        pipeline = _WithStep(**parts, step=step)
        if not self.variant.tracks:
            pipeline = replace(pipeline, tracker=None)
        if not self.raw:
            return pipeline.run(Turn("user", message), history)
        recent = history[-MAX_HISTORY_TURNS:]
        phrases = track(pipeline.tracker, recent, pipeline.settings, float("inf")) if recent else ()
        return step(Result(message, phrases=phrases), recent)

    def _rewritten(self, tracked: Result, history: Sequence[Turn]) -> Result:
        settings, shown = self.pipeline.settings, tracked
        if not self.variant.ct:
            shown = replace(tracked, phrases=())
        if self.variant.dci and not self.variant.ct:
            # A chosen window fits the prompt, so "recent" then takes all of it.
            history = select_window(history, tracked.phrases, settings.window, settings.delta, tracked.message)
        if not (self.variant.ct and self.variant.dci):
            settings = replace(settings, window="recent")
        pipeline = replace(self.pipeline, settings=settings)
        result = _unguarded(pipeline, shown, history) if self.raw else pipeline.rewrite(shown, history)
        return replace(result, phrases=tracked.phrases)


def _unguarded(pipeline: Pipeline, result: Result, history: Sequence[Turn]) -> Result:
    message, settings = result.message, pipeline.settings
    prompt = context_for(message, history, result.phrases, settings).prompt
    answer = pipeline.rewriter.answer(
        Request(prompt, [prompts.as_text(message)], settings.beams, settings.keep_threshold)
    )
    return replace(result, edits=(Edit(0, len(message), answer.text),) if answer.text else ())


@dataclass(frozen=True, kw_only=True)
class _WithStep(Pipeline):
    """The served pipeline up to and including tracking, then another step in place of its rewriting."""

    step: Step

    def rewrite(self, result: Result, history: Sequence[Turn], deadline: float = float("inf")) -> Result:
        return self.step(result, history)
