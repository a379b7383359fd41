"""Find a model's words in the conversation, so that they can be spelled as they were there."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import regex

from rasa_iur.core.lexicon import is_content
from rasa_iur.core.words import UNKNOWN, Word, fold, has_digit, key_of, space_between, split_words

_POSSESSIVE = regex.compile(r"['’]s$")
_PLAIN_COMPOUND = regex.compile(r"\p{L}+(?:[-/]\p{L}+)+")
_PLAIN_GAP = regex.compile(r"[ ,&()/:.'\"+、·-]+")


class _Occurrence(NamedTuple):
    text: str
    before: Word | None  # its neighbours, where only a space lies between
    after: Word | None


def _stem(word: str) -> str:
    return _POSSESSIVE.sub("", word)


def _is_value(word: Word | None) -> bool:
    return word is not None and is_content(word.key) and (has_digit(word.text) or word.text[0].isupper())


class Sources:
    """The words of some texts, of which the first are preferred."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._occurrences: dict[str, list[_Occurrence]] = defaultdict(list)
        for text in texts:
            words = split_words(text)
            joined = [False, *(text[left.end : right.start] == " " for left, right in pairwise(words)), False]
            for index, word in enumerate(words):
                before = words[index - 1] if joined[index] else None
                after = words[index + 1] if joined[index + 1] else None
                self._occurrences[word.key].append(_Occurrence(word.text, before, after))
                if not word.text.isalnum():
                    self._add_parts(word.text, before)
        self._occurrences.pop(UNKNOWN, None)

    def _add_parts(self, word: str, before: Word | None) -> None:
        stem = _stem(word)
        if stem != word:
            self._occurrences[key_of(stem)].append(_Occurrence(stem, before, None))
        if _PLAIN_COMPOUND.fullmatch(stem):
            for part in regex.split("[-/]", stem):
                self._occurrences[key_of(part)].append(_Occurrence(part, None, None))

    def holds(self, text: str) -> bool:
        """Whether every content word of the text is in the sources."""
        return all(self._find(word) or not is_content(word.key) for word in split_words(text))

    def _find(self, word: Word) -> list[_Occurrence]:
        stem = _stem(word.text)
        # "Braxton's" is the possessive of "Braxton", even where "Braxtons" has the same key.
        if stem != word.text and (found := self._occurrences.get(key_of(stem))):
            return [occurrence._replace(text=occurrence.text + word.text[len(stem) :]) for occurrence in found]
        return self._occurrences.get(word.key, [])

    def respell(self, text: str) -> str:
        """The text with each content word in the accents, case and punctuation that the sources give it."""
        words = split_words(text)
        keys = [None, *(word.key for word in words), None]
        parts = []
        for index, word in enumerate(words):
            if index:
                gap = text[words[index - 1].end : word.start]
                parts.append(gap if _PLAIN_GAP.fullmatch(gap) else space_between(words[index - 1].text, word.text))
            parts.append(self._spelling(word, keys[index], keys[index + 2]))
        spelled = "".join(parts)
        return spelled + ")" * (spelled.count("(") - spelled.count(")"))

    def _spelling(self, word: Word, before: str | None, after: str | None) -> str:
        def fit(found: _Occurrence) -> tuple[int, bool]:
            neighbours = (found.before, before), (found.after, after)
            return sum(near is not None and near.key == key for near, key in neighbours), fold(found.text) == word.text

        if not is_content(word.key):
            return fold(word.text)
        best = max(self._find(word), key=fit, default=None)
        return best.text if best else word.text

    def adjoin(self, left: Word, right: Word) -> bool:
        stem = key_of(_stem(right.text))
        return any(found.after and key_of(_stem(found.after.text)) == stem for found in self._find(left))

    def number_after(self, name: Word) -> str | None:
        """The number that follows a capitalised word everywhere, and more than once."""
        followers = [found.after.text if found.after else "" for found in self._find(name)]
        constant = name.text[0].isupper() and len(followers) > 1 and len(set(followers)) == 1
        return followers[0] if constant and followers[0].isdecimal() else None

    def splices(self, text: str) -> bool:
        """Whether the text joins halves of two values, as "Katy Oslo" does after "Katy Parrow" and "Evan Oslo"."""
        for left, right in pairwise(split_words(text)):
            if text[left.end : right.start] != " " or not (is_content(left.key) and _is_value(right)):
                continue
            if self.adjoin(left, right):
                continue
            followers = [found.after for found in self._find(left)]
            leaders = [found.before for found in self._find(right)]
            rivals = [word for word in followers if word and _is_value(word)]
            rivals = [word for word in rivals if has_digit(word.text) == has_digit(right.text)]
            if rivals and leaders and all(leader and is_content(leader.key) for leader in leaders):
                return True
        return False
