from dataclasses import replace

import pytest

from rasa_iur import Reason, Settings, Turn
from rasa_iur.core.gate import GatedModel
from rasa_iur.core.model import Answer
from rasa_iur.core.pipeline import Pipeline
from tests.support.talk import Scripted, turns

HISTORY = turns("where is order 7731", "B: It ships today, with order 7732.")


class Believing(Scripted):
    """A model with a given probability of keeping the message."""

    def __init__(self, text, keep):
        super().__init__(text)
        self.keep, self.requests = keep, []

    def answer(self, request):
        self.requests.append(request)
        if self.keep >= request.empty_threshold:
            return Answer("", self.keep, self.keep)
        return self.reply._replace(empty_probability=self.keep)


def run(gate_keep, model_keep=0.0, message="cancel it", history=HISTORY, **settings):
    gate, model = Believing("cancel order 7732", gate_keep), Believing("cancel order 7731", model_keep)
    pipeline = Pipeline(None, GatedModel(gate, model), "en", Settings(**settings))
    return pipeline.run(Turn("user", message), history), gate.requests, model.requests


def test_a_plainly_complete_message_never_reaches_the_model():
    result, _, asked = run(0.95)
    assert (result.reason, result.keep_probability, asked) == (Reason.COMPLETE, 0.95, [])


@pytest.mark.parametrize("gate_keep", [0.0, 0.85])
def test_the_gate_only_drafts_and_the_model_decides(gate_keep):
    result, _, (request,) = run(gate_keep)
    assert (request.draft, result.rewrite) == ("cancel order 7732", "cancel order 7731")
    assert run(gate_keep, model_keep=0.2)[0].reason is Reason.COMPLETE


def test_a_looser_threshold_loosens_the_gate_and_beams_are_for_the_model():
    result, (first,), (second,) = run(0.95, keep_threshold=0.99, beams=4)
    assert (result.rewrite, first.beams, second.beams) == ("cancel order 7731", 1, 4)


def test_the_gate_cannot_hold_back_an_evident_pick():
    history = turns("B: You have order 7731 and order 7732.")
    result, asked, _ = run(0.99, message="cancel the first one", history=history)
    assert (result.rewrite, asked) == ("cancel order 7731", [])


@pytest.mark.parametrize("message", ["cancel it", "how much is the second one", "do you ship to Spain", "and 7732?"])
def test_the_shipped_gate_leaves_the_result_as_it_was(rewriter, message):
    history = turns("where is order 7731", "B: It ships today. We also sell the Aria 5 and the Comet Mini.")
    gated = rewriter.pipeline
    alone = replace(gated, rewriter=gated.rewriter.model)
    assert gated.run(Turn("user", message), history).rewrite == alone.run(Turn("user", message), history).rewrite
