"""What the rewriter reads beside a message, in serving, training and evaluation alike."""

from collections.abc import Sequence
from typing import NamedTuple

from rasa_iur.core.dci import select_wide_window, select_window
from rasa_iur.core.prompts import WIDE_WINDOW_WORDS, rewriter_prompt
from rasa_iur.core.recall import dropped_phrases
from rasa_iur.core.settings import Settings
from rasa_iur.core.turns import Turn


class Context(NamedTuple):
    window: tuple[Turn, ...]
    recalled: tuple[str, ...]
    prompt: str


def context_for(message: str, history: Sequence[Turn], phrases: Sequence[str], settings: Settings) -> Context:
    window = select_window(history, phrases, settings.window, settings.delta, message)
    recalled = dropped_phrases(history, phrases, window) if settings.window == "fill" else ()
    return Context(tuple(window), recalled, rewriter_prompt([*recalled, *phrases], window, message))


def wide_context_for(message: str, history: Sequence[Turn], phrases: Sequence[str], settings: Settings) -> Context:
    """For a second look at a message that points far back, as "the salary thing" may."""
    ever = dict.fromkeys([*phrases, *(phrase for turn in history for phrase in turn.phrases or ())])
    window = select_wide_window(history, list(ever), settings.delta, message)
    recalled = dropped_phrases(history, phrases, window)
    return Context(tuple(window), recalled, rewriter_prompt([*recalled, *phrases], window, message, WIDE_WINDOW_WORDS))
