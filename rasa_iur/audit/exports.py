"""Turn the broken cases into files that mend them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from rasa.shared.nlu.constants import PRETRAINED_EXTRACTORS

from rasa_iur.audit.conversation import Conversation, Message
from rasa_iur.audit.masking import HIDDEN
from rasa_iur.audit.rasa_yaml import Text, annotated, rasa_yaml
from rasa_iur.audit.stories import story_steps
from rasa_iur.audit.trained_bot import TrainedBot
from rasa_iur.core.turns import MAX_HISTORY_TURNS


class _Case(NamedTuple):
    name: str
    history: Sequence[Message | str]
    message: Message


async def broken_cases(conversations: Sequence[Conversation], bot: TrainedBot) -> list[str]:
    """The NLU examples, the test stories and the training dialogues, or nothing if no message broke."""
    cases = [
        _Case(
            f"{conversation.id}, turn {index + 1}", conversation.turns[max(0, index - MAX_HISTORY_TURNS) : index], turn
        )
        for conversation in conversations
        for index, turn in enumerate(conversation.turns)
        if isinstance(turn, Message) and turn.outcome == "broken"
    ]
    return [await _examples(cases, bot), _stories(cases, bot), _dialogues(cases)] if cases else []


async def _examples(cases: Sequence[_Case], bot: TrainedBot) -> str:
    """An example with its entities left unmarked would teach the extractors to miss them."""
    examples: dict[str | None, dict[str, None]] = defaultdict(dict)
    for _, _, message in cases:
        if HIDDEN not in (text := message.result.rewrite):
            found = (await bot.parse(text)).parse.entities
            learnt = [entity for entity in found if entity.get("extractor") not in PRETRAINED_EXTRACTORS]
            # The typed message was classified rightly, so this is the label as the bot spells it, and in full.
            examples[message.typed.intent][f"- {annotated(text, learnt)}\n"] = None
    nlu = [{"intent": intent, "examples": Text("".join(lines))} for intent, lines in examples.items()]
    return rasa_yaml("Rewrites that the bot misread. Add the correct ones to your NLU data.", {"nlu": nlu})


def _stories(cases: Sequence[_Case], bot: TrainedBot) -> str:
    stories = [
        {"story": Text(name), "steps": list(story_steps([*history, message], bot.processor))}
        for name, history, message in cases
    ]
    return rasa_yaml("Each story fails until its last message is classified rightly.", {"stories": stories})


def _dialogues(cases: Sequence[_Case]) -> str:
    """The bot understood each message as typed, so its label is to stay so."""
    lines = []
    for name, history, message in cases:
        last = _turn(message) | {"rewrite": message.result.message, "intent": message.label}
        lines.append(json.dumps({"id": name, "turns": [*map(_turn, history), last]}, ensure_ascii=False) + "\n")
    return "".join(lines)


def _turn(turn: Message | str) -> dict[str, Any]:
    return (
        {"speaker": "bot", "text": turn} if isinstance(turn, str) else {"speaker": "user", "text": turn.result.message}
    )
