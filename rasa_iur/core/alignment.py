"""Recover edits from the message that a model retyped, so that everything else stays byte for byte."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise

import regex
from rapidfuzz.distance import OSA, LCSseq

from rasa_iur.core.edits import Edit
from rasa_iur.core.lexicon import CONNECTIVES, POINTERS, PRONOUNS, is_content
from rasa_iur.core.words import HAN, UNKNOWN, Word, space_between, split_words

_SOFT_GAP = regex.compile(r"[ ,，]+")  # the only typed punctuation that goes with a removed word
_CLOSERS, _OPENERS = regex.compile(r"[\"'’”»)\]}>`*」》）]*"), regex.compile(r"(?r)[\"'‘“«(\[{<`*¿¡「《（]*")


def find_edits(
    message: str, retyped: str, respell: Callable[[str], str], can_write: Callable[[str], bool]
) -> tuple[Edit, ...]:
    """Only words are compared. Punctuation, case, spacing, emoji and typos are the user's, and stay."""
    old, new = _typed_words(message, can_write), split_words(retyped)
    old_keys = [word.key for word in old]
    new_keys = _with_typos(old_keys, new)
    edits: list[Edit] = []
    for operation, i, j, k, n in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        if operation == "equal":
            continue
        text = respell(retyped[new[k].start : new[n - 1].end]) if n > k else ""
        if operation == "insert":
            edits.append(_insertion(message, old, i, text, _gap(retyped, new, k)))
            continue
        *earlier, last = _runs(message, old, i, j)
        edits += [_deletion(message, old, *run) for run in earlier]
        edits.append(Edit(old[last[0]].start, old[j - 1].end, text) if text else _deletion(message, old, *last))
    return tuple(edits)


def _typed_words(message: str, can_write: Callable[[str], bool]) -> list[Word]:
    """A model retypes unspaced text that holds characters it does not know as one unknown word."""
    words: list[Word] = []
    for word in split_words(message):
        word = word if can_write(word.text) else word._replace(key=UNKNOWN)
        if words and words[-1].end == word.start and UNKNOWN in (words[-1].key, word.key):
            start = words.pop().start
            word = Word(message[start : word.end], start, word.end, UNKNOWN)
        words.append(word)
    return words


def _with_typos(typed: list[str], words: list[Word]) -> list[str]:
    """The retyped words, with every "correction" turned back into what was typed."""
    retyped = [word.key for word in words]
    # In "Clayton Creek Apartments", the last word belongs to the name, and corrects no "apartment".
    in_names = {word.key for pair in pairwise(words) if all(_is_new_name(one, typed) for one in pair) for word in pair}
    # In "the older one", "older" describes something, and is no typo for "order".
    describing = {key for key, after in pairwise(typed) if after in ("one", "ones", "thing")}
    gone = [key for key in typed if key not in retyped and key not in describing]
    missing = [key for key in gone if is_content(key) and key not in PRONOUNS | CONNECTIVES | POINTERS]
    return [
        key if key in typed or key in in_names else next((typo for typo in missing if _is_correction(typo, key)), key)
        for key in retyped
    ]


def _is_new_name(word: Word, typed: list[str]) -> bool:
    return word.key not in typed and is_content(word.key) and not word.text[0].islower()


def _is_correction(typed: str, written: str) -> bool:
    if len(typed) < 3 or not (typed.isalpha() and written.isalpha()):
        return False
    abbreviates = (
        typed[0] == written[0]
        and len(written) <= 2 * len(typed) + 1
        and LCSseq.similarity(typed, written) == len(typed)
    )
    return abbreviates or OSA.distance(typed, written) <= (2 if len(typed) > 5 else 1)


def _gap(message: str, words: list[Word], index: int) -> str:
    """What lies between a word and the one before it."""
    return message[words[index - 1].end : words[index].start] if 0 < index < len(words) else ""


def _runs(message: str, words: list[Word], first: int, stop: int) -> Iterator[tuple[int, int]]:
    """Split a range of words wherever something between them must stay, such as an emoji or a line break."""
    for index in range(first + 1, stop + 1):
        if index == stop or not _SOFT_GAP.fullmatch(_gap(message, words, index) or " "):
            yield first, index
            first = index


def _deletion(message: str, words: list[Word], first: int, stop: int) -> Edit:
    start, end = words[first].start, words[stop - 1].end
    after = _gap(message, words, stop)
    # Where the next word touches this one, the gap before must stay to part its neighbours.
    if after == " " or (stop < len(words) and not after) or (first == 0 and _SOFT_GAP.fullmatch(after)):
        return Edit(start, words[stop].start, "")
    return Edit(words[first - 1].end if _SOFT_GAP.fullmatch(_gap(message, words, first)) else start, end, "")


def _insertion(message: str, words: list[Word], index: int, text: str, retyped_gap: str) -> Edit:
    """Insert before `words[index]`, outside any quotes or brackets."""
    gap = _gap(message, words, index)
    # In Chinese even a space ends a clause.
    opens_clause = gap and retyped_gap if HAN.search(text) else gap.strip() and retyped_gap.strip(" \"'()")
    if index == 0 or opens_clause:
        place = words[index].start - len(_OPENERS.findall(message, endpos=words[index].start)[0])
        return Edit(place, place, text + space_between(text, words[index].text))
    place = words[index - 1].end + len(_CLOSERS.findall(message, pos=words[index - 1].end)[0])
    return Edit(place, place, space_between(words[index - 1].text, text) + text)
