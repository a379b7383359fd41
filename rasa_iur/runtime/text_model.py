"""A converted T5 behind the core's `TextModel` interface."""

import math
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from rasa_iur.arrays import Array
from rasa_iur.core import prompts
from rasa_iur.core.lexicon import FUNCTION_WORDS
from rasa_iur.core.model import Answer, Request
from rasa_iur.core.words import UNKNOWN, fold
from rasa_iur.runtime.drafts import Drafter, prefixes_along
from rasa_iur.runtime.search import search
from rasa_iur.runtime.sessions import check_deadline
from rasa_iur.runtime.t5 import END_TOKEN, MAX_DISTANCE, T5, PrefixTree

_OPENING_TOKENS = 6
_ALWAYS_WRITABLE = f"{prompts.ADD} {prompts.DROP} {prompts.SEPARATOR} it's a, a. a? (a) a - a"


class T5TextModel:
    def __init__(self, folder: Path, threads: int) -> None:
        self._t5 = T5(folder, threads)
        self._pieces = SentencePieceProcessor(model_file=str(folder / "spiece.model"))
        function_words = " ".join(filter(self.can_write, FUNCTION_WORDS))
        self._always = self._pieces.encode(f"{function_words} {function_words.title()} {_ALWAYS_WRITABLE}")

    def can_write(self, word: str) -> bool:
        return self._pieces.unk_id() not in self._pieces.encode(fold(word))

    def answer(self, request: Request) -> Answer:
        check_deadline(request.deadline)
        prompt = [*self._pieces.encode(request.prompt), END_TOKEN][-MAX_DISTANCE:]
        tree = PrefixTree(self._t5, prompt, self._vocabulary(request.prompt, prompt))
        openings = [self._pieces.encode(opening)[:_OPENING_TOKENS] for opening in request.openings]
        draft = self._pieces.encode(request.draft)
        check_deadline(request.deadline)
        tree.add([(), *(prefix for opening in (draft, *openings) for prefix in prefixes_along((), opening))])
        empty = math.exp(tree.log_probabilities(())[np.searchsorted(tree.vocabulary, END_TOKEN)])
        if request.empty_threshold is not None and empty >= request.empty_threshold:
            return Answer("", empty, empty)
        # Where the answer leaves the draft, it often rejoins it. What follows an end token is never needed.
        drafter = Drafter([*prompt[:-1], *draft])
        best = search(tree, drafter, request.beams, request.empty_threshold is None, request.deadline)
        text = self._pieces.decode(list(best.tokens)).replace(" ⁇ ", UNKNOWN)
        return Answer(" ".join(text.split()), math.exp(best.log_probability), empty)

    def _vocabulary(self, text: str, prompt: list[int]) -> Array:
        """The tokens that the answer may use: the prompt's words in either case, and the function words."""
        # A word after a bracket or a quote has other tokens than the same word after a space.
        bare = text.translate(str.maketrans("([\"'*/:;-", " " * 9))
        variants = self._pieces.encode(f"{bare} {bare.lower()}")
        return np.array(sorted({*prompt, *variants, *self._always}))
