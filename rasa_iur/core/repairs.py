"""Mend the kinds of rewrite that the models get wrong in a regular way."""

from collections.abc import Sequence

import regex

from rasa_iur.core.edits import Edit
from rasa_iur.core.lexicon import POINTERS, is_content
from rasa_iur.core.sources import Sources
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import has_digit, keys_of, split_words

_ASKS_FOR_KINDS = regex.compile(
    r"(?i)\b(?:what|which) (?:\w+ ){0,2}(?:types?|kinds?|sorts?|forms?|methods?|options?|brands?)(?: of(?: \w+){1,2})? "
    r"(?<verb>(?:do|does|can|will) (?:you|u|i|we|they) \w+(?: (?:with|in|to|by|for|on)(?=\W*$))?)(?<rest>[\w ]*)\W*$"
)
_PREPOSITION = r"(?:in|on|at|for|to|from|with|by|if|when|during|after|before|abroad|online)\b"
_NAMES_ONE = regex.compile(rf"(?i)^\W*(?:(?:and )?(?:what|how) about|and) (?!{_PREPOSITION})(?<kind>\w[\w '’-]*)\W*$")
_NUMBERED_THING = regex.compile(r"(?i)^(?:(?:an?|the|my) )?(?<noun>(?:\p{L}+ )*?\p{L}+) #?(?=\S*\d{3})\S+$")


def instance_question(message: str, history: Sequence[Turn]) -> str | None:
    """After "what payment types do you accept", "what about cheques" asks whether they are one of those."""
    earlier = next((turn.text for turn in reversed(history) if turn.speaker == "user"), "")
    question, named = _ASKS_FOR_KINDS.search(earlier), _NAMES_ONE.search(message)
    if not question or not named or any(key in POINTERS | {"it"} for key in keys_of(named["kind"])):
        return None
    return f"{question['verb']} {named['kind']}{question['rest']}"


def with_whole_name(message: str, edit: Edit, sources: Sources) -> Edit:
    """A name that always comes with its number, as "Aria 5" does, is not cut short of it."""
    words = split_words(edit.text)
    number = sources.number_after(words[-1]) if words else None
    if not number or has_digit(message):
        return edit
    end = words[-1].end
    return edit._replace(text=f"{edit.text[:end]} {number}{edit.text[end:]}")


def without_borrowed_id(message: str, edit: Edit) -> Edit:
    """In "one for the projector too", the user wants a new ticket, so the old ticket's number must not come along."""
    replaced, before = keys_of(message[edit.start : edit.end]), keys_of(message[: edit.start])[-2:]
    thing = _NUMBERED_THING.search(edit.text)
    if not thing or not thing["noun"].islower() or replaced not in (["one"], ["another"], ["another", "one"]):
        return edit
    if not POINTERS.isdisjoint(before) or "which" in before or not is_content(thing["noun"]):
        return edit
    if replaced[0] == "another":
        article = f"{message[edit.start : edit.start + len('another')]} "
    else:
        article = "" if {"a", "an", "another"} & set(before) else "an " if thing["noun"][0] in "aeiou" else "a "
    return edit._replace(text=article + thing["noun"])
