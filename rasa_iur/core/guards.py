"""Checks on a proposed rewrite. Any of them can send the message on as typed."""

from collections import Counter
from collections.abc import Sequence

import regex

from rasa_iur.core.edits import Edit, apply_edits, touching
from rasa_iur.core.figures import resolved_figures
from rasa_iur.core.lexicon import CONNECTIVES, FILLERS, NEGATIONS, NUMBER_WORDS, POINTERS, PRONOUNS, is_content
from rasa_iur.core.result import Reason
from rasa_iur.core.small_talk import idiom_spans
from rasa_iur.core.sources import Sources
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import Word, has_digit, keys_of, split_words

_LONGEST_POINTER = 7  # words, as in "the one you told me about earlier"
_SHORTEST_SENTENCE = 5
_QUOTED = regex.compile(
    r"\"[^\"]+\"|“[^”]+”|«[^»]+»|`[^`]+`|「[^」]+」|《[^》]+》|"
    r"(?<!\w)['‘][^'‘’]+(?:['’]\w[^'‘’]*)*['’](?!\w)"
)
_ADDRESS = regex.compile(r"@|://|\w[._]\w|^#")
# Numbers that point into a list, and so are what a rewrite is there to replace.
_POSITION = regex.compile(
    r"(?i)(?<!\w)(?:(?:option|number|no\.?|nr\.?|choice|item) ?(?:#?\d|two|three|four|five|six)|#\d"
    r"|last but (?:two|three)|\d(?:st|nd|rd|th)(?! of\b)"
    r"|(?:the|those|these|other|first|last|all) (?:two|three))(?![\w:/-]|[.,]\d)"
    r"|(?:第|[这那前后]|选项)[二两三四五六\d](?![\d十百天年月周次日号点])"
)


def objection(message: str, edits: Sequence[Edit], sources: Sources, window: Sequence[Turn]) -> Reason | None:
    """The first reason not to make these edits, if there is one."""
    words = split_words(message)
    typed, rewritten = Counter(word.key for word in words), Counter(keys_of(apply_edits(message, edits)))
    gone = typed - rewritten
    positions = [match.span() for match in _POSITION.finditer(message)]
    positions += resolved_figures(message, edits, window)
    replacements = [edit for edit in edits if edit.text]

    def is_lost(word: Word) -> bool:
        span = word.start, word.end
        points = any(start < word.end and word.start < end for start, end in positions)
        resolved = points and touching(span, replacements)
        return word.key in gone and bool(touching(span, edits)) and not resolved

    lost = list(filter(is_lost, words))
    if not any(is_content(key) and key not in typed for key in rewritten):
        return Reason.NOTHING_ADDED
    if _only_lengthens_a_name(words, edits, sources):
        return Reason.NOTHING_ADDED
    if not all(sources.holds(edit.text) for edit in edits):
        return Reason.INVENTED_WORD
    if any(sources.splices(edit.text) for edit in edits):
        return Reason.SPLICED_VALUE
    if any(map(_is_value, lost)) or any(touching(match.span(), edits) for match in _QUOTED.finditer(message)):
        return Reason.LOST_VALUE
    if any(word.key in NEGATIONS for word in lost):
        return Reason.CHANGED_NEGATION
    if any(touching(span, edits) for span in idiom_spans(words)):
        return Reason.SMALL_TALK
    if any(_drops_substance(message, edit, lost) for edit in edits):
        return Reason.LOST_WORDS
    return None


def _only_lengthens_a_name(words: Sequence[Word], edits: Sequence[Edit], sources: Sources) -> bool:
    """A sentence about "the brake pads" stands alone without their being "the worn brake pads"."""
    added = split_words(edits[0].text)
    if len(edits) > 1 or edits[0].end > edits[0].start or len(words) < _SHORTEST_SENTENCE:
        return False
    if not all(is_content(word.key) for word in added):
        return False
    before = [word for word in words if word.end <= edits[0].start][-1:]
    after = [word for word in words if word.start >= edits[0].start][:1]
    if before and before[0].text.islower() and has_digit(added[0].text):  # "my order" gains its number
        return False
    pairs = [(word, added[0]) for word in before] + [(added[-1], word) for word in after]
    return any(is_content(left.key) and is_content(right.key) and sources.adjoin(left, right) for left, right in pairs)


def _is_value(word: Word) -> bool:
    return has_digit(word.text) or word.key in NUMBER_WORDS or bool(_ADDRESS.search(word.text))


def _drops_substance(message: str, edit: Edit, lost: Sequence[Word]) -> bool:
    """A short description ("the cheap one") may give way to a name. No other word of substance may go."""
    keys = [word.key for word in lost if edit.start <= word.start < edit.end]
    if not any(is_content(key) and key not in CONNECTIVES | FILLERS | PRONOUNS for key in keys):
        return False
    around = keys_of(message[: edit.start])[-2:] + keys_of(message[edit.start : edit.end])
    return not edit.text or len(keys) > _LONGEST_POINTER or POINTERS.isdisjoint(around)
