import pytest

from rasa_iur import Rewriter, Settings
from rasa_iur.core.pipeline import Pipeline
from rasa_iur.data import read_dialogues
from rasa_iur.evaluation.running import predict
from rasa_iur.evaluation.variants import ABLATIONS, Variant
from tests.support.bots import ROOT
from tests.support.talk import Scripted


def dialogue(asides=0):
    """The first turn names the lamp, and only the last is labelled."""
    turns = [("user", "I bought the Vega lamp"), ("bot", "Good choice.")]
    for number in range(asides):
        turns += [("user", f"when is shop {number} open"), ("bot", "Every day from nine in the morning until six.")]
    history = [{"speaker": speaker, "text": text, "key_phrases": ["Vega"]} for speaker, text in turns]
    return {"turns": [*history, {"speaker": "user", "text": "return it", "rewrite": "return the Vega lamp"}]}


def scripted(output="return the Vega lamp"):
    return Pipeline(Scripted("add: Vega lamp"), Scripted(output), "en", Settings())


@pytest.mark.parametrize(
    ("name", "phrases", "reads_first_turn", "tracks"),
    [
        ("full", "Vega lamp", True, True),
        ("without_ct", "", True, True),
        ("without_dci", "Vega lamp", False, True),
        ("neither", "", False, False),
        ("gold_phrases", "Vega", True, False),
    ],
)
def test_what_each_variant_shows_the_rewriter(name, phrases, reads_first_turn, tracks):
    for raw in (False, True):
        pipeline = scripted()
        predict(pipeline, [dialogue(asides=20)], {name: ABLATIONS[name]}, raw)
        (prompt,) = pipeline.rewriter.prompts  # the 21 unlabelled messages cost no call
        assert prompt.startswith(f"rewrite phrases: {phrases} dialogue:")
        assert ("I bought" in prompt, bool(pipeline.tracker.prompts)) == (reads_first_turn, tracks)


@pytest.mark.parametrize("name", ABLATIONS)
def test_raw_asks_what_the_served_pipeline_asks(name):
    served, raw = scripted(""), scripted("")
    for pipeline in (served, raw):
        predict(pipeline, read_dialogues(ROOT / "data/long-dev.jsonl.gz")[:1], {name: ABLATIONS[name]}, pipeline is raw)
    assert served.rewriter.prompts
    assert set(served.rewriter.prompts) < set(raw.rewriter.prompts)


def test_raw_has_no_guards():
    pipeline = scripted("Return the Orion sofa.")
    outputs = [predict(pipeline, [dialogue()], {"": Variant()}, raw)[""][0].rewrite for raw in (False, True)]
    assert outputs == ["return it", "Return the Orion sofa."]


def test_the_history_holds_the_systems_rewrites_and_not_the_labels():
    first = dialogue()["turns"]
    first[-1]["rewrite"] = "a label"
    pipeline = scripted()
    predict(pipeline, [{"turns": [*first, first[-1] | {"text": "how long does that take"}]}], {"": Variant()})
    assert "user: return the Vega lamp message: how long" in pipeline.rewriter.prompts[-1]


def test_rows_of_one_conversation_share_their_tracker_steps():
    pipeline = scripted()
    predict(pipeline, [dialogue(asides) for asides in range(10)], {"": Variant()})
    assert len(pipeline.tracker.prompts) == 10


def test_dialogues_side_by_side_get_the_answers_that_they_get_in_turn():
    dialogues, variants = read_dialogues(ROOT / "data/tune.jsonl.gz")[:12], {"": Variant()}
    in_turn = predict(Rewriter("small", threads=2).pipeline, dialogues, variants)
    assert predict(Rewriter("small", threads=1).pipeline, dialogues, variants, lanes=4) == in_turn
