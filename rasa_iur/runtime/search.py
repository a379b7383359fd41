"""Beam search, of which greedy decoding is the case of one beam."""

from typing import NamedTuple

import numpy as np

from rasa_iur.runtime.drafts import Drafter
from rasa_iur.runtime.sessions import check_deadline
from rasa_iur.runtime.t5 import END_TOKEN, Prefix, PrefixTree

_MAX_OUTPUT_TOKENS = 128


class Hypothesis(NamedTuple):
    log_probability: float
    tokens: Prefix


def search(tree: PrefixTree, drafter: Drafter, beams: int, allow_empty: bool, deadline: float) -> Hypothesis:
    """The likeliest finished output, from a tree that holds the empty prefix. Drafts only save decoder passes."""
    live = [Hypothesis(0.0, ())]
    best = Hypothesis(-np.inf, ())
    for _ in range(_MAX_OUTPUT_TOKENS):
        if missing := [tokens for _, tokens in live if tokens not in tree]:
            check_deadline(deadline)
            tree.add([*missing, *drafter.drafts(missing[0])])
        steps = [step for hypothesis in live for step in _next_steps(tree, hypothesis, beams + 1)]
        steps = sorted((step for step in steps if allow_empty or step.tokens != (END_TOKEN,)), reverse=True)[:beams]
        best = max([best, *(Hypothesis(score, tokens[:-1]) for score, tokens in steps if tokens[-1] == END_TOKEN)])
        live = [step for step in steps if step.log_probability > best.log_probability]
        if not live:
            return best
    return best if best.tokens else Hypothesis(-np.inf, live[0].tokens)


def _next_steps(tree: PrefixTree, hypothesis: Hypothesis, count: int) -> list[Hypothesis]:
    scores = tree.log_probabilities(hypothesis.tokens)
    return [
        Hypothesis(hypothesis.log_probability + float(scores[index]), (*hypothesis.tokens, int(tree.vocabulary[index])))
        for index in np.argsort(scores)[-count:]
    ]
