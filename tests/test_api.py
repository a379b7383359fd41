import subprocess
import sys

import pytest

from rasa_iur import Edit, RasaIurError, Reason, Rewriter, Settings, Turn
from tests.support.talk import talk, turns

ORDER = "where is order 7731", "B: It ships tomorrow."


def test_a_result_carries_its_evidence(rewriter):
    result = talk(rewriter, *ORDER, "cancel it")
    assert result.rewrite == "cancel order 7731"
    assert result.edits == (Edit(7, 9, "order 7731"),)
    assert result.phrases == ("order 7731",)
    assert [turn.text for turn in result.window] == ["where is order 7731", "It ships tomorrow."]
    assert 0.9 < result.confidence <= 1
    assert result.reason is None


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["cancel it"], Reason.FIRST_MESSAGE),
        ([*ORDER, '/cancel{"order": "it"}'], Reason.PAYLOAD),
        ([*ORDER, "?!"], Reason.NO_WORDS),
        ([*ORDER, "cancel it " * 40], Reason.TOO_LONG),
        ([*ORDER, "what are your opening hours"], Reason.COMPLETE),
    ],
)
def test_a_kept_message_has_a_reason(rewriter, lines, reason):
    result = talk(rewriter, *lines)
    assert (result.rewrite, result.edits, result.reason) == (lines[-1], (), reason)


def test_a_plain_history_needs_no_earlier_results(rewriter):
    history = turns("hello", "B: Hi!", "do you sell bikes", "B: Yes.", *ORDER)
    assert rewriter.rewrite("cancel it", history).rewrite == "cancel order 7731"


def test_past_the_time_budget_the_message_stays_and_tracking_catches_up(rewriter):
    late = rewriter.rewrite("cancel it", turns(*ORDER), time_budget_ms=0.001)
    assert (late.rewrite, late.reason) == ("cancel it", Reason.TIMEOUT)
    assert "order 7731" in rewriter.rewrite("cancel it", [*turns(*ORDER), late.turn, Turn("bot", "Sorry?")]).phrases


def test_the_papers_settings_work():
    paper = Settings(gamma=10, delta=0.8, beams=8, window="cut", keep_threshold=0.5, min_confidence=0)
    assert talk(Rewriter("small", paper), *ORDER, "cancel it").rewrite == "cancel order 7731"


@pytest.mark.parametrize("bad", [{"beams": 0}, {"gamma": 1.5}, {"delta": "high"}, {"window": "all"}, {"delta": True}])
def test_a_bad_setting_says_what_to_write(bad):
    with pytest.raises(RasaIurError, match=f"`{next(iter(bad))}` is .* Write"):
        Settings(**bad)


def test_serving_imports_neither_rasa_nor_training_libraries(rewriter):
    script = (
        "import sys, rasa_iur; rasa_iur.Rewriter().rewrite('hi', [rasa_iur.Turn('bot', 'Hi')]); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "onnxruntime" in modules
    assert not {"rasa", "torch", "transformers", "onnx", "huggingface_hub"} & set(modules)
