"""CLICC's hard negatives: messages that say less than the rewrite does."""

import random
from difflib import SequenceMatcher

from rasa_iur.runtime.edit_matrix.grid import Grid, Token

_DELETED_SHARE = 0.2


def hard_negative(grid: Grid, strategy: str, rng: random.Random) -> list[Token]:
    message = grid.columns[:-1]
    if strategy == "deletion":
        gone = set(rng.sample(range(len(message)), min(len(message), max(1, round(_DELETED_SHARE * len(message))))))
        return [token for index, token in enumerate(message) if index not in gone]
    if strategy == "span":
        typed, context = ([token.key for token in tokens] for tokens in (message, grid.rows))
        start, _, length = SequenceMatcher(None, typed, context, autojunk=False).find_longest_match()
        return message[:start] + message[start + length :]
    return message
