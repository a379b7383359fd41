"""Work out what `rasa-iur init` changes."""

from typing import Any

from rasa.shared.core.domain import Domain

from rasa_iur.adapter.options import DEFAULT_SLOT, Options
from rasa_iur.adapter.project_checks import FIRST, LAST, check_domain, slot_advice
from rasa_iur.errors import SettingsError
from rasa_iur.project.files import ProjectFiles
from rasa_iur.project.pipeline_edit import Entry, entries_of, find_entry, with_components
from rasa_iur.project.slot_edit import SLOT, file_for_slot, load_domain, with_slot
from rasa_iur.project.yaml_file import YamlFile

_OTHER_SLOT = f"iur_{DEFAULT_SLOT}"


def plan_changes(project: ProjectFiles) -> list[YamlFile]:
    """The edited files, not yet saved. There are none for a project that is set up."""
    if project.config is None:
        raise SettingsError("There is no config.yml here. Run this in your bot's folder, or name it with --config.")
    config = YamlFile.read(project.config)
    domain = load_domain(project.domain) if project.domain else Domain.empty()
    edited = with_components(config, {} if _may_use_default_slot(domain) else {"slot": _OTHER_SLOT})
    entries = entries_of(edited)
    others = _without_ours(entries_of(config)) or entries[1:-1]
    advice = f"Write `- name: rasa_iur.{FIRST}` first in `pipeline:`, and `- name: rasa_iur.{LAST}` last."
    _verify(edited, {**config.data, "pipeline": [entries[0], *others, entries[-1]]}, advice)
    changes = [edited]
    options = Options.read({name: value for name, value in entries[0].items() if name != "name"})
    if any(slot.name == options.slot for slot in domain.slots):
        check_domain(domain, options)
    elif project.domain:
        file = file_for_slot(project.domain)
        changes.append(with_slot(file, options.slot))
        slots = {**(file.data.get("slots") or {}), options.slot: SLOT}
        _verify(changes[-1], {**file.data, "slots": slots}, slot_advice(options.slot))
    return [file for file in changes if file.diff()]


def _may_use_default_slot(domain: Domain) -> bool:
    """Not if the bot has a slot of that name for a purpose of its own."""
    try:
        check_domain(domain, Options())
    except SettingsError:
        return all(slot.name != DEFAULT_SLOT for slot in domain.slots)
    return True


def _without_ours(entries: list[Entry]) -> list[Entry]:
    ours = find_entry(entries, FIRST), find_entry(entries, LAST)
    return [entry for index, entry in enumerate(entries) if index not in ours]


def _verify(file: YamlFile, expected: dict[str, Any], advice: str) -> None:
    """Anchors and aliases can make an edit to the text mean something else. Such a file is left alone."""
    if file.data != expected:
        raise SettingsError(f"Cannot edit {file.path} without changing its meaning. {advice}")
