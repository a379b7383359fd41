"""Send questions in parallel and at a set pace, and stop without losing an answer that is on its way."""

import sys
import threading
import time
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed

from tqdm import tqdm

from rasa_iur.labelling.endpoint import Endpoint, EndpointError, RequestError
from rasa_iur.labelling.journal import Journal
from rasa_iur.labelling.questions import Question

_HOPELESS = 5  # failures before the first answer


class Asker:
    def __init__(self, endpoint: Endpoint, journal: Journal, workers: int, per_minute: float | None) -> None:
        self.spent: Counter[str] = Counter()
        self._endpoint, self._journal, self._workers = endpoint, journal, workers
        self._gap = 60 / per_minute if per_minute else 0
        self._next_start = 0.0
        self._lock, self._stop = threading.Lock(), threading.Event()

    def ask(self, questions: Mapping[str, Question]) -> None:
        """Put each answer in the journal. The keys name the dialogues in messages."""
        with ThreadPoolExecutor(self._workers) as pool:
            try:
                futures = [pool.submit(self._ask, name, question) for name, question in questions.items()]
                for future in tqdm(as_completed(futures), total=len(futures), unit="dialogue", disable=None, delay=2):
                    future.result()
            except KeyboardInterrupt:
                print("Stopping once the open requests are answered.", file=sys.stderr)
                raise
            finally:
                self._stop.set()

    def _ask(self, name: str, question: Question) -> None:
        if self._stop.wait(self._wait()):
            return
        try:
            self._record(name, question)
        except EndpointError:
            self._stop.set()  # here, before this thread takes its next question
            raise

    def _wait(self) -> float:
        with self._lock:
            now = time.monotonic()
            start = max(now, self._next_start)
            self._next_start = start + self._gap
        return start - now

    def _record(self, name: str, question: Question) -> None:
        try:
            reply = self._endpoint.ask(question)
        except RequestError as error:
            tqdm.write(f"Dialogue {name}: {error}", file=sys.stderr)
            self._count(failures=1)
            if self.spent["failures"] >= _HOPELESS and not self.spent["answers"]:
                advice = "If the server does not take a JSON schema, add --no-schema."
                raise EndpointError(f"The first {_HOPELESS} requests all failed. {advice}") from None
            return
        self._journal.add(question, reply.text)
        self._count(answers=1, prompt_tokens=reply.prompt_tokens, answer_tokens=reply.answer_tokens)

    def _count(self, **amounts: int) -> None:
        with self._lock:
            self.spent.update(amounts)
