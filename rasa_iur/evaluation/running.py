"""Run dialogues through the models, for one variant or several at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from tqdm.contrib.concurrent import thread_map

from rasa_iur.core.model import Answer, Request, TextModel
from rasa_iur.core.pipeline import Pipeline
from rasa_iur.core.turns import Turn
from rasa_iur.data import Dialogue
from rasa_iur.evaluation.rows import Prediction, labelled, phrases_before
from rasa_iur.evaluation.variants import System, Variant

_REMEMBERED = 4_096


def predict(
    pipeline: Pipeline,
    dialogues: Sequence[Dialogue],
    variants: Mapping[str, Variant],
    raw: bool = False,
    lanes: int = 1,
) -> dict[str, list[Prediction]]:
    """Each variant's answer to each labelled message, with `lanes` dialogues under way at once."""
    tracker = pipeline.tracker and _Remembering(pipeline.tracker)
    pipeline = replace(pipeline, tracker=tracker, rewriter=_Remembering(pipeline.rewriter))

    def answers(dialogue: Dialogue) -> dict[str, list[Prediction]]:
        return {name: list(_replayed(System(pipeline, variant, raw), dialogue)) for name, variant in variants.items()}

    # The runtime releases the interpreter's lock, so threads keep every core busy on one copy of the weights.
    done = thread_map(answers, dialogues, max_workers=lanes, unit="dialogue", disable=None, delay=2)
    return {name: [prediction for each in done for prediction in each[name]] for name in variants}


def _replayed(system: System, dialogue: Dialogue) -> Iterator[Prediction]:
    """The system's own rewrites are the history. A user turn without a label is history as given."""
    history: list[Turn] = []
    last = max((index for _, index in labelled([dialogue])), default=-1)
    for index, turn in enumerate(dialogue["turns"][: last + 1]):
        if turn["speaker"] == "bot":
            history.append(Turn("bot", turn["text"]))
        elif "rewrite" not in turn:
            history.append(system.overhear(turn["text"], history).turn)
        else:
            result = system.rewrite(turn["text"], history, phrases_before(dialogue, index))
            history.append(result.turn)
            yield Prediction(
                result.rewrite, result.phrases if system.variant.tracks and system.pipeline.tracker else None
            )


class _Remembering:
    """Variants share most prompts, and so do a benchmark's rows, which are the beginnings of one conversation."""

    def __init__(self, model: TextModel) -> None:
        self._model = model
        self._answer = lru_cache(_REMEMBERED)(model.answer)

    def answer(self, request: Request) -> Answer:
        return self._answer(replace(request, openings=tuple(request.openings)))

    def can_write(self, word: str) -> bool:
        return self._model.can_write(word)
