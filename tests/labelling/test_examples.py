from collections import Counter

from rasa_iur.data import read_dialogues
from rasa_iur.labelling.answers import parsed_labels, with_labels
from rasa_iur.labelling.examples import SHIPPED, most_different, read_examples
from rasa_iur.labelling.questions import opening


def test_near_copies_are_not_chosen_together():
    distinct = read_dialogues(SHIPPED)[:5]
    pool = [distinct[0] | {"turns": distinct[0]["turns"][:-1]}] * 20 + distinct
    assert sorted(dialogue["id"] for dialogue in most_different(pool, 5)) == sorted(d["id"] for d in distinct)


def test_the_worked_answers_pass_the_checks_that_the_llms_answers_must():
    for example in read_examples(SHIPPED, 5):
        bare = {"turns": [{"speaker": turn["speaker"], "text": turn["text"]} for turn in example["turns"]]}
        labels = parsed_labels(opening([example])[-1]["content"], bare)
        assert with_labels(bare, labels, Counter())["turns"] == example["turns"]
