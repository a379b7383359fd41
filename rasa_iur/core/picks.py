"""Work out the picks that the model only guesses: counted from a list's end, or ranked by price or time."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from rasa_iur.core.edits import Edit, touching
from rasa_iur.core.lexicon import is_content
from rasa_iur.core.lists import clauses, listed_options, moments, prices
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import keys_of

_RANKS = {"second": 1, "2nd": 1, "next": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3, "one": 1, "two": 2, "three": 3}
_RANK = r"(?<rank>second|2nd|third|3rd|fourth|4th)"
_POINTER = regex.compile(
    rf"""(?ix)\b(?:the\s+)?(?:
        (?<from_end>(?:{_RANK}|(?<rank>next))[\s-]+(?:(?:to|from)[\s-]+(?:the\s+)?)?(?:last|end|bottom)
            | last[\s-]+but[\s-]+(?<rank>one|two|three) | (?<rank>one)\s+before\s+(?:the\s+)?last | penultimate)
      | (?:{_RANK}[\s-]+)?(?:
            (?<cheap>cheap(?:er|est)?|(?:least|less)\s+expensive|lowest[\s-]priced|most\s+affordable)
          | (?<dear>(?:(?:most|more)\s+)?expensive|dear(?:er|est)|prici(?:er|est)|highest[\s-]priced)
          | (?<early>earli(?:er|est)|soon(?:er|est))
          | (?<late>lat(?:er|est)))
    )(?:\s+(?:ones?|option|choice))?\b"""
)
_LEADING_NAME = regex.compile(r"^(?:the\s+)?[\p{Lu}\d][\w'’-]*(?:\s+[\p{Lu}\d][\w'’-]*)*(?=\s*[(:–—-]|\s+\p{Ll}|\W*$)")
_POSITION = r"(?:first|second|third|fourth|fifth|last|middle|former|latter|1st|2nd|3rd|4th|5th)"
_EVIDENT_PICK = regex.compile(
    rf"(?i)\bthe {_POSITION} (?:one|option)\b|^\W*(?:the )?{_POSITION}(?: one)?(?:,? (?:please|pls|thanks))?\W*$"
)


def is_evident_pick(message: str, history: Sequence[Turn]) -> bool:
    """Whether the message points by position into a list that the bot has just given, and names nothing on it."""
    pick, last = _EVIDENT_PICK.search(message), history[-1]
    if not pick or last.speaker != "bot" or len(listed_options(last.text)) < 2:
        return False
    # After "first or second class?", "first" is a value.
    return not any(regex.fullmatch(_POSITION, key) and key in last.keys for key in keys_of(pick[0]))


class _Choice(NamedTuple):
    option: str
    rivals: list[str]


def corrected_pick(
    message: str, edits: Sequence[Edit], window: Sequence[Turn], phrases: Sequence[str]
) -> tuple[Edit, ...] | None:
    """Edits that name the right option, if the model resolved such a pointer and got it wrong.

    They are empty if the right option cannot be named, and None if the model's edits stand.
    """
    pointer = _POINTER.search(message)
    touched = touching(pointer.span(), edits) if pointer else []
    guess = {key for edit in touched for key in keys_of(edit.text) if is_content(key)}
    lists = (turn for turn in reversed(window) if turn.speaker == "bot" and guess & set(turn.keys))
    choice = pointer and next(filter(None, (_choose(pointer, turn.text) for turn in lists)), None)
    if not pointer or not choice:
        return None
    own, rivals = set(keys_of(choice.option)), set(keys_of(" ".join(choice.rivals)))
    start, end = min(pointer.start(), touched[0].start), max(pointer.end(), touched[-1].end)
    left_over = keys_of(message[touched[-1].end : end])
    names_it = bool(guess & (own - rivals))
    if len(guess - own - rivals) > 1:  # the edit restates a request as well, which a bare name cannot replace
        return None if names_it else ()
    if names_it and not guess & (rivals - own) and not left_over:
        return None
    name = _name(choice.option, phrases, rivals)
    others = [edit for edit in edits if edit not in touched]
    return tuple(sorted([*others, Edit(start, end, name)])) if name else ()


def _choose(pointer: regex.Match[str], text: str) -> _Choice | None:
    if pointer["from_end"]:
        options = listed_options(text)
        order = list(range(len(options)))[::-1]
    else:
        options = clauses(text)
        figures = (prices if pointer["cheap"] or pointer["dear"] else moments)(options)
        order = sorted(figures, key=figures.__getitem__, reverse=bool(pointer["dear"] or pointer["late"]))
    rank = _RANKS[pointer["rank"].lower()] if pointer["rank"] else int(bool(pointer["from_end"]))
    if len(order) <= max(1, rank):
        return None
    return _Choice(options[order[rank]], [options[index] for index in order if index != order[rank]])


def _name(option: str, phrases: Sequence[str], rivals: set[str]) -> str | None:
    """The option's key phrase or, failing that, the name that it starts with."""
    distinct = [phrase for phrase in phrases if not rivals.issuperset(keys_of(phrase))]
    found = [regex.search(rf"(?i)(?<!\w)(?:the )?{regex.escape(phrase)}(?!\w)", option) for phrase in distinct]
    matches = [match for match in found if match] or list(_LEADING_NAME.finditer(option))
    return regex.sub("^The ", "the ", min(matches, key=lambda match: match.start())[0]) if matches else None
