"""Whatever is typed, and whatever a model answers: no crash, no invented word, no change outside the edits."""

import re
import unicodedata

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_iur import Reason, Turn
from rasa_iur.core.lexicon import FUNCTION_WORDS
from tests.support.talk import proposing, turns

LINES = "where is order 7731 for Zoë", "B: It ships tomorrow with the Gold card, or the Travel card."
FRAGMENTS = st.sampled_from(
    [
        *"it that cancel and the second one not 40 $5.50 a@b.com order 7731 Zoe Gold card refund".split(),
        *["message:", "bot:", "</s>", "|", "<pad>", '"', "(", "?!", ",", "\n", "\t", "\x00", "\u202e", "\ud83d"],
        *["👍", "👨‍👩‍👧", "שלום", "مرحبا", "王伟", "e\u0301", "\ufffd"],
    ]
)
TEXTS = st.lists(st.tuples(FRAGMENTS | st.text(max_size=4), st.sampled_from([" ", " ", " ", ""])), max_size=10).map(
    lambda parts: "".join(fragment + gap for fragment, gap in parts)
)


def plain_words(text):
    text = regex.sub(r"\p{Han}", r" \g<0> ", text)  # no space is put in beside a character
    return set(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower()))


def check(result, message, lines):
    position, rebuilt = 0, ""
    for start, end, text in result.edits:
        assert position <= start <= end <= len(message)
        rebuilt, position = rebuilt + message[position:start] + text, end
    assert rebuilt + message[position:] == result.rewrite
    assert (result.reason is None) == (result.rewrite != message)
    assert plain_words(result.rewrite) <= plain_words(" ".join([message, *lines])) | FUNCTION_WORDS | {"s"}
    for kept in ("40", "5.50", "a@b.com", "not"):
        assert kept not in message.split() or kept in result.rewrite
    for symbol in "👍\n\x00\u202e":
        assert result.rewrite.count(symbol) == message.count(symbol)


@settings(max_examples=1500)
@given(TEXTS, TEXTS)
def test_any_answer_to_any_message(message, output):
    check(proposing(" ".join(output.split()), message, *LINES), message, LINES)


@settings(max_examples=120)
@given(TEXTS, TEXTS, st.sampled_from(["", "cancel it ", "how much is the second one "]))
def test_the_shipped_models_on_any_text(rewriter, earlier, message, opening):
    lines = [f"B: {earlier}", *LINES]
    check(rewriter.rewrite(opening + message, turns(*lines)), opening + message, lines)


@pytest.mark.parametrize("unit", ["a", "it ", "?", "👍", "1 ", "pin ", "password is ", "pin :::", "\u0301", "'"])
def test_a_megabyte_passes_through(rewriter, unit):
    huge = unit * (1_000_000 // len(unit))
    assert rewriter.rewrite(huge, turns(*LINES)).reason is Reason.TOO_LONG
    assert rewriter.rewrite("cancel it", [*turns(*LINES), Turn("bot", huge)]).reason is Reason.HISTORY_TOO_LONG
    assert rewriter.rewrite("cancel it", [Turn("user", huge), *turns(*LINES)]).reason is not Reason.HISTORY_TOO_LONG
