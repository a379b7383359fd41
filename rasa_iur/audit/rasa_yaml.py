"""Write users' text into Rasa's YAML so that Rasa reads it back as that text."""

import re
from collections.abc import Iterable
from typing import Any

import yaml
from rasa.shared.nlu.training_data.formats.readerwriter import TrainingDataWriter

from rasa_iur.audit.conversation import Entity


class Text(str):
    """Never written bare, where Rasa would put an environment variable in place of `${NAME}`."""


class _Dumper(yaml.SafeDumper):
    pass


def _scalar(dumper: _Dumper, text: Text) -> yaml.ScalarNode:
    whole = text.encode(errors="replace").decode()  # Rasa refuses a file with half an emoji in it
    return dumper.represent_scalar("tag:yaml.org,2002:str", whole, "|" if "\n" in text else '"')


_Dumper.add_representer(Text, _scalar)


def rasa_yaml(comment: str, data: dict[str, Any]) -> str:
    body = yaml.dump({"version": "3.1", **data}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6)
    # The dot keeps the file from being all ASCII. In such a file Rasa takes the `\u` of `C:\users` for an escape.
    return f"# rasa-iur audit · {comment}\n{body}"


def annotated(text: str, entities: Iterable[Entity]) -> str:
    """The message on one line, with its entities marked."""
    marked: list[Entity] = []
    if "[" in text or "]" in text:  # Rasa has no way to escape `[this](that)`
        text = re.sub(r"\](?=[({\[])", "] ", text)
    else:
        placed = (entity for entity in entities if entity.get("start") is not None and entity.get("end") is not None)
        for entity in sorted(placed, key=lambda entity: entity["start"]):
            if not marked or entity["start"] >= marked[-1]["end"]:
                marked.append({**entity, "value": str(entity.get("value"))})
    return " ".join(TrainingDataWriter.generate_message({"text": text, "entities": marked}).split())
