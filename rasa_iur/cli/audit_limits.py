"""The limits on which an audit fails a CI job."""

import argparse
from typing import TYPE_CHECKING

from rasa_iur.core.settings import check_number
from rasa_iur.errors import SettingsError

if TYPE_CHECKING:
    from rasa_iur.audit.report import Report


def add_limits(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("limits, past which the exit status is 1")
    group.add_argument(
        "--max-broken", type=int, metavar="N", help="messages that were right as typed and are now wrong"
    )
    group.add_argument("--min-accuracy", type=float, metavar="SHARE", help="intent accuracy with rewrites, from 0 to 1")
    group.add_argument("--max-changed", type=float, metavar="SHARE", help="messages whose intent changes, from 0 to 1")
    group.add_argument("--max-ms", type=float, metavar="MS", help="the 95th percentile of NLU time with the plugin")


def check_limits_apply(arguments: argparse.Namespace, labelled: bool) -> None:
    """A limit that could never be passed would keep a job green for ever."""
    for option, limit, highest, needs_labels in (
        ("--max-broken", arguments.max_broken, 1_000_000, True),
        ("--min-accuracy", arguments.min_accuracy, 1, True),
        ("--max-changed", arguments.max_changed, 1, False),
        ("--max-ms", arguments.max_ms, 600_000, False),
    ):
        if limit is not None:
            check_number(option, limit, 0, highest)
            if needs_labels and not labelled:
                raise SettingsError(
                    f"{option} needs user turns with an `intent`, and there are none. Use --max-changed."
                )
    if arguments.recorded and arguments.max_ms is not None:
        raise SettingsError("--max-ms needs timings, which records lack. Leave out --recorded.")


def passed_limits(arguments: argparse.Namespace, report: "Report") -> list[str]:
    summary, failures = report["summary"], []
    if arguments.max_broken is not None and summary["broken"] > arguments.max_broken:
        failures.append(f"{summary['broken']} broken, which is over --max-broken {arguments.max_broken}.")
    if arguments.min_accuracy is not None and (accuracy := summary["accuracy_with"] or 0) < arguments.min_accuracy:
        failures.append(f"Accuracy is {accuracy:.3f}, which is under --min-accuracy {arguments.min_accuracy:g}.")
    changed = summary["intent_changed"] / summary["messages"]
    if arguments.max_changed is not None and changed > arguments.max_changed:
        failures.append(f"{changed:.3f} of the intents change, which is over --max-changed {arguments.max_changed:g}.")
    ms = report["latency"]["with"]["p95_ms"] if report["latency"] else 0
    if arguments.max_ms is not None and ms > arguments.max_ms:
        failures.append(f"The 95th percentile is {ms:.0f} ms, which is over --max-ms {arguments.max_ms:g}.")
    return failures
