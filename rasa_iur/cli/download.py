"""Download and convert a model ahead of time.

Fetches the Flan-T5 bases, merges the adapters into them and stores the int8
result in the cache, which RASA_IUR_CACHE names. With that cache, nothing
needs a network. Prints the cache's path.
"""

import argparse

from rasa_iur.cli.model_arguments import add_model
from rasa_iur.models.cache import cache_folder
from rasa_iur.models.converted import ConvertedModel


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model(parser)


def run(arguments: argparse.Namespace) -> None:
    ConvertedModel.prepare(arguments.model, arguments.bases)
    print(cache_folder())
