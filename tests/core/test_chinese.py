import pytest

from rasa_iur import Reason, Settings, Turn
from rasa_iur.core.alignment import find_edits
from rasa_iur.core.dci import latest_mention, select_window
from rasa_iur.core.edits import apply_edits
from rasa_iur.core.pipeline import Pipeline
from rasa_iur.core.prompts import WINDOW_WORDS, parse_rewriter_prompt, rewriter_prompt
from rasa_iur.core.words import keys_of
from tests.support.talk import Scripted, turns

SHOP = "我的订单7731到哪了", "B: 订单7731明天从北京发货。有标准版和豪华版。"


def run(output, message, *lines):
    model = Scripted(output)
    return Pipeline(None, model, "zh", Settings()).run(Turn("user", message), turns(*lines)), model.prompts


def test_each_character_is_a_word_and_values_stay_whole():
    assert keys_of("把订单T-881寄到a@b.com，¥5.50") == [*"把订单", "t881", *"寄到", "abcom", "5.50"]


@pytest.mark.parametrize(
    ("message", "output", "expected"),
    [
        ("把它取消吧！👍", "把订单7731取消吧!", "把订单7731取消吧！👍"),
        ("多少钱？", "豪华版多少钱?", "豪华版多少钱？"),
        ("我想取消", "我想取消订单7731", "我想取消订单7731"),
        ("好的，多少钱", "好的,豪华版多少钱", "好的，豪华版多少钱"),
        ("好的 多少钱", "好的 豪华版多少钱", "好的 豪华版多少钱"),
        ("那上海呢", "上海明天发货", "上海明天发货"),
        ("好的，那上海呢", "好的,上海明天发货", "好的，上海明天发货"),
        ("第二个多少钱", "豪华版多少钱", "豪华版多少钱"),
        ("它不要了", "订单7731要了", Reason.CHANGED_NEGATION),
        ("它要三件", "豪华版要件", Reason.LOST_VALUE),
        ("它多少钱", "旗舰版多少钱", Reason.INVENTED_WORD),
        ("退货地址在哪", "订单7731在哪", Reason.LOST_WORDS),
        ("好的，谢谢啦", "好的,谢谢北京啦", Reason.SMALL_TALK),
        ("cancel it", "cancel 订单7731", Reason.OTHER_LANGUAGE),
        ("それは何円ですか", "豪华版は何円ですか", Reason.OTHER_LANGUAGE),
    ],
)
def test_edits_and_guards(message, output, expected):
    result, _ = run(output, message, *SHOP)
    assert (result.reason or result.rewrite) == expected


def test_free_text_that_the_bot_asked_for_stays():
    assert run("耳机有杂音", "它有杂音", "耳机坏了", "B: 请描述一下问题。")[0].reason is Reason.FORM_ANSWER


@pytest.mark.parametrize(
    ("secret", "lines"),
    [
        ("abc123", ["我的密码是abc123登不上", "B: abc123不对。"]),
        ("4471", ["把密码从9902改成4471吧", "B: 已改为4471。"]),
        ("883921", ["要登录", "B: 请输入短信验证码", "是883921", "B: 已收到883921。"]),
        ("4111111111111111", ["用4111111111111111付款", "B: 好。"]),
    ],
)
def test_no_secret_reaches_a_model(secret, lines):
    _, (prompt,) = run("", "那个怎么改", *lines)
    assert secret not in prompt


def test_dci_finds_phrases_and_counts_characters():
    history = turns("我想买豪华版", *["B: " + "这里有很多别的话" * 5, "还有别的吗"] * 20)
    assert latest_mention("豪华版", history, 0.8) == 0
    assert latest_mention("豪华车", history, 0.8) is None
    window = select_window(history, ["豪华版"], "fill", 0.8)
    assert window[0].text == "我想买豪华版"
    passages, _ = parse_rewriter_prompt(rewriter_prompt([], window, "多少钱"))
    assert passages == [turn.text for turn in window]
    assert sum(map(len, passages)) <= WINDOW_WORDS


@pytest.mark.parametrize("name", ["李小明", "李小明2"])
def test_an_english_model_leaves_a_chinese_name_whole(name):
    retyped = "send order 7731 to " + name.replace("李小明", "\ufffd")
    edits = find_edits(f"send it to {name}", retyped, str, str.isascii)
    assert apply_edits(f"send it to {name}", edits) == f"send order 7731 to {name}"
