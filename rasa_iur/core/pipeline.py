"""One message's way through tracking, DCI, rewriting and the guards."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rasa_iur.core import prompts
from rasa_iur.core.alignment import find_edits
from rasa_iur.core.answers import answers_in_free_text
from rasa_iur.core.context import Context, context_for, wide_context_for
from rasa_iur.core.guards import objection
from rasa_iur.core.language import in_other_language
from rasa_iur.core.lexicon import is_content
from rasa_iur.core.model import Answer, Request, TextModel
from rasa_iur.core.picks import corrected_pick, is_evident_pick
from rasa_iur.core.repairs import instance_question, with_whole_name, without_borrowed_id
from rasa_iur.core.result import Reason, Result
from rasa_iur.core.secrets import Secrets
from rasa_iur.core.settings import Settings
from rasa_iur.core.small_talk import is_small_talk
from rasa_iur.core.sources import Sources
from rasa_iur.core.tracking import last_tracked, track
from rasa_iur.core.turns import MAX_HISTORY_TURNS, Turn, is_payload
from rasa_iur.core.words import keys_of, units_of

MAX_MESSAGE_CHARACTERS = 1_000
MAX_MESSAGE_WORDS = 60  # the models were not trained on more
MAX_TURN_CHARACTERS = 20_000
_READ_CHARACTERS = 1_000  # of each end of an earlier turn
_SURE = 0.6  # a rewrite that is less probable gets a second look, if the window left turns out


@dataclass(frozen=True)
class Pipeline:
    tracker: TextModel | None
    rewriter: TextModel
    language: str
    settings: Settings

    def run(
        self, message: Turn, history: Sequence[Turn], secrets: Iterable[str] = (), budget_ms: float | None = None
    ) -> Result:
        deadline = time.monotonic() + (float("inf") if budget_ms is None else budget_ms / 1000)
        recent = history[-MAX_HISTORY_TURNS:]
        readable, holds_secret = readable_history(recent, message, secrets)
        result = Result(message.text, phrases=last_tracked(readable)[0], tracked=False)
        if reason := _refusal(message.text, recent):
            return result.kept(reason)
        if not readable:
            return Result(message.text, reason=Reason.FIRST_MESSAGE)
        try:
            result = Result(message.text, phrases=track(self.tracker, readable, self.settings, deadline))
            return result.kept(Reason.SECRET) if holds_secret else self.rewrite(result, readable, deadline)
        except TimeoutError:
            return result.kept(Reason.TIMEOUT)

    def rewrite(self, result: Result, history: Sequence[Turn], deadline: float = float("inf")) -> Result:
        """Rewrite `result.message` with `result.phrases`."""
        message, settings = result.message, self.settings
        if reason := _needs_no_model(message, history):
            return result.kept(reason)
        context = context_for(message, history, result.phrases, settings)
        threshold = 1.0 if (is_pick := is_evident_pick(message, history)) else settings.keep_threshold
        request = Request(context.prompt, [prompts.as_text(message)], settings.beams, threshold, deadline)
        answer = self._ask(request, is_pick)
        result = replace(result, keep_probability=answer.empty_probability)
        if settings.window == "fill" and len(context.window) < len(history) and _needs_more(answer, context, message):
            context = wide_context_for(message, history, result.phrases, settings)
            answer = self._ask(replace(request, prompt=context.prompt, empty_threshold=1.0, draft=answer.text), is_pick)
        result = replace(result, recalled=context.recalled, window=context.window, confidence=answer.probability)
        return self._guarded(result, answer.text, history) if answer.text else result.kept(Reason.COMPLETE)

    def _guarded(self, result: Result, retyped: str, history: Sequence[Turn]) -> Result:
        message, window = result.message, result.window
        sources = Sources([*(turn.text for turn in reversed(window)), *result.phrases, *result.recalled, message])
        result = self._with_edits(result, retyped, sources)
        if in_other_language(message, history, self.language):
            return result.kept(Reason.OTHER_LANGUAGE)
        if result.edits and result.confidence < self.settings.min_confidence:
            return result.kept(Reason.LOW_CONFIDENCE)
        reason = objection(message, result.edits, sources, window)
        return result.kept(reason) if reason else result

    def _ask(self, request: Request, must_rewrite: bool) -> Answer:
        answer = self.rewriter.answer(request)
        if must_rewrite and answer.text:
            return Answer(answer.text, min(1.0, answer.probability / (1 - answer.empty_probability)))
        return answer

    def _with_edits(self, result: Result, retyped: str, sources: Sources) -> Result:
        """The model's edits, except where the right ones can be worked out."""
        message = result.message
        question = instance_question(message, result.window)
        found = find_edits(message, question or retyped, sources.respell, self.rewriter.can_write)
        edits = tuple(without_borrowed_id(message, with_whole_name(message, edit, sources)) for edit in found)
        picked = corrected_pick(message, edits, result.window, result.phrases)
        if picked == ():
            return replace(result, edits=edits, confidence=0.0)
        # What was worked out rests only on the model's verdict that the message needs a rewrite.
        confidence = 1 - (result.keep_probability or 0) if question or picked else result.confidence
        return replace(result, edits=picked or edits, confidence=confidence)


def _needs_more(answer: Answer, context: Context, message: str) -> bool:
    """Whether a rewrite is a guess: it is improbable, or it names something of which the window says nothing."""
    if not answer.text or answer.probability < _SURE:
        return bool(answer.text)
    read = {*keys_of(message), *(key for turn in context.window for key in turn.keys)}
    return any(is_content(key) and key not in read for key in keys_of(answer.text))


def readable_history(history: Sequence[Turn], message: Turn, secrets: Iterable[str] = ()) -> tuple[list[Turn], bool]:
    """The history as the models may read it, and whether the message itself holds a secret."""
    turns = [_shortened(turn) for turn in (*history, message)]
    found = Secrets(turns, secrets)
    spoken = [index for index, turn in enumerate(history) if turn.speaker == "bot" or not is_payload(turn.text)]
    return [found.hidden(index) for index in spoken], found.reveals(len(history))


def _shortened(turn: Turn) -> Turn:
    if len(turn.text) <= 2 * _READ_CHARACTERS:
        return turn
    # Each cut drops its half word, which could pass for a shorter number.
    head, tail = units_of(turn.text[:_READ_CHARACTERS])[:-1], units_of(turn.text[-_READ_CHARACTERS:])[1:]
    return replace(turn, text=f"{''.join(head).lstrip()} ... {''.join(tail).lstrip()}")


def _refusal(message: str, history: Sequence[Turn]) -> Reason | None:
    if is_payload(message):
        return Reason.PAYLOAD
    if len(message) > MAX_MESSAGE_CHARACTERS:
        return Reason.TOO_LONG
    if history and len(history[-1].text) > MAX_TURN_CHARACTERS:
        return Reason.HISTORY_TOO_LONG
    return None


def _needs_no_model(message: str, history: Sequence[Turn]) -> Reason | None:
    keys = keys_of(message)
    if not keys:
        return Reason.NO_WORDS
    if len(keys) > MAX_MESSAGE_WORDS:
        return Reason.TOO_LONG
    if is_small_talk(keys):
        return Reason.SMALL_TALK
    return Reason.FORM_ANSWER if answers_in_free_text(message, history) else None
