"""Guess how an output goes on, from the prompt that it mostly copies."""

from collections import defaultdict
from collections.abc import Sequence

from rasa_iur.runtime.t5 import Prefix

_BRANCH_TOKENS = (10, 4, 3, 2)  # how far to follow the best match, the next best, and so on
_MATCH_TOKENS = 3


def prefixes_along(prefix: Prefix, continuation: Sequence[int]) -> list[Prefix]:
    return [(*prefix, *continuation[:length]) for length in range(1, len(continuation) + 1)]


class Drafter:
    def __init__(self, prompt: Sequence[int]) -> None:
        self._prompt = prompt
        self._places: dict[int, list[int]] = defaultdict(list)
        for place, token in enumerate(self._prompt):
            self._places[token].append(place)

    def drafts(self, prefix: Prefix) -> list[Prefix]:
        """Longer prefixes, which go on as the prompt does wherever it holds the prefix's last tokens."""
        places = sorted(self._places[prefix[-1]], key=lambda place: (self._match(prefix, place), place), reverse=True)
        branches: dict[tuple[int, ...], int] = {}
        for place in places:
            branches.setdefault(tuple(self._prompt[place + 1 : place + 3]), place + 1)
        return [
            draft
            for start, length in zip(branches.values(), _BRANCH_TOKENS, strict=False)
            for draft in prefixes_along(prefix, self._prompt[start : start + length])
        ]

    def _match(self, prefix: Prefix, place: int) -> int:
        longest = min(_MATCH_TOKENS, len(prefix), place + 1)
        return next((back for back in range(longest) if prefix[-1 - back] != self._prompt[place - back]), longest)
