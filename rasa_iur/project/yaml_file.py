"""A YAML file that is edited as text. Dumping it again would reflow the lines that we have no business with."""

import difflib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.nodes import Node

from rasa_iur.errors import SettingsError

_BOM = "\ufeff"


@dataclass(frozen=True)
class YamlFile:
    path: Path
    saved: str  # as on disk
    text: str  # with any edits, without a BOM, and ending in a line break

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        try:
            saved = path.read_bytes().decode()
        except UnicodeDecodeError as error:
            raise SettingsError(f"{path} is not UTF-8, so Rasa cannot read it. Save it as UTF-8.") from error
        except OSError as error:
            raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
        text = saved.removeprefix(_BOM)
        return cls(path, saved, text if text.endswith("\n") or not text else text + _line_break(saved))

    @property
    def data(self) -> dict[str, Any]:
        try:
            data = YAML(typ="safe", pure=True).load(self.text) or {}
        except YAMLError as error:
            raise SettingsError(f"{self.path} is not valid YAML. {error}") from error
        if not isinstance(data, dict):
            raise SettingsError(f"{self.path} must hold `name: value` pairs at its top level.")
        return data

    @property
    def lines(self) -> list[str]:
        """Not `str.splitlines`, which also splits at characters that a response may hold."""
        return [f"{line}\n" for line in self.text.split("\n")[:-1]]

    def section(self, name: str) -> tuple[Node, Node]:
        """The key and the value of a top-level entry, which know their places in the text."""
        root = YAML(typ="safe", pure=True).compose(self.text)
        for key, value in root.value:
            if key.value == name:
                return key, value
        raise SettingsError(f"`{name}:` in {self.path} comes from a merge. Write it out.")

    def line_of(self, index: int) -> int:
        return self.text.count("\n", 0, index)

    def with_text(self, start: int, end: int, text: str) -> "YamlFile":
        return replace(self, text=self.text[:start] + text + self.text[end:])

    def with_lines(self, start: int, end: int, new: list[str], indent: int = 0) -> "YamlFile":
        lines = self.lines
        lines[start:end] = [" " * indent + line.rstrip("\r\n") + _line_break(self.saved) for line in new]
        return replace(self, text="".join(lines))

    def with_block(self, name: str) -> tuple["YamlFile", int]:
        """Turn a missing or empty entry into a bare `name:`, and give the number of the line after it."""
        if name in self.data:
            key, value = self.section(name)
            start, end = value.start_mark.index, value.end_mark.index  # of `null`, `~` or `{}`
            file = self.with_text(len(self.text[:start].rstrip(" ")), end, "") if end > start else self
            return file, self.line_of(key.start_mark.index) + 1
        end = len(self.lines)
        new = ["", f"{name}:"] if end and self.lines[-1].strip() else [f"{name}:"]
        return self.with_lines(end, end, new), end + len(new)

    def diff(self) -> list[str]:
        before, after = (text.removeprefix(_BOM).splitlines() for text in (self.saved, self.text))
        return list(difflib.unified_diff(before, after, str(self.path), str(self.path), lineterm=""))

    def save(self) -> None:
        try:
            self.path.write_bytes((_BOM * self.saved.startswith(_BOM) + self.text).encode())
        except OSError as error:
            raise SettingsError(f"Cannot write {self.path}: {error.strerror}.") from error


def _line_break(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
