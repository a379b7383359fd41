"""The YAML form of dialogues, which a builder can type.

It is read as nodes, not values: each knows its line, and `yes`, `007` and `12:30` stay the text that was typed.
"""

from pathlib import Path
from typing import Any

import yaml

from rasa_iur.data.dialogue import LABELS, Dialogue, checked_turn
from rasa_iur.errors import DataError

_SPEAKERS = ("user", "bot")
_QUOTE = "Put text that holds `: ` or ` #`, or starts with a bracket or a quote, in double quotes."


def yaml_root(text: str, path: Path) -> yaml.Node | None:
    try:
        root: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DataError(f"{path}, line {line}: not YAML ({error.problem}). Indent with spaces. {_QUOTE}") from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise DataError(f"{path}, line {line}: not YAML ({error.reason}). Remove the control character.") from error
    return root


def holds_stories(root: yaml.Node | None) -> bool:
    return isinstance(root, yaml.MappingNode) and any(key.value == "stories" for key, _ in root.value)


def yaml_dialogues(root: yaml.Node | None, text: str, path: Path) -> list[Dialogue]:
    return [] if root is None else _Form(text, path).dialogues(root)


class _Form:
    def __init__(self, text: str, path: Path) -> None:
        self._text, self._path = text, path

    def dialogues(self, root: yaml.Node) -> list[Dialogue]:
        nodes = self._items(root, self._fields(root, "`dialogues:` or, for Rasa stories, `stories:`"), "dialogues")
        typed = [self._dialogue(node) for node in nodes]
        # Nobody types a complete message twice, so a file with rewrites labels the other messages as complete.
        labelled = any(turn.get("rewrite") for dialogue in typed for turn, _ in dialogue["turns"])
        return [dialogue | {"turns": _completed(dialogue["turns"], labelled)} for dialogue in typed]

    def _dialogue(self, node: yaml.Node) -> dict[str, Any]:
        fields = self._fields(node, "a dialogue, which starts with `- id:` or `- turns:`")
        turns = [(self._turn(turn), self._place(turn)) for turn in self._items(node, fields, "turns")]
        return {name: self._value(value) for name, value in fields.items() if name != "turns"} | {"turns": turns}

    def _turn(self, node: yaml.Node) -> dict[str, Any]:
        fields = self._fields(node, "a turn, which starts with `- user:` or `- bot:`")
        if unknown := [name for name in fields if name not in (*_SPEAKERS, *LABELS)]:
            raise self._error(fields[unknown[0]], f"`{unknown[0]}` is not one of {', '.join(_SPEAKERS + LABELS)}.")
        speakers = [name for name in fields if name in _SPEAKERS]
        if len(speakers) != 1:
            raise self._error(node, "a turn has either `user:` or `bot:`. Start each turn with a dash.")
        text = self._value(fields.pop(speakers[0]))
        if not isinstance(text, str):
            raise self._error(node, f"the message reads as a list. {_QUOTE}")
        return {"speaker": speakers[0], "text": text} | {name: self._value(value) for name, value in fields.items()}

    def _fields(self, node: yaml.Node, expected: str) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            raise self._error(node, f"expected {expected}.")
        fields = {}
        for key, value in node.value:
            name = str(key.value).lower()
            if name in fields:
                raise self._error(key, f"`{name}` appears twice. Start each dialogue and each turn with a dash.")
            fields[name] = value
        return fields

    def _items(self, parent: yaml.Node, fields: dict[str, yaml.Node], name: str) -> list[yaml.Node]:
        node = fields.get(name)
        if not isinstance(node, yaml.SequenceNode):
            raise self._error(node or parent, f"there is no list of `{name}`.")
        return list(node.value)

    def _value(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            raise self._error(node, f"expected text or a list. {_QUOTE}")
        # YAML would drop the rest of `where is order #7731` as a comment.
        rest = self._text[node.end_mark.index : self._text.find("\n", node.end_mark.index)].strip()
        if isinstance(node, yaml.ScalarNode) and not node.style and rest.startswith("#") and rest[1:2].strip():
            raise self._error(node, f"YAML reads {rest!r} as a comment. {_QUOTE}")
        return node.value.strip()

    def _place(self, node: yaml.Node) -> str:
        return f"{self._path}, line {node.start_mark.line + 1}"

    def _error(self, node: yaml.Node, cause: str) -> DataError:
        return DataError(f"{self._place(node)}: {cause}")


def _completed(typed: list[tuple[dict[str, Any], str]], labelled: bool) -> list[dict[str, Any]]:
    """The turns with what may be left out: the rewrite of a complete message, and key phrases that did not change."""
    turns = []
    phrases: list[str] | None = [] if any("key_phrases" in turn for turn, _ in typed) else None
    for turn, place in typed:
        if labelled and turn["speaker"] == "user":
            turn.setdefault("rewrite", turn["text"])
        phrases = turn.get("key_phrases", phrases)
        turns.append(checked_turn(turn | {"key_phrases": phrases}, place))
    return turns
