"""One labelling run: what is still to ask, and the labelled dialogues so far."""

from collections import Counter
from collections.abc import Sequence

from rasa_iur.data import Dialogue
from rasa_iur.labelling.answers import parsed_labels, with_labels
from rasa_iur.labelling.examples import is_labelled
from rasa_iur.labelling.journal import Journal
from rasa_iur.labelling.questions import Question, opening, question


class Job:
    def __init__(self, dialogues: Sequence[Dialogue], examples: Sequence[Dialogue], journal: Journal) -> None:
        start = opening(examples)
        self._items = [
            (dialogue, None if is_labelled(dialogue) else question(start, dialogue)) for dialogue in dialogues
        ]
        self._journal = journal

    def open_questions(self, retry_malformed: bool) -> dict[str, Question]:
        """By the dialogue's number and id. Dialogues with the same text share one question."""
        distinct = {}
        for number, (dialogue, asked) in enumerate(self._items, start=1):
            if asked is None:
                continue
            answer = self._journal.answer(asked)
            if answer is None or (retry_malformed and parsed_labels(answer, dialogue) is None):
                name = f"{number} ({dialogue['id']})" if "id" in dialogue else str(number)
                distinct[self._journal.key(asked)] = name, asked
        return dict(distinct.values())

    def labelled(self, llm: str) -> tuple[list[Dialogue], Counter[str]]:
        """The dialogues that have labels, in their order, and counts of what was kept and dropped."""
        done = []
        tally: Counter[str] = Counter()
        for dialogue, asked in self._items:
            if asked is None:
                tally["already_labelled"] += 1
                done.append(dialogue)
            elif (answer := self._journal.answer(asked)) is None:
                tally["unanswered"] += 1
            elif (labels := parsed_labels(answer, dialogue)) is None:
                tally["malformed"] += 1
            else:
                tally["labelled"] += 1
                done.append(with_labels(dialogue, labels, tally) | {"labelled_by": llm})
        return done, tally
