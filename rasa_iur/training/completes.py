"""Make messages that must stay as typed, for data that has too few."""

import random
from collections.abc import Sequence

from rasa_iur.core.prompts import with_message
from rasa_iur.training.examples import Example

_TOPIC_CHANGES = 0.5


def with_complete_messages(examples: Sequence[Example], share: float, rng: random.Random) -> list[Example]:
    """Top the complete messages up to a share. A rewrite is complete, in its own conversation and in any other."""
    follow_ups = [example for example in examples if example.answer]
    wanted = round(len(follow_ups) * share / (1 - share)) - (len(examples) - len(follow_ups))
    added = []
    for example in rng.choices(follow_ups, k=max(0, wanted)) if follow_ups else ():
        conversation = rng.choice(examples) if rng.random() < _TOPIC_CHANGES else example
        added.append(Example(with_message(conversation.prompt, example.answer), ""))
    return [*examples, *added]
