"""Play a dialogue to a trained bot. Its recorded answers stand, so no action runs and no server is called."""

from collections.abc import Callable, Iterable
from typing import Any

from rasa.core.actions.action import ActionExtractSlots
from rasa.core.channels.channel import CollectingOutputChannel
from rasa.engine.exceptions import GraphComponentException
from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.events import ActiveLoop, BotUttered, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_iur.adapter.history import read_history
from rasa_iur.adapter.record import RECORD_KEY
from rasa_iur.audit.conversation import Conversation, Message, Parse
from rasa_iur.audit.questions import FormQuestions, Question
from rasa_iur.audit.records import result_of, was_secret
from rasa_iur.audit.thresholds import THRESHOLDS
from rasa_iur.audit.trained_bot import TrainedBot
from rasa_iur.core.result import Reason, Result
from rasa_iur.core.turns import is_payload
from rasa_iur.data import Dialogue
from rasa_iur.errors import DataError


async def play(bot: TrainedBot, dialogues: Iterable[Dialogue], on_message: Callable[[], object]) -> list[Conversation]:
    questions = FormQuestions(bot.domain)
    conversations = []
    for dialogue in dialogues:
        playback = _Playback(bot, questions)
        turns: list[Message | str] = []
        for number, turn in enumerate(dialogue["turns"], start=1):
            if turn["speaker"] == "bot":
                turns.append(playback.say(turn["text"]))
                continue
            try:
                turns.append(await playback.hear(turn["text"], turn.get("intent"), was_secret(turn)))
            except GraphComponentException as error:
                raise DataError(
                    f"Conversation {dialogue['id']}, turn {number}: the bot fails on it. {error}"
                ) from error
            on_message()
        conversations.append(Conversation.masked(dialogue["id"], turns, playback.secrets))
    return conversations


class _Playback:
    def __init__(self, bot: TrainedBot, questions: FormQuestions) -> None:
        self._bot = bot
        self._questions = questions
        self._tracker = DialogueStateTracker("audit", bot.domain.slots)
        self._question: Question | None = None
        self.secrets: set[str] = set()

    def say(self, text: str) -> str:
        self._tracker.update(BotUttered(text))
        self._question = self._questions.asked_by(text, self._tracker.active_loop_name) or self._question
        return text

    async def hear(self, text: str, label: str | None, secret: bool) -> Message:
        bot, tracker, form = self._bot, self._tracker, self._open_form()
        if not text.strip():
            # A secret that the reader hid. It must still count as an answer, or the next message would be taken for it.
            tracker.update(UserUttered(" "))
            return Message(Result("", reason=Reason.SECRET), form=form)
        secret |= read_history(tracker, bot.options.secret_slots).awaits_secret
        typed, final = await bot.parse(text), await bot.parse(text, tracker)
        record = final.data.get(RECORD_KEY)  # Rasa builds a new message for a payload
        unrecorded = Result(text, reason=Reason.PAYLOAD if is_payload(text) else Reason.ERROR)
        result = result_of(text, record) if record else unrecorded
        eager = await self._eager(result)
        await self._remember(text, final.data)
        return Message(result, label, typed.parse, final.parse, eager, final.ms, typed.ms, form, secret)

    def _open_form(self) -> str | None:
        """A form is open for just the message that follows one of its questions."""
        (form, slot), self._question = self._question or (None, None), None
        if form or self._tracker.active_loop_name:
            self._tracker.update(ActiveLoop(form))
            self._tracker.update(SlotSet(REQUESTED_SLOT, slot))
        return form

    async def _eager(self, result: Result) -> Parse | None:
        if result.reason is not Reason.COMPLETE or (result.keep_probability or 0) >= THRESHOLDS[-1]:
            return None
        parsed = await self._bot.parse(result.message, self._tracker, THRESHOLDS[-1])
        return parsed.parse if parsed.data[RECORD_KEY]["edits"] else None

    async def _remember(self, text: str, parse: dict[str, Any]) -> None:
        """Slots are filled as in the bot, since those for secrets tell the plugin what to hide."""
        bot, tracker = self._bot, self._tracker
        tracker.update(UserUttered(text, parse["intent"], parse["entities"], parse))
        for event in await ActionExtractSlots(None).run(CollectingOutputChannel(), None, tracker, bot.domain):
            tracker.update(event)
        self.secrets |= read_history(tracker, bot.options.secret_slots).secrets
