"""Add the slot for the key phrases to a domain."""

from pathlib import Path

from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_iur.errors import SettingsError
from rasa_iur.project.yaml_file import YamlFile

SLOT = {"type": "list", "influence_conversation": False, "mappings": [{"type": "custom"}]}
_FLOW = "{type: list, influence_conversation: false, mappings: [{type: custom}]}"


def load_domain(path: Path) -> Domain:
    try:
        return Domain.load(path)
    except RasaException as error:
        raise SettingsError(f"Rasa cannot read the domain {path}. {error}") from error


def file_for_slot(domain: Path) -> YamlFile:
    """Of a domain that is split over a folder, the file with the most slots."""
    paths = [path for path in sorted(domain.rglob("*")) if Domain.is_domain_file(path)] if domain.is_dir() else [domain]
    if not paths:
        raise SettingsError(f"{domain} holds no domain files. Name the domain with --domain.")
    return max(map(YamlFile.read, paths), key=lambda file: (len(file.data.get("slots") or ()), "intents" in file.data))


def with_slot(file: YamlFile, name: str) -> YamlFile:
    if file.data.get("slots"):
        key, slots = file.section("slots")
        first = slots.value[0][0].start_mark
        if slots.flow_style:
            return file.with_text(first.index, first.index, f"{name}: {_FLOW}, ")
        line, indent = file.line_of(key.start_mark.index) + 1, first.column
    else:
        (file, line), indent = file.with_block("slots"), 2
    fields = ["type: list", "influence_conversation: false", "mappings:", "- type: custom"]
    return file.with_lines(line, line, [f"{name}:", *(" " * indent + field for field in fields)], indent)
