"""The options that name a project's files, as `rasa train` has them."""

import argparse
from pathlib import Path


def add_project(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-c", "--config", type=Path, metavar="FILE", help="the bot's config (default: config.yml)")
    parser.add_argument(
        "-d", "--domain", type=Path, metavar="PATH", help="its domain file or folder (default: domain.yml or domain/)"
    )
