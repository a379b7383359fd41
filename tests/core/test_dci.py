import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from rasa_iur import Turn
from rasa_iur.core.dci import latest_mention, select_window
from tests.support.talk import turns


@pytest.mark.parametrize(
    ("phrase", "text", "mentioned"),
    [
        ("order 7731", "Where is ORDER 7731?", True),
        ("order 7731", "where is order 7732", False),
        ("Pro", "I have a problem", False),
        ("plan A", "plan B is dearer", False),
        ("café", "the cafe is shut", True),
        ("cafe", "the café is shut", True),
        ("savings account", "my savngs acount please", True),
        ("gold card", "both gold cards", True),
        ("savings account", "checking account", False),
        ("?!", "?!", False),
    ],
)
def test_mentions(phrase, text, mentioned):
    assert (latest_mention(phrase, turns(text), 0.8) == 0) is mentioned


WORD = st.text("ab", min_size=5, max_size=9)


@given(WORD, st.lists(WORD, min_size=1, max_size=5), st.sampled_from([0.6, 0.8, 0.9]))
def test_the_shortcut_never_hides_a_mention(phrase, words, delta):
    expected = any(Levenshtein.normalized_similarity(phrase, word) + 1e-9 >= delta for word in words)
    assert (latest_mention(phrase, turns(" ".join(words)), delta) == 0) is expected


def test_a_phrase_is_tagged_with_its_latest_mention():
    assert latest_mention("gold card", turns("the gold card", "B: The Gold card is free.", "thanks"), 0.8) == 1


FILLER = ["tell me more " * 5, "B: " + "this is an aside " * 5]
HISTORY = turns("hello", "B: Hi.", "I hold policy P-77", *FILLER * 10)


def test_fill_keeps_a_far_tagged_turn_and_the_recent_ones():
    window = select_window(HISTORY, ["policy P-77"], "fill", 0.8)
    assert window[0].text == "I hold policy P-77"
    assert window[1:] == HISTORY[-len(window) + 1 :]
    assert sum(len(turn.text.split()) + 1 for turn in window) <= 200


def test_recent_ignores_tags():
    window = select_window(HISTORY, ["policy P-77"], "recent", 0.8)
    assert window == HISTORY[-len(window) :]


def test_cut_starts_at_the_oldest_tag():
    assert select_window(HISTORY[:9], ["policy P-77"], "cut", 0.8) == HISTORY[2:9]


def test_fill_adds_the_exchange_that_shares_the_messages_words():
    history = turns("any cheap boats", "B: The Swift is fast.", *FILLER * 10)
    assert select_window(history, [], "fill", 0.8, "is that boat full")[:2] == history[:2]
    assert select_window(history, [], "fill", 0.8, "is it full")[0] not in history[:2]


def test_a_phrase_dropped_long_ago_is_recalled(rewriter):
    aside = "B: Our offices are open from nine to five on weekdays, and the phone line is staffed until eight at night."
    history = [
        *turns("I'd like the Cellbank battery", "B: It is added to your quote."),
        Turn("user", "when are you open", ("Cellbank battery",)),
        *[*turns(aside), Turn("user", "when are your offices open", ("offices",))] * 9,
        *turns(aside),
    ]
    result = rewriter.rewrite("how heavy is that storage thing I ordered", history)
    assert any("Cellbank battery" in turn.text for turn in result.window)
    assert "Cellbank battery" not in result.phrases
