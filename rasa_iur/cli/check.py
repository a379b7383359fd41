"""Check the installation and the Rasa project in this folder.

Looks at the versions, the pipeline, the settings, the slot, the trained model
and the model cache, and times a trial rewrite. Says how to mend each fault.
Changes and downloads nothing. Exits with 1 if there is a fault.
"""

import argparse
import textwrap

from termcolor import colored

from rasa_iur.cli.project_arguments import add_project
from rasa_iur.cli.terminal import as_text
from rasa_iur.models.folder import DEFAULT_MODEL
from rasa_iur.project.files import ProjectFiles

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project(parser)
    parser.add_argument(
        "--model", default=DEFAULT_MODEL, help="the model to try where there is no project (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    from rasa_iur.project.checks import check_all

    faults = 0
    for status, subject, text in check_all(ProjectFiles.find(arguments.config, arguments.domain), arguments.model):
        lines = textwrap.indent("\n".join(map(as_text, text.splitlines())), " " * 19).lstrip()
        print(f"{colored(status.ljust(8), _COLOURS[status])} {subject:9} {lines}", flush=True)
        faults += status == "fault"
    print(f"\n{faults} {'fault' if faults == 1 else 'faults'} to mend." if faults else "\nNo faults.")
    return 1 if faults else 0
