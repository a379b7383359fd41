"""The options that name the conversations to explain or audit."""

import argparse
from pathlib import Path

from rasa_iur.data import Dialogue, read_dialogues, read_tracker_store
from rasa_iur.errors import DataError
from rasa_iur.project.rasa_setup import quiet_warnings


def add_conversations(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="*", type=Path, help="dialogues, test stories or exported trackers"
    )
    group = parser.add_argument_group("conversations")
    group.add_argument("--endpoints", type=Path, metavar="FILE", help="read the tracker store that this file names")
    group.add_argument("--sender", metavar="ID", help="only this sender's conversations, or the one with this id")
    group.add_argument("--limit", type=_count, metavar="N", help="only the first N conversations")
    group.add_argument("-d", "--domain", type=Path, metavar="PATH", help="where stories get the bot's text")


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("write a whole number, 1 or more")
    return int(text)


def source_name(arguments: argparse.Namespace) -> str:
    store = [f"the tracker store of {arguments.endpoints.name}"] if arguments.endpoints else []
    return ", ".join([*(path.name for path in arguments.files), *store])


def read_conversations(arguments: argparse.Namespace) -> list[Dialogue]:
    """Those in which a user speaks, each with an id."""
    if not arguments.files and not arguments.endpoints:
        raise DataError("Name a file of conversations, or a tracker store with --endpoints endpoints.yml.")
    quiet_warnings()
    dialogues = [dialogue for path in arguments.files for dialogue in read_dialogues(path, arguments.domain)]
    dialogues += read_tracker_store(arguments.endpoints, arguments.sender) if arguments.endpoints else []
    named: list[Dialogue] = [
        dialogue | {"id": str(number if dialogue.get("id") is None else dialogue["id"])}
        for number, dialogue in enumerate(dialogues, start=1)
    ]
    chosen = [
        dialogue
        for dialogue in named
        if arguments.sender in (None, dialogue["id"], dialogue.get("sender"))
        and any(turn["speaker"] == "user" for turn in dialogue["turns"])
    ]
    if not chosen:
        whose = f" of {arguments.sender!r}" if arguments.sender else ""
        raise DataError(f"There are no user messages{whose} in {source_name(arguments)}.")
    return chosen[: arguments.limit]
