"""Show what the rewriter does with each turn of a conversation.

Replays conversations from files or a tracker store. For each user message it
shows the key phrases added and dropped, the turns that the rewriter read, the
edit, the confidence, and why a message stayed as typed. With no conversation
named it asks you for both sides of one. It needs no bot.
"""

import argparse

from rasa_iur.cli.conversation_arguments import add_conversations, read_conversations
from rasa_iur.cli.model_arguments import add_model, add_settings, load_rewriter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_conversations(parser)
    add_model(parser)
    add_settings(parser)


def run(arguments: argparse.Namespace) -> None:
    from rasa_iur.cli.explain_display import print_dialogue
    from rasa_iur.cli.explain_prompt import converse

    if not (arguments.files or arguments.endpoints or arguments.sender):
        converse(load_rewriter(arguments))
        return
    dialogues = read_conversations(arguments)
    rewriter = load_rewriter(arguments)
    for dialogue in dialogues:
        print_dialogue(rewriter, dialogue)
