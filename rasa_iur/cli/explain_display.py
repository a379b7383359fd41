"""A conversation in the terminal, with notes under each user message."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from termcolor import colored, cprint

from rasa_iur.audit.conversation import Message
from rasa_iur.audit.masking import Mask
from rasa_iur.audit.records import recorded_conversation, was_secret
from rasa_iur.audit.wording import REASONS, segments
from rasa_iur.cli.terminal import as_text
from rasa_iur.core.context import context_for, wide_context_for
from rasa_iur.core.dci import latest_mention
from rasa_iur.core.pipeline import readable_history
from rasa_iur.core.result import Reason, Result
from rasa_iur.core.settings import Settings
from rasa_iur.core.turns import MAX_HISTORY_TURNS, Turn, is_payload
from rasa_iur.data import Dialogue
from rasa_iur.replay import replay
from rasa_iur.rewriter import Rewriter

# The brackets carry the edit where there is no colour.
_EDIT = {"removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green"), "same": ("{}", None)}
_CONTEXTS = context_for, wide_context_for


class _Step(NamedTuple):
    result: Result
    ms: float
    window: list[int]  # turn numbers
    tags: dict[str, int]  # of each phrase, the number of the turn that mentioned it last


class Transcript:
    def __init__(self, settings: Settings) -> None:
        self.history: list[Turn] = []
        self._settings = settings
        self._typed: list[Turn] = []
        self._steps: dict[int, _Step] = {}

    def add_reply(self, text: str) -> None:
        self.history.append(Turn("bot", text))
        self._typed.append(self.history[-1])

    def add_message(self, result: Result, ms: float, secret: bool = False) -> None:
        self._typed.append(Turn("user", result.message, secret=secret))
        self._steps[len(self.history)] = _Step(result, ms, *self._dci(result))
        self.history.append(result.turn)

    def texts(self) -> list[str]:
        mask = self._mask()
        return [as_text(mask.turn(index)) for index in range(len(self._typed))]

    def notes(self) -> dict[int, list[str]]:
        mask, notes = self._mask(), {}
        before: tuple[str, ...] = ()
        for index, step in self._steps.items():
            shown = step._replace(result=mask.result(index, step.result))
            notes[index], before = [_note(*row) for row in _rows(shown, before)], shown.result.phrases
        return notes

    def _mask(self) -> Mask:
        return Mask(self._typed, [step.result for step in self._steps.values()])

    def _dci(self, result: Result) -> tuple[list[int], dict[str, int]]:
        """A result holds its window's turns but not their places, so DCI is run again on the same history."""
        recent, settings = list(enumerate(self.history, start=1))[-MAX_HISTORY_TURNS:], self._settings
        readable, _ = readable_history([turn for _, turn in recent], self._typed[-1])
        numbers = [number for number, turn in recent if turn.speaker == "bot" or not is_payload(turn.text)]
        contexts = (select(result.message, readable, result.phrases, settings) for select in _CONTEXTS)
        window = next((context.window for context in contexts if context.window == result.window), ())
        read = [number for number, turn in zip(numbers, readable, strict=True) if any(turn is t for t in window)]
        tags = {phrase: latest_mention(phrase, readable, settings.delta) for phrase in result.phrases}
        return read, {phrase: numbers[tag] for phrase, tag in tags.items() if tag is not None}


def turn_label(index: int, speaker: str) -> str:
    return f"{index + 1:3} {speaker + ':':5} "


def print_dialogue(rewriter: Rewriter, dialogue: Dialogue) -> None:
    transcript, replayed = Transcript(rewriter.pipeline.settings), replay(rewriter, dialogue)
    for turn in dialogue["turns"]:
        if turn["speaker"] == "bot":
            transcript.add_reply(turn["text"])
        else:
            _, result, ms = next(replayed)
            transcript.add_message(result, ms, was_secret(turn))
    notes, stored = transcript.notes(), recorded_conversation(dialogue).turns
    cprint(f"Conversation {as_text(dialogue['id'])}", attrs=["bold", "underline"])
    for index, (turn, text) in enumerate(zip(dialogue["turns"], transcript.texts(), strict=True)):
        cprint(turn_label(index, turn["speaker"]) + text, attrs=["bold"] if index in notes else [])
        for note in notes.get(index, ()):
            print(note)
        if turn.get("record") and isinstance(message := stored[index], Message):
            print(_note("recorded", _recorded(message)))
    print(flush=True)


def _note(name: str, text: str) -> str:
    return f"{'':10}{colored(name.ljust(8), attrs=['dark'])} {text}"


def _rows(step: _Step, before: Sequence[str]) -> Iterator[tuple[str, str]]:
    result = step.result
    held = [
        colored(("+ " if phrase not in before else "") + as_text(phrase), None if phrase in before else "green")
        + (f" (turn {step.tags[phrase]})" if phrase in step.tags else "")
        for phrase in result.phrases
    ]
    dropped = [colored(f"- {as_text(phrase)}", "red") for phrase in before if phrase not in result.phrases]
    if held or dropped:
        yield "phrases", ", ".join(held + dropped)
    if step.window:
        yield "window", f"{'turn' if len(step.window) == 1 else 'turns'} {_ranges(step.window)}"
    if result.edits:
        yield (
            "edit",
            "".join(colored(_EDIT[kind][0].format(as_text(t)), _EDIT[kind][1]) for kind, t in segments(result)),
        )
        yield "rewrite", as_text(result.rewrite)
    if result.reason:
        yield "kept", colored(_why(result.reason), "yellow" if result.proposal else None)
    if result.proposal:
        yield "not used", as_text(result.proposal)
    if result.keep_probability is not None:
        odds = f"confidence {result.confidence:.2f}, keep probability {result.keep_probability:.4f}"
        yield "model", f"{odds}, {step.ms:.0f} ms"


def _why(reason: Reason) -> str:
    return f"{REASONS.get(reason, 'a guard objected')} ({reason})"


def _recorded(message: Message) -> str:
    """What the bot did at the time, where the guards that need NLU had their say too."""
    if reason := message.result.reason:
        return as_text(f"kept, as {_why(reason)}; intent {message.typed.intent}")
    return as_text(f"{message.result.rewrite}; intent {message.final.intent}, as typed {message.typed.intent}")


def _ranges(numbers: Sequence[int]) -> str:
    """[1, 2, 3, 7] is "1-3, 7"."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
