"""Give `rasa test` stories their history. Stock Rasa parses each of their messages with an empty tracker.

This is the only file that touches the private functions of `rasa.core.test`.
"""

import inspect
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, partial, wraps
from typing import Any

import rasa.core.test as story_tests
from rasa.core.agent import Agent
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from rasa_iur.adapter.options import Options
from rasa_iur.adapter.project_checks import FIRST
from rasa_iur.adapter.story_replay import ParseData, StoryReplay

_story_parses: ContextVar[dict[int, ParseData] | None] = ContextVar("story_parses", default=None)


def is_replaying() -> bool:
    return _story_parses.get() is not None


@cache
def install() -> None:
    """Wrap Rasa's story evaluation. Models that lack the rewriter are evaluated as before."""
    wrappers: dict[str, Callable[..., Any]] = {
        "_create_data_generator": _with_bot_text,
        "_predict_tracker_actions": _with_history,
        "_collect_user_uttered_predictions": _with_story_parse,
    }
    if changed := [name for name, wrapper in wrappers.items() if not _fits(getattr(story_tests, name, None), wrapper)]:
        # Serving does not need the bridge, so only story tests fail.
        story_tests.test = partial(_refuse, changed)
        return
    for name, wrapper in wrappers.items():
        original = getattr(story_tests, name)
        setattr(story_tests, name, wraps(original)(partial(wrapper, original)))


def _fits(original: Callable[..., Any] | None, wrapper: Callable[..., Any]) -> bool:
    expected = list(inspect.signature(wrapper).parameters)[1:]
    return original is not None and list(inspect.signature(original).parameters) == expected


def _refuse(changed: list[str], *args: Any, **kwargs: Any) -> None:
    raise RasaException(
        f"rasa-iur cannot give stories their history in this version of Rasa, which changed {', '.join(changed)}. "
        "Run story tests with Rasa 3.6."
    )


def _options_of(agent: Agent) -> Options | None:
    nodes = agent.processor.model_metadata.predict_schema.nodes.values() if agent.processor else ()
    return next((Options.read(node.config) for node in nodes if node.uses.__name__ == FIRST), None)


def _with_bot_text(
    original: Callable[..., Any],
    resource_name: str,
    agent: Agent,
    max_stories: int | None = None,
    use_conversation_test_files: bool = False,
) -> Any:
    """Read a `bot:` step that the model was not trained on as something said, not as an action to predict."""

    def as_said(event: Event) -> Event:
        text = event.action_text if isinstance(event, ActionExecuted) else None
        return BotUttered(text) if text and text not in agent.domain.action_texts else event

    generator = original(resource_name, agent, max_stories, use_conversation_test_files)
    if _options_of(agent):
        for step in generator.story_graph.story_steps:
            step.events = list(map(as_said, step.events))
    return generator


async def _with_history(
    original: Callable[..., Any],
    tracker: DialogueStateTracker,
    agent: Agent,
    fail_on_prediction_errors: bool = False,
    use_e2e: bool = False,
) -> Any:
    parses: dict[int, ParseData] = {}
    token = _story_parses.set(parses)
    try:
        if use_e2e and (options := _options_of(agent)):
            parses.update(await StoryReplay(agent.processor, options.slot).parse(list(tracker.events)))
        return await original(tracker, agent, fail_on_prediction_errors, use_e2e)
    finally:
        _story_parses.reset(token)


def _with_story_parse(
    original: Callable[..., Any],
    event: UserUttered,
    predicted: ParseData,
    partial_tracker: DialogueStateTracker,
    fail_on_prediction_errors: bool,
) -> Any:
    parse = (_story_parses.get() or {}).get(id(event), predicted)
    return original(event, parse, partial_tracker, fail_on_prediction_errors)
