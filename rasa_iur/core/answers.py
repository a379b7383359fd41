"""Recognise messages that answer what the bot asked for."""

from collections.abc import Sequence

import regex

from rasa_iur.core.edits import Edit, apply_edits
from rasa_iur.core.lexicon import FILLERS, FUNCTION_WORDS, NEGATIONS, PRONOUNS, is_question
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import keys_of

_ASKS_FOR_FREE_TEXT = regex.compile(
    r"""(?ix)
    (?:^|[.!?,:]\s+|\b(?:please|you|briefly|now|and)\s+)
        (?:describe|explain|summari[sz]e|elaborate|tell\s+(?:me|us)\s+(?:a\s+(?:bit|little)|more|what|why|about))\b
    | \bwhat(?:['’]s|\s+is|\s+was|\s+seems\s+to\s+be)\s+(?:the|your)\s+
        (?:problem|issue|matter|trouble|fault|reason|complaint|feedback|message)\b
    | \bwhat(?:['’]s|\s+is|\s+went|\s+exactly)?\s+(?:wrong|happened|happening)\b[^.!]*\?
    | \bwhat\s+(?:should|shall|would\s+you\s+like|do\s+you\s+want)\b[^.!?]{0,40}\b(?:say|read|write)\b
    | (?<!\b(?:I|we|they)(?:['’]ll|\s+(?:will|can))\s+)  # the bot's own offer asks for nothing
        \b(?:enter|type|write|leave|give|provide|share|add)\b[^.!?]{0,25}
        \b(?:description|summary|reason|details|comments?|feedback|message|note|review|subject|title)\b[^.!?]{0,40}[.:?]?$
    | \bin\s+(?:a|one|a\s+few|your\s+own)\s+(?:sentence|line|words)\b
    | \bany\s+(?:other\s+|further\s+)?(?:comments|feedback|notes|details)\b[^.!]*\?
    | \bwhy\s+(?:are|do|did|would)\s+you\b[^.!]*\?
    | [请您][^。！？]{0,6}(?:描述|说明|简述|留言|留下[^。！？]{0,4}(?:意见|评价|建议))
    | (?:遇到|出现|出)了?(?:什么|哪些)(?:问题|故障) | 原因是(?:什么|？)
    """
)
_CHOOSING = frozenset(
    {"use", "take", "want", "like", "go", "pick", "choose", "send", "make", "lets", "ill", "id", *"我就要选用"}
)


def answers_in_free_text(message: str, history: Sequence[Turn]) -> bool:
    """Whether the bot asked for the user's own words, and the message gives them."""
    asked = history[-1].speaker == "bot" and _ASKS_FOR_FREE_TEXT.search(history[-1].text)
    return bool(asked) and not is_question(message, keys_of(message))


def points_to_answer(message: str, edits: Sequence[Edit]) -> bool:
    """Whether a rewritten message answers by pointing: "the second one" does, "cancel it" does not."""
    keys = keys_of(message)
    pointer = {key for edit in edits if edit.text for key in keys_of(message[edit.start : edit.end])}
    if not pointer or is_question(message.replace("?", ""), keys):
        return False
    rest = set(keys_of(apply_edits(message, [edit._replace(text=" ") for edit in edits])))
    if rest & (NEGATIONS - {"no"}):
        return False
    only_chooses = rest <= FUNCTION_WORDS | FILLERS | _CHOOSING
    return only_chooses or not (pointer <= PRONOUNS or is_question(message, keys))
