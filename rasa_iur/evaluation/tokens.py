"""Split text as each scorer does."""

import unicodedata
from functools import cache
from typing import Any

import regex
import spacy
from nltk.tokenize import PunktSentenceTokenizer, word_tokenize

_PLAIN_WORD = regex.compile(r"\p{Han}|[^\W_\p{Han}]+")


def paper_tokens(text: str, language: str) -> list[str]:
    """As in RUN (Liu et al. 2020): lower-cased, English by spaCy and Chinese by character."""
    if language == "zh":
        # SentencePiece writes every full-width mark in its plain form.
        return list("".join(unicodedata.normalize("NFKC", text).lower().split()))
    return [token.text for token in _english()(text.lower()) if not token.is_space]


def cread_tokens(text: str) -> list[str]:
    """As in CREAD (Tseng et al. 2021). The sentence splitter is untrained, as the trained one needs a download."""
    sentences = PunktSentenceTokenizer().tokenize(regex.sub(r"[,.?!]$", "", text))
    return [token.lower() for sentence in sentences for token in word_tokenize(sentence, preserve_line=True)]


def plain_words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _PLAIN_WORD.findall(bare.lower())


@cache
def _english() -> Any:
    return spacy.blank("en").tokenizer
