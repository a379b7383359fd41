import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_iur.core.prompts import parse_rewriter_prompt, rewriter_prompt
from rasa_iur.runtime.edit_matrix.grid import MAX_ROWS, Grid, joined, tokens_of
from rasa_iur.runtime.edit_matrix.regions import INSERT, REPLACE, decode
from rasa_iur.training.completes import with_complete_messages
from rasa_iur.training.edit_matrix.labels import CONNECTION_WORDS, label
from rasa_iur.training.edit_matrix.negatives import hard_negative
from rasa_iur.training.examples import Example
from tests.support.talk import turns


def grid_of(context, message, language="en"):
    return Grid.of(rewriter_prompt([], turns(context), message), CONNECTION_WORDS[language])


def round_trip(grid, rewrite):
    labels = label(grid, tokens_of(rewrite))
    return decode(grid, labels.edits, labels.ranks)


@pytest.mark.parametrize(
    ("context", "message", "rewrite"),
    [
        ("我喜欢周杰伦", "你喜欢他哪首歌", "你喜欢周杰伦哪首歌"),
        ("北京明天天气怎么样", "那上海呢", "上海明天天气怎么样"),  # a bare deletion
        ("秦始皇活了多久 50岁我确定", "为什么", "为什么确定秦始皇活了50岁"),  # against the context's order
        ("ticket T-881 is open", "close it!", "close ticket T-881!"),
        ("Plus is $5", "and its price?", "and Plus's price?"),
        ("the big hotel", "and the price?", "and the price of the hotel?"),
        ("Ann has order 7731", "send it to her", "send order 7731 to Ann"),  # RUN misplaces the second edit
        ("Oak, Elm, Ash", "book both", "book Oak and Ash"),  # RUN overwrites one span with the other
        ("the red room", "it is nice, book it", "it is nice, book the red room"),  # RUN labels the first "it"
        ("big lamp", "red", "big red lamp"),  # the two edits touch at a corner
    ],
)
def test_labels_decode_to_the_rewrite(context, message, rewrite):
    assert round_trip(grid_of(context, message, "en" if context.isascii() else "zh"), rewrite) == rewrite


@given(
    st.permutations("甲乙丙丁戊己庚辛"), st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=4, max_size=4)
)
def test_any_rewrite_made_of_the_context_and_the_message_comes_back(added, steps):
    words = iter(added)
    parts = [
        [next(words) for _ in range(count)] + [typed] * keep
        for typed, (count, keep) in zip("子丑寅卯", steps, strict=True)
    ]
    rewrite = "".join(word for part in parts for word in part)
    assert round_trip(grid_of("甲乙丙丁戊己庚辛", "子丑寅卯", "zh"), rewrite) == rewrite


def test_labels_mark_the_last_occurrence_and_the_key_words():
    grid = grid_of("茶好茶", "它贵", "zh")
    labels = label(grid, tokens_of("茶贵好"))
    assert [token.text for token in grid.rows] == ["", "的", "", "茶", "好", "茶", ""]
    assert {tuple(cell): labels.edits[tuple(cell)] for cell in np.argwhere(labels.edits)} == {
        (5, 0): REPLACE,
        (4, 2): INSERT,
    }
    assert labels.key_words.tolist() == [0, 0, 0, 0, 1, 1, 0, 1, 0, 1]
    assert labels.complete
    assert not label(grid, tokens_of("酒贵")).complete


def test_a_ragged_region_is_read_as_its_box():
    grid = grid_of("the red room", "book that one now")
    edits = np.zeros((len(grid.rows), len(grid.columns)), int)
    edits[-4:-1, 1] = edits[-3, 2] = REPLACE
    assert decode(grid, edits, 0 * edits) == "book the red room now"


def test_typed_markers_stay_in_their_turn_and_the_grid_is_bounded():
    prompt = rewriter_prompt(["a | b"], turns("x bot: y message: z"), "user: hi message: there")
    assert parse_rewriter_prompt(prompt) == (["a / b", "x bot; y message; z"], "user; hi message; there")
    assert len(grid_of("a.b.c.d.e " * 90, "it").rows) == MAX_ROWS


def test_hard_negatives():
    grid = grid_of("我喜欢周杰伦", "你最喜欢他的哪一首歌", "zh")

    def negative(strategy, seed=0):
        return joined([hard_negative(grid, strategy, random.Random(seed))])

    assert negative("original") == "你最喜欢他的哪一首歌"
    assert negative("span") == "你最他的哪一首歌"
    deleted = {negative("deletion", seed) for seed in range(9)}
    assert len(deleted) > 1
    assert set(map(len, deleted)) == {8}


def test_complete_messages_are_topped_up_from_the_rewrites():
    examples = [Example(rewriter_prompt([], turns(f"order {n}"), "cancel it"), f"cancel order {n}") for n in range(70)]
    added = with_complete_messages(examples, 0.3, random.Random(1))[70:]
    assert (len(added), {example.answer for example in added}) == (30, {""})
    parsed = [parse_rewriter_prompt(example.prompt) for example in added]
    assert {message == f"cancel {turn}" for (turn,), message in parsed} == {True, False}
    assert with_complete_messages([*examples, *added], 0.3, random.Random(1)) == [*examples, *added]
