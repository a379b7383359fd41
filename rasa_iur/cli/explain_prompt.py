"""Ask for both sides of a conversation, and explain each message as it is typed."""

import sys
import time
from itertools import cycle

from rasa_iur.cli.explain_display import Transcript, turn_label
from rasa_iur.rewriter import Rewriter

_RESTART, _STOP = "/restart", "/stop"


def converse(rewriter: Rewriter) -> None:
    print(f"Type each side in turn. An empty line skips a side, {_RESTART} starts anew, and {_STOP} ends.")
    while _one_conversation(rewriter) == _RESTART:
        print()


def _one_conversation(rewriter: Rewriter) -> str:
    """The command that ended it."""
    transcript, speakers = Transcript(rewriter.pipeline.settings), cycle(("user", "bot"))
    while True:
        speaker, index = next(speakers), len(transcript.history)
        try:
            text = input(turn_label(index, speaker)).removeprefix("\ufeff").strip()
        except EOFError:
            print()
            return _STOP
        if text.lower() in (_RESTART, _STOP):
            return text.lower()
        if text and speaker == "bot":
            transcript.add_reply(text)
        elif text:
            start = time.perf_counter()
            result = rewriter.rewrite(text, transcript.history)
            transcript.add_message(result, 1000 * (time.perf_counter() - start))
        if not sys.stdin.isatty():  # nothing has echoed the line
            print(transcript.texts()[index] if text else "")
        if text and speaker == "user":
            print(*transcript.notes()[index], sep="\n")
