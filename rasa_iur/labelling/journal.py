"""Every answer that was paid for, kept as it arrives so that no later run asks again."""

import hashlib
import json
import threading
from contextlib import suppress
from pathlib import Path

from rasa_iur.labelling.questions import Question


class Journal:
    """Answers by what was asked, so the input may grow or change order between runs."""

    def __init__(self, path: Path, llm: str) -> None:
        self._path, self._llm = path, llm
        self._lock = threading.Lock()
        self._answers: dict[str, str] = {}
        path.touch()
        for line in path.read_bytes().splitlines():
            with suppress(ValueError):  # a line that a crash cut short
                self._answers.update(json.loads(line))

    def key(self, question: Question) -> str:
        return hashlib.sha256(json.dumps([self._llm, question.messages]).encode()).hexdigest()

    def answer(self, question: Question) -> str | None:
        return self._answers.get(self.key(question))

    def add(self, question: Question, answer: str) -> None:
        entry = {self.key(question): answer}
        with self._lock, self._path.open("a", encoding="utf-8") as file:
            file.write(f"\n{json.dumps(entry)}")  # the break comes first, to end any line that was cut short
            self._answers.update(entry)
