"""Classify a bot's conversations with and without their rewrites.

Plays each conversation through the trained bot's own NLU pipeline. Where user
turns have an `intent`, reports accuracy and the messages fixed and broken;
otherwise what changed. Writes audit.html and audit.json, and the broken cases
as NLU examples, test stories and training dialogues. Exits with 1 if a limit
is passed.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from rasa_iur.cli.audit_display import print_summary
from rasa_iur.cli.audit_limits import add_limits, check_limits_apply, passed_limits
from rasa_iur.cli.conversation_arguments import add_conversations, read_conversations, source_name
from rasa_iur.core.settings import check_number
from rasa_iur.data import Dialogue
from rasa_iur.errors import DataError
from rasa_iur.project.rasa_setup import set_up_rasa

if TYPE_CHECKING:
    from rasa_iur.audit.report import Report

_LOG_SECONDS = 30  # between progress lines where they cannot overwrite each other


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_conversations(parser)
    parser.add_argument(
        "-m", "--model", type=Path, default="models", help="a trained Rasa model (default: the latest in %(default)s/)"
    )
    parser.add_argument(
        "-o", "--out", type=Path, default="results/audit", metavar="DIR", help="where to write (default: %(default)s)"
    )
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--keep-threshold", type=float, metavar="N", help="try this in place of the model's own setting")
    way.add_argument(
        "--recorded", action="store_true", help="report what the bot recorded, as in shadow mode; needs no model"
    )
    add_limits(parser)


def run(arguments: argparse.Namespace) -> int:
    from rasa_iur.audit.output import prepare_folder, write_folder

    if arguments.keep_threshold is not None:
        check_number("--keep-threshold", arguments.keep_threshold, 0, 1)
    dialogues = read_conversations(arguments)
    check_limits_apply(arguments, labelled=any("intent" in turn for found in dialogues for turn in found["turns"]))
    prepare_folder(arguments.out)
    if arguments.recorded:
        report, exports = _recorded(dialogues, source_name(arguments)), list[str]()
    else:
        report, exports = asyncio.run(_played(dialogues, arguments))
    print_summary(report, write_folder(arguments.out, report, exports))
    failures = passed_limits(arguments, report)
    for failure in failures:
        print(f"rasa-iur: {failure}", file=sys.stderr)
    return 1 if failures else 0


def _recorded(dialogues: list[Dialogue], source: str) -> "Report":
    from rasa_iur.audit.records import recorded_conversation
    from rasa_iur.audit.report import build_report

    if not any(turn.get("record") for dialogue in dialogues for turn in dialogue["turns"]):
        raise DataError(f"No message in {source} has a record of rasa-iur. Leave out --recorded to play them to a bot.")
    conversations = tqdm(dialogues, unit="conversation", disable=None, delay=2)
    return build_report(list(map(recorded_conversation, conversations)), source)


async def _played(dialogues: list[Dialogue], arguments: argparse.Namespace) -> tuple["Report", list[str]]:
    set_up_rasa()
    print("Loading the bot ...", file=sys.stderr)
    from rasa_iur.audit.exports import broken_cases
    from rasa_iur.audit.playback import play
    from rasa_iur.audit.report import build_report
    from rasa_iur.audit.trained_bot import TrainedBot

    bot = TrainedBot(arguments.model, arguments.keep_threshold)
    total = sum(turn["speaker"] == "user" for dialogue in dialogues for turn in dialogue["turns"])
    interval = 0.1 if sys.stderr.isatty() else _LOG_SECONDS
    with tqdm(total=total, unit="message", mininterval=interval, maxinterval=_LOG_SECONDS) as progress:
        conversations = await play(bot, dialogues, progress.update)
    report = build_report(conversations, source_name(arguments), bot.path.name, bot.options, bot.intents)
    return report, await broken_cases(conversations, bot)
