"""Take a conversation's secrets out of everything that is shown of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

import regex

from rasa_iur.core.edits import Edit
from rasa_iur.core.result import Result
from rasa_iur.core.secrets import Secrets
from rasa_iur.core.turns import Turn

HIDDEN = "[hidden]"
_TOKEN = regex.compile(r"[^\W\p{Han}]+|(?s:.)")


class Mask:
    """It reads the whole conversation first: a value may turn out to be a secret only after it was tracked."""

    def __init__(
        self, turns: Sequence[Turn], results: Iterable[Result], values: Iterable[str] = (), known: Iterable[str] = ()
    ) -> None:
        derived = {text for result in results for text in _derived(result)} | set(values)
        # Put after the conversation as the bot's, these texts cannot be taken for answers to its questions.
        texts = [*turns, *(Turn("bot", text) for text in derived)]
        secrets = Secrets(texts, known)
        masked = [_marked(turn.text, secrets.hidden(index).text) for index, turn in enumerate(texts)]
        # A reader of tracker events has blanked a user's secret answer already.
        self._turns = [text or HIDDEN * (turn.speaker == "user") for turn, text in zip(turns, masked, strict=False)]
        self._derived = dict(zip(derived, masked[len(turns) :], strict=True))

    def turn(self, index: int) -> str:
        return self._turns[index]

    def reveals(self, value: str) -> bool:
        return self._derived[value] != value

    def result(self, index: int, result: Result) -> Result:
        message, edits = self.turn(index), result.edits
        if edits and (message != result.message or self.reveals(result.rewrite)):
            edits = (Edit(0, len(message), HIDDEN if message == HIDDEN else self._derived[result.rewrite]),)
        proposal = None if result.proposal is None or message == HIDDEN else self._derived[result.proposal]
        phrases = tuple(phrase for phrase in result.phrases if not self.reveals(phrase))
        return replace(result, message=message, edits=edits, proposal=proposal, phrases=phrases, window=())


def _derived(result: Result) -> list[str]:
    return [*result.phrases, *([result.rewrite] if result.edits else []), result.proposal or ""]


def _marked(text: str, hidden: str) -> str:
    """The core only cuts a secret out. A reader should see that something was there."""
    if hidden == text:
        return text
    tokens = _TOKEN.findall(hidden)
    changes = SequenceMatcher(None, _TOKEN.findall(text), tokens).get_opcodes()
    return "".join(HIDDEN * (kind != "equal") + "".join(tokens[start:end]) for kind, _, _, start, end in changes)
