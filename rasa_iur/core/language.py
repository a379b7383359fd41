"""Tell whether a message is in the language that a model serves."""

from collections.abc import Sequence

import pycld2
import regex

from rasa_iur.core.lexicon import FUNCTION_WORDS
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import HAN, keys_of

_LETTERS = regex.compile(r"[\p{L}\p{M}'’]+")
_LATIN = regex.compile(r"\p{Latin}")
_JAPANESE_OR_KOREAN = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Hangul}]")
_DETECTABLE_WORDS = 3  # the detector takes one or two English words for anything
# One of these in every few words settles that a message is English, whatever names it holds.
_ONLY_ENGLISH = frozenset(
    "the it that this what when where which how my you they them with about and have can does did there".split()
)
_WORDS_PER_ENGLISH_WORD = 4
# The commonest short words of English's neighbours, which decide messages that the detector finds too short.
_NOT_ENGLISH = frozenset(
    "y el por para que una lo quiero cuanto gracias obrigado quero quanto nao et le les pour une je cest oui merci "
    "und das der bitte ich nicht fur wie danke il che grazie het een ik och jag".split()
)


def language_of(texts: Sequence[str]) -> str:
    """Chinese if most of the texts are, and otherwise English."""
    return "zh" if 2 * sum(bool(HAN.search(text)) for text in texts) > len(texts) else "en"


def in_other_language(message: str, history: Sequence[Turn], language: str) -> bool:
    if language == "zh":
        return not HAN.search(message) or bool(_JAPANESE_OR_KOREAN.search(message))
    words = _LETTERS.findall(message)
    if language == "en":
        if 2 * sum(not _LATIN.match(word) for word in words) > len(words):
            return True
        keys = keys_of(" ".join(word for word in words if word.islower()))
        if sum(key in _NOT_ENGLISH for key in keys) > sum(key in FUNCTION_WORDS for key in keys):
            return True
        if len(_ONLY_ENGLISH.intersection(keys)) * _WORDS_PER_ENGLISH_WORD >= len(words):
            return False
    # Names that the conversation has used say nothing about the message's language.
    recent = [word for turn in history[-4:] for word in _LETTERS.findall(turn.text)]
    own = [word for word in words if word.islower() or word not in recent]
    return _detects_other(own, language) or _detects_other([*recent, *words], language, hintLanguage=language)


def _detects_other(words: list[str], language: str, **hints: str) -> bool:
    if len(words) < _DETECTABLE_WORDS:
        return False
    guesses = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=True, **hints)[2]
    codes = [code.partition("-")[0] for _, code, _, _ in guesses]
    return codes[0] != "un" and language not in codes
