"""Check a pick that the user made by a figure: "the $45 one", or "2" after a numbered list."""

from collections.abc import Iterator, Sequence

import regex

from rasa_iur.core.edits import Edit, touching
from rasa_iur.core.lexicon import is_content
from rasa_iur.core.lists import clauses, numbered_options
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import keys_of

_SPELLED = {
    word: str(number)
    for number, word in enumerate("two three four five six seven eight nine ten eleven twelve".split(), start=2)
}
_FIGURE = rf"(?:\d+(?:[.,:]\d+)*|\b(?:{'|'.join(_SPELLED)})\b)"
_FIGURES = regex.compile(rf"(?i){_FIGURE}")
_UNIT = r"(?: (?:dollars?|pounds?|quid|euros?|bucks?|cents?|percent|o'?clock|[ap]m))?+"
# A figure describes only where a noun goes with it. In "send the 500", it is an amount that must arrive.
_DESCRIPTION = regex.compile(
    rf"(?i)\b(?:the|that|this|those|these) (?:(?:\p{{L}}+ )?\p{{Sc}}?(?<figure>{_FIGURE})\S*+{_UNIT} (?<noun>\p{{L}}+)"
    rf"|(?<noun>ones?) (?:\p{{L}}+ ){{1,3}}\p{{Sc}}?(?<figure>{_FIGURE}))"
)
_LIST_NUMBER = regex.compile(r"(?<![\w\p{Sc}.,:/-])\d(?![\w%]|[.,:/-]\d)")


def resolved_figures(message: str, edits: Sequence[Edit], window: Sequence[Turn]) -> Iterator[tuple[int, int]]:
    """The spans of the figures that an edit replaces with the very option that the bot gave them to."""
    replies = [turn.text for turn in reversed(window) if turn.speaker == "bot"]
    for match in _DESCRIPTION.finditer(message):
        figure = _figures(match["figure"])
        offers = (_offers(text) for text in replies if figure <= _figures(text))
        if _added(edits, match.span("noun")) and any(
            _fits(_added(edits, match.span("figure")), {offer: figure <= _figures(offer) for offer in each})
            for each in offers
        ):
            yield match.span("figure")
    for match in _LIST_NUMBER.finditer(message):
        numbered = next(filter(None, map(numbered_options, replies)), {})
        if _fits(_added(edits, match.span()), {option: number == match[0] for number, option in numbered.items()}):
            yield match.span()


def _figures(text: str) -> set[str]:
    """As digits, and such that "7" is "7:00" and "1200" is "1,200.00"."""
    found = (_SPELLED.get(figure.lower(), figure) for figure in _FIGURES.findall(text))
    return {regex.sub(r",|[.:]00$|^0(?=\d)", "", figure) for figure in found}


def _offers(text: str) -> list[str]:
    """A turn's clauses, each joined to the next until it has a figure, as in "the Flip, at $59"."""
    offers = [""]
    for clause in clauses(text):
        offers[-1] += f" {clause}"
        if _FIGURES.search(clause):
            offers.append("")
    return offers


def _added(edits: Sequence[Edit], span: tuple[int, int]) -> set[str]:
    """The content words that replace a span."""
    texts = [edit.text for edit in touching(span, edits)]
    return set(filter(is_content, keys_of(" ".join(texts))))


def _fits(added: set[str], is_meant: dict[str, bool]) -> bool:
    """Whether the words fit an option that is meant better than they fit any other."""
    shared = {option: len(added.intersection(keys_of(option))) for option in is_meant}
    most = max(shared.values(), default=0)
    return most > 0 and all(is_meant[option] for option in shared if shared[option] == most)
