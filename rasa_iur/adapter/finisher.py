"""The last component of the pipeline."""

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.nlu.constants import ENTITIES, INTENT, TEXT, TEXT_TOKENS
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.utils.cli import print_info

from rasa_iur.adapter.component import CheckedComponent
from rasa_iur.adapter.entities import Entity, fit_to_typed
from rasa_iur.adapter.faults import log_exception
from rasa_iur.adapter.forms import Reading
from rasa_iur.adapter.handover import HANDOVER_KEY, Handover
from rasa_iur.adapter.record import RECORD_KEY, to_record
from rasa_iur.core.result import Reason, Result

_NOT_UNDERSTOOD = (None, DEFAULT_NLU_FALLBACK_INTENT_NAME)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class RewriteFinisher(CheckedComponent):
    """Decides whether the rewrite's classification stands. Either way, the typed text is the message that goes on."""

    def process(self, messages: list[Message]) -> list[Message]:
        finished = []
        versions = iter(messages)
        for typed in versions:
            finished.append(typed)
            if handover := typed.data.pop(HANDOVER_KEY, None):
                try:
                    _finish(typed, next(versions) if handover.result.edits else None, handover)
                except Exception as error:  # if `process` raised, the turn would be lost
                    log_exception(error)
        return finished


def _finish(typed: Message, rewritten: Message | None, handover: Handover) -> None:
    result, mode = handover.result, handover.options.mode
    intents = _intent(typed), rewritten and _intent(rewritten)
    if rewritten is not None:
        result, entities = _judge(typed, rewritten, handover)
        if result.edits and mode == "on":
            for name in rewritten.output_properties - {TEXT, TEXT_TOKENS}:
                typed.set(name, rewritten.get(name), add_to_output=True)
            typed.set(ENTITIES, entities, add_to_output=True)
    typed.set(RECORD_KEY, to_record(result, mode, *intents), add_to_output=True)
    if handover.in_shell:
        _show(result, mode)


def _judge(typed: Message, rewritten: Message, handover: Handover) -> tuple[Result, list[Entity]]:
    """The guards that need NLU's reading of both versions."""
    result = handover.result
    before = Reading(_intent(typed), typed.get(ENTITIES, []))
    after = Reading(_intent(rewritten), [fit_to_typed(entity, result) for entity in rewritten.get(ENTITIES, [])])
    changed = after.intent != before.intent
    if changed and after.intent in handover.options.protected_intents:
        return result.kept(Reason.PROTECTED_INTENT), []
    question = handover.question
    entities = question.allowed_entities(result, before, after) if question else after.entities
    if entities is None:
        return result.kept(Reason.FORM_ANSWER), []
    # A form takes its answer from the entity, whatever the intent.
    if changed and after.intent in _NOT_UNDERSTOOD and not (question and question.answers(result, after)):
        return result.kept(Reason.NOT_UNDERSTOOD), []
    return result, entities


def _intent(message: Message) -> str | None:
    name: str | None = (message.get(INTENT) or {}).get("name")
    return name


def _show(result: Result, mode: str) -> None:
    if result.edits:
        verb = "rewritten" if mode == "on" else "would be rewritten"
        print_info(f"  [{verb}: {result.rewrite}]  key phrases: {', '.join(result.phrases)}")
    elif result.proposal:
        print_info(f"  [kept as typed, {result.reason}; not used: {result.proposal}]")
