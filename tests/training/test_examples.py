import math
import random
from pathlib import Path

from rasa_iur.core.model import Answer
from rasa_iur.core.pipeline import Pipeline
from rasa_iur.core.prompts import parse_tracker_answer
from rasa_iur.core.settings import Settings
from rasa_iur.core.turns import Turn
from rasa_iur.data import read_dialogues
from rasa_iur.training.corpus import Entry
from rasa_iur.training.examples import labelled_messages, rewriter_examples, tracker_examples
from rasa_iur.training.phrases import predict_phrases
from rasa_iur.training.stages import RewriterStage, TrackerStage

DIALOGUE = {
    "turns": [
        {"speaker": "user", "text": "find order 7731", "rewrite": "find order 7731", "key_phrases": ["order 7731"]},
        {"speaker": "bot", "text": "It ships from Malmö.", "key_phrases": ["order 7731", "Malmö"]},
        {"speaker": "user", "text": "cancel it", "rewrite": "cancel order 7731", "key_phrases": ["order 7731"]},
        {"speaker": "bot", "text": "Done. Refund 88 is on its way.", "key_phrases": ["Refund 88"]},
        {"speaker": "user", "text": "do you sell lamps", "rewrite": "Do you sell lamps?"},
    ]
}


class Recorder:
    """A model that gives the labelled answer to a prompt that it was trained on, and notes every prompt."""

    def __init__(self, examples=()):
        self.answers, self.prompts = dict(examples), []

    def answer(self, request):
        self.prompts.append(request.prompt)
        return Answer(self.answers.get(request.prompt, ""), 1.0)

    def can_write(self, word):
        return True


def serve(dialogue, tracker):
    """The rewriter's prompts, with the labels as history."""
    rewriter, history = Recorder(), []
    for turn in dialogue["turns"]:
        if turn["speaker"] == "bot":
            history.append(Turn("bot", turn["text"]))
        else:
            result = Pipeline(tracker, rewriter, "en", Settings()).run(Turn("user", turn["text"]), history)
            history.append(Turn("user", turn["rewrite"], result.phrases))
    return rewriter.prompts


def taught_tracker(dialogue):
    return Recorder(tracker_examples(dialogue, TrackerStage(), random.Random(0)))


def test_the_tracker_trains_on_the_prompts_that_serving_sends():
    tracker = taught_tracker(DIALOGUE)
    serve(DIALOGUE, tracker)
    assert tracker.prompts == list(tracker.answers)
    assert [parse_tracker_answer(answer) for answer in tracker.answers.values()] == [
        (["order 7731", "Malmo"], []),
        (["Refund 88"], ["order 7731", "Malmo"]),
    ]


def test_the_rewriter_trains_on_the_prompts_that_serving_sends_in_a_long_dialogue(tmp_path):
    dialogue = max(read_dialogues(Path(__file__).parents[2] / "data/train.jsonl.gz"), key=lambda one: len(one["turns"]))
    tracker = taught_tracker(dialogue)
    phrases = predict_phrases([Entry(0, dialogue, 1, False)], [tracker], Settings(), tmp_path / "log", math.inf)[0]
    stage = RewriterStage(rewritten_history=1, easy_share=1)
    served = serve(dialogue, tracker)
    assert len(served) > 20
    assert set(served) <= {prompt for prompt, _ in rewriter_examples(dialogue, phrases, stage, random.Random(0))}


def test_a_complete_message_has_an_empty_answer_and_a_first_one_may_be_left_out():
    stage = RewriterStage(easy_share=0, prompts={"no_phrases": 1})
    examples = list(rewriter_examples(DIALOGUE, {0: [], 2: ["order 7731"], 4: []}, stage, random.Random(0)))
    assert [answer for _, answer in examples] == ["cancel order 7731", ""]
    assert examples[0].prompt.startswith("rewrite phrases:  dialogue: user: find order 7731")


def test_the_paper_steps_by_turn():
    assert len(list(tracker_examples(DIALOGUE, TrackerStage(turn_steps=1), random.Random(0)))) == 4


def test_payloads_and_unlabelled_turns_are_only_history():
    turns = [{"speaker": "user", "text": "hi"}, {"speaker": "user", "text": "/greet", "rewrite": "/greet"}]
    assert labelled_messages({"turns": [*turns, DIALOGUE["turns"][2]]}) == [2]


def test_predicted_phrases_survive_an_interruption(tmp_path):
    entries, log = [Entry(number, DIALOGUE, 1, False) for number in range(2)], tmp_path / "log"
    predict_phrases(entries, [taught_tracker(DIALOGUE)], Settings(), log, math.inf)
    log.write_bytes(log.read_bytes()[:-9])
    resumed = predict_phrases(entries, [Recorder()], Settings(), log, math.inf)
    assert resumed[0][2] == ["order 7731", "Malmö"]
    assert resumed[1][2] == ()
