"""Parse the command line and report errors."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version

from rasa_iur.cli import audit, check, download, evaluate, explain, init, label, rewrite, train
from rasa_iur.errors import RasaIurError

_COMMANDS = (init, check, explain, audit, rewrite, download, label, train, evaluate)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rasa-iur",
        description="Rewrite follow-up messages so that they stand alone before Rasa classifies them.",
        epilog="Run `rasa-iur COMMAND --help` for a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('rasa-iur')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        summary = (command.__doc__ or "").partition("\n")[0]
        subparser = commands.add_parser(
            command.__name__.rpartition(".")[2],
            help=summary,
            description=command.__doc__,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return int(arguments.run(arguments) or 0)
    except RasaIurError as error:
        print(f"rasa-iur: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        sys.stdout = io.StringIO()
        return 0
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
