"""Context tracking: one model step adds, reserves and deletes key phrases."""

from collections.abc import Sequence

import regex

from rasa_iur.core import prompts
from rasa_iur.core.dci import mentions
from rasa_iur.core.lexicon import is_content
from rasa_iur.core.model import Request, TextModel
from rasa_iur.core.settings import Settings
from rasa_iur.core.sources import Sources
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import keys_of

MAX_PHRASES = 8
MAX_PHRASE_CHARACTERS = 80
_LIST_COMMA = regex.compile(r", (?:and |or )?(?:the|an?) ")


def last_tracked(history: Sequence[Turn]) -> tuple[tuple[str, ...], int]:
    """The latest phrases in the history, and the index of the first turn that they do not cover."""
    for index in reversed(range(len(history))):
        if (phrases := history[index].phrases) is not None:
            return tuple(phrases), index
    return (), 0


def track(model: TextModel | None, history: Sequence[Turn], settings: Settings, deadline: float) -> tuple[str, ...]:
    """The key phrases after the whole history, in one step however long that is. Only a model changes them."""
    before, first_new = last_tracked(history)
    if model is None:
        return before
    earlier, new = history[max(0, first_new - settings.gamma) : first_new], history[first_new:]
    prompt = prompts.tracker_prompt(before, earlier, new)
    answer = model.answer(Request(prompt, (prompts.ADD, prompts.DROP), settings.beams, deadline=deadline))
    added, dropped = prompts.parse_tracker_answer(answer.text)

    gone = {tuple(keys_of(phrase)) for phrase in dropped}
    phrases = {keys: phrase for phrase in before if (keys := tuple(keys_of(phrase))) not in gone}
    sources = Sources([*(turn.text for turn in reversed([*earlier, *new])), *before] if added else [])
    # The model sometimes runs two items of a list together.
    for phrase in (sources.respell(item) for text in added for item in _LIST_COMMA.split(text)):
        keys = tuple(keys_of(phrase))
        grounded = any(map(is_content, keys)) and sources.holds(phrase) and not sources.splices(phrase)
        if grounded and len(phrase) <= MAX_PHRASE_CHARACTERS:
            phrases.setdefault(keys, phrase)
    return _within_cap(list(phrases.values()), history, settings.delta)


def _within_cap(phrases: list[str], history: Sequence[Turn], delta: float) -> tuple[str, ...]:
    """Evict what has gone unmentioned longest, but never the main subject: the phrase with the most mentions."""
    if len(phrases) <= MAX_PHRASES:
        return tuple(phrases)
    found = {phrase: list(mentions(phrase, history, delta)) for phrase in phrases}
    subject = max(phrases, key=lambda phrase: len(found[phrase]))
    ranked = sorted(phrases, key=lambda phrase: (phrase == subject, found[phrase][:1]))
    return tuple(phrase for phrase in phrases if phrase in ranked[-MAX_PHRASES:])
