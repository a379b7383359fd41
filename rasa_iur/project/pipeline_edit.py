"""Put the two components first and last in a config's pipeline."""

from itertools import takewhile
from pathlib import Path
from typing import Any

import rasa
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from rasa_iur.adapter.project_checks import FIRST, LAST
from rasa_iur.errors import SettingsError
from rasa_iur.project.yaml_file import YamlFile

Entry = dict[str, Any]
_RASA_NOTE = "# # No configuration for the NLU pipeline was provided."


def entries_of(config: YamlFile) -> list[Entry]:
    """The pipeline as written, which is empty where Rasa fills it in."""
    data = config.data
    if data.get("recipe", "default.v1") != "default.v1":
        raise SettingsError(f"{config.path} has `recipe: {data['recipe']}`. rasa-iur needs `recipe: default.v1`.")
    entries = data.get("pipeline")
    if entries is None:
        return []
    if not entries or not isinstance(entries, list) or not all(isinstance(e, dict) and "name" in e for e in entries):
        raise SettingsError(
            f"`pipeline:` in {config.path} must list NLU components, each as `- name: ...`. "
            "Leave it without a value to get Rasa's default ones."
        )
    return entries


def find_entry(entries: list[Entry], component: str) -> int | None:
    names = [str(entry["name"]) for entry in entries]
    found = [index for index, name in enumerate(names) if name.startswith("rasa_iur.") and name.endswith(component)]
    if len(found) > 1:
        raise SettingsError(f"rasa_iur.{component} is in the pipeline more than once. Remove all but one.")
    return found[0] if found else None


def with_components(config: YamlFile, settings: dict[str, str]) -> YamlFile:
    """A component that is there already keeps its settings, and is moved if it stands in the wrong place."""
    if not entries_of(config):
        config = _with_default_pipeline(config)
    config = _with_entry(config, FIRST, settings, first=True)
    return _with_entry(config, LAST, {}, first=False)


def _with_default_pipeline(config: YamlFile) -> YamlFile:
    """Rasa fills in only a pipeline that is wholly missing, so its default has to be written out."""
    default = YamlFile.read(Path(rasa.__file__).parent / "engine/recipes/config_files/default_config.yml")
    items = default.section("pipeline")[1].value
    written = default.lines[_lines_of(default, items[0]).start : _lines_of(default, items[-1]).stop]
    config, start = config.with_block("pipeline")
    # Rasa's commented-out copy of the default, which it rewrites at each training, would now be untrue.
    rest = config.lines[start:]
    note = takewhile(
        lambda line: line.startswith(("# #", "#   ")), rest if "".join(rest).startswith(_RASA_NOTE) else []
    )
    return config.with_lines(start, start + len(list(note)), written)


def _with_entry(config: YamlFile, component: str, settings: dict[str, str], first: bool) -> YamlFile:
    entries, (_, pipeline) = entries_of(config), config.section("pipeline")
    index = find_entry(entries, component)
    if index == (0 if first else len(entries) - 1):
        return config
    pairs = [f"{name}: {value}" for name, value in {"name": f"rasa_iur.{component}", **settings}.items()]
    if pipeline.flow_style:
        if index is not None:
            raise SettingsError(f"Make rasa_iur.{component} the {'first' if first else 'last'} entry of `pipeline:`.")
        entry = f"{{{', '.join(pairs)}}}"
        at = pipeline.value[0].start_mark.index if first else pipeline.value[-1].end_mark.index
        return config.with_text(at, at, f"{entry}, " if first else f", {entry}")
    dash = config.lines[_lines_of(config, pipeline.value[0]).start].index("-")
    new = [" " * dash + ("  " if number else "- ") + pair for number, pair in enumerate(pairs)]
    if index is not None:
        old = _lines_of(config, pipeline.value[index])
        new, config = config.lines[old], config.with_lines(old.start, old.stop, [])
    key, pipeline = config.section("pipeline")
    # Right under the key, so that a comment on the old first entry stays with it.
    line = config.line_of(key.start_mark.index) + 1 if first else _lines_of(config, pipeline.value[-1]).stop
    return config.with_lines(line, line, new)


def _lines_of(file: YamlFile, item: Node) -> slice:
    """From a list item's dash to its last value. The node's own end lies past any comments that follow."""
    start = file.line_of(item.start_mark.index)
    while not file.lines[start].lstrip().startswith("-"):
        start -= 1
    last = item
    while not isinstance(last, ScalarNode) and not last.flow_style:
        last = last.value[-1][1] if isinstance(last, MappingNode) else last.value[-1]
    end = file.line_of(len(file.text[: last.end_mark.index].rstrip()))
    return slice(start, max(start, end) + 1)
