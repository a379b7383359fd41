"""Add the plugin to the Rasa project in this folder.

Puts the rewriter first and the finisher last in the pipeline, and adds the
slot to the domain. Every other line stays as it is. Shows the changes and
asks before it writes them. Running it again changes nothing.
"""

import argparse

from termcolor import cprint

from rasa_iur.cli.project_arguments import add_project
from rasa_iur.cli.terminal import as_text
from rasa_iur.project.files import ProjectFiles
from rasa_iur.project.rasa_setup import set_up_rasa


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project(parser)
    parser.add_argument("-y", "--yes", action="store_true", help="write the changes without asking")


def run(arguments: argparse.Namespace) -> int:
    project = ProjectFiles.find(arguments.config, arguments.domain)
    set_up_rasa()
    from rasa_iur.project.install import plan_changes

    changes = plan_changes(project)
    for file in changes:
        for line in map(as_text, file.diff()):
            cprint(line, {"+": "green", "-": "red", "@": "cyan"}.get(line[0]))
        print()
    if project.domain is None:
        print("There is no domain here, so no slot is added. Name it with --domain, unless the bot is NLU only.")
    if not changes:
        print("The project is set up already. Nothing was changed.")
        return 0
    if not arguments.yes and not _agrees():
        print("Nothing was changed. Answer y, or pass --yes.")
        return 1
    for file in changes:
        file.save()
    print(f"Changed {' and '.join(str(file.path) for file in changes)}. Next, run `{project.train_command}`.")
    return 0


def _agrees() -> bool:
    try:
        return input("Write these changes? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
