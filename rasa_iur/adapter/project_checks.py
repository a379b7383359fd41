"""Check a bot's pipeline and domain, and say what to write where they are wrong."""

import inspect
from collections.abc import Iterator

from rasa.engine.graph import GraphSchema, SchemaNode
from rasa.engine.training.graph_trainer import GraphTrainer
from rasa.shared.core.domain import Domain
from rasa.shared.core.slots import ListSlot
from rasa.shared.data import TrainingType

from rasa_iur.adapter.options import Options
from rasa_iur.errors import SettingsError

FIRST, LAST = "UtteranceRewriter", "RewriteFinisher"


def slot_advice(name: str) -> str:
    return (
        f"Write this in the domain:\n\nslots:\n  {name}:\n    type: list\n    influence_conversation: false\n"
        "    mappings:\n    - type: custom\n"
    )


def check_training_project() -> None:
    """Check the project that `rasa train` is working on.

    Rasa shows an NLU component neither the domain nor the whole pipeline, so both come from the trainer's arguments.
    """
    frames = (found.frame for found in inspect.stack(context=0))
    arguments = next((frame.f_locals for frame in frames if frame.f_code is GraphTrainer.train.__code__), None)
    if arguments is None:
        return
    configuration = arguments["model_configuration"]
    options = Options.read(check_pipeline(configuration.predict_schema).config)
    if configuration.training_type != TrainingType.NLU:
        check_domain(arguments["importer"].get_domain(), options)


def check_pipeline(schema: GraphSchema) -> SchemaNode:
    """The rewriter's node, if both components stand where they must."""
    pipeline = list(_pipeline(schema))
    names = [node.uses.__name__ for node in pipeline]
    for name, place, index in ((FIRST, "first", 0), (LAST, "last", -1)):
        if names.count(name) != 1 or names[index] != name:
            fault = {0: "is missing", 1: "is in the wrong place"}.get(names.count(name), "is there more than once")
            raise SettingsError(
                f"rasa_iur.{name} {fault}. Write `- name: rasa_iur.{name}` as the {place} entry of `pipeline:` in "
                "config.yml."
            )
    for setting in pipeline[-1].config:
        raise SettingsError(f"rasa_iur.{LAST} has no settings. Move `{setting}` to rasa_iur.{FIRST}.")
    return pipeline[0]


def _pipeline(schema: GraphSchema) -> Iterator[SchemaNode]:
    for name, node in schema.nodes.items():
        if name.startswith("run_") and node.fn == "process" and node.uses.__name__ != "RegexMessageHandler":
            yield node


def check_domain(domain: Domain, options: Options) -> None:
    slots = {slot.name: slot for slot in domain.slots}
    slot = slots.get(options.slot)
    if slot is None:
        raise SettingsError(f"The slot `{options.slot}` is missing. {slot_advice(options.slot)}")
    mapped = [mapping.get("type") for mapping in slot.mappings]
    if not isinstance(slot, ListSlot) or slot.influence_conversation or set(mapped) - {"custom"}:
        raise SettingsError(f"The slot `{options.slot}` has the wrong form. {slot_advice(options.slot)}")
    # A mistyped name would silently protect nothing.
    for setting, known in (("protected_intents", domain.intents), ("secret_slots", list(slots))):
        for name in getattr(options, setting):
            if name not in known:
                raise SettingsError(
                    f"`{setting}` names `{name}`, which the domain lacks. Write one of: {', '.join(known)}."
                )
