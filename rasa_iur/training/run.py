"""One training run: the tracker, its predicted phrases, then each gate and rewriter."""

import hashlib
import json
import math
import random
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import torch

from rasa_iur.core.language import language_of
from rasa_iur.core.settings import Settings
from rasa_iur.errors import DataError, SettingsError
from rasa_iur.models.folder import FORMAT, MANIFEST, ModelFolder
from rasa_iur.training.checkpoints import Start, trained_part
from rasa_iur.training.completes import with_complete_messages
from rasa_iur.training.corpus import Entry
from rasa_iur.training.edit_matrix.checkpoints import MatrixModel
from rasa_iur.training.edit_matrix.learner import MatrixLearner
from rasa_iur.training.examples import Example, Phrases, labelled_messages, rewriter_examples, tracker_examples
from rasa_iur.training.hardware import Hardware
from rasa_iur.training.loop import Learner, Loop
from rasa_iur.training.phrases import predict_phrases, served, served_tracker
from rasa_iur.training.recipe import Recipe
from rasa_iur.training.sieve import JUDGE, Sieve
from rasa_iur.training.stages import NO_MODEL, EditMatrixStage, RewriterStage, Stage
from rasa_iur.training.t5_learner import T5Learner

WORK = ".training"
REPORT = "training.json"
_TRACKER_TIME, _PHRASES_TIME = 0.15, 0.4  # the shares of a time budget by which each must be done
_GATE_TIMES = 5  # how often the gate's time fits into that of its rewriter
_GATE_RATE = 3  # times its rewriter's learning rate, since it is smaller

AllPhrases = dict[int, Phrases] | None  # by entry; None without a tracker
Examples = Callable[[Entry, random.Random], Iterable[Example]]
MakeLearner = Callable[[], Learner[Any]]  # a network takes gigabytes, so it is loaded only for its turn


@dataclass
class Run:
    recipe: Recipe
    entries: Sequence[Entry]
    out: Path
    hardware: Hardware
    bases: str | None = None

    def train(self, seconds: float = math.inf) -> list[Path]:
        """Write the model folders, picking up whatever an interrupted run of the same recipe and data left."""
        start = time.monotonic()
        entries = [entry for entry in self.entries if labelled_messages(entry.dialogue)]
        if not any(labelled_messages(entry.dialogue)[-1] > 0 and not entry.held_out for entry in entries):
            raise DataError(
                "No user turn to train on has both a `rewrite` and a turn before it. Label some, or run rasa-iur label."
            )
        # Dialogues that no epoch draws need no phrases.
        epochs = range(max(1, *(math.ceil(stage.epochs) for stage in self.recipe.rewriters.values())))
        entries = [entry for entry in entries if any(entry.is_drawn(self.recipe.seed, epoch) for epoch in epochs)]
        # Found first, so that a wrong name does not come to light after the tracker has trained.
        learners = {size: self._learner(stage) for size, stage in self.recipe.rewriters.items()}
        has_tracker = self.recipe.tracker.start != NO_MODEL
        tracker = self._untrained_tracker() if has_tracker else None
        self._open()
        phrases = None
        if has_tracker:
            tracker, predictors = (tracker, [tracker]) if tracker else self._trackers(start + _TRACKER_TIME * seconds)
            phrases = self._phrases(entries, predictors, start + _PHRASES_TIME * seconds)
            entries = [entry for entry in entries if entry.number in phrases]
        parts = {}
        for done, (size, stage) in enumerate(self.recipe.rewriters.items()):
            deadline = _portion(start + seconds, len(learners) - done)
            gate = self._gate(size, stage, entries, phrases, _portion(deadline, _GATE_TIMES))
            rewriter = self._rewriter(f"rewriter-{size}", stage, learners[size], entries, phrases, deadline)
            parts[size] = {"tracker": tracker, "rewriter": rewriter, "gate": gate}
        for size in parts:
            self._write_folder(self.out / size, parts[size])
        shutil.rmtree(self.out / WORK)
        return [self.out / size for size in parts]

    @property
    def _texts(self) -> list[str]:
        return [turn["text"] for entry in self.entries if not entry.held_out for turn in entry.dialogue["turns"]]

    @property
    def _language(self) -> str:
        return self.recipe.language or language_of(self._texts)

    def _learner(self, stage: Stage, part: str = "rewriter") -> MakeLearner:
        if isinstance(stage, EditMatrixStage):
            torch.manual_seed(self.recipe.seed)
            model = MatrixModel.start(stage, self._language, self._texts, self.bases)
            return partial(MatrixLearner, model, stage, self.hardware)
        return partial(T5Learner, Start.find(stage.start, part, self.bases), stage, self.hardware)

    def _sieve(self, stage: Stage) -> Sieve | None:
        if not isinstance(stage, RewriterStage) or stage.solved_share == 1:
            return None
        return Sieve(served(ModelFolder.find(JUDGE).rewriter, self.bases), stage.solved_share)

    def _open(self) -> None:
        signature = hashlib.sha256(repr((self.recipe, self.entries)).encode()).hexdigest()
        mark = self.out / WORK / "signature"
        try:
            if not mark.exists():
                if self.out.exists() and any(self.out.iterdir()):
                    raise SettingsError(f"{self.out} is not empty. Delete it, or choose another --out.")
                mark.parent.mkdir(parents=True)
                mark.write_text(signature)
        except OSError as error:
            raise SettingsError(f"Cannot write to {self.out} ({error.strerror}). Choose another --out.") from error
        if mark.read_text() != signature:
            raise SettingsError(
                f"{self.out} holds an unfinished run with other data or settings. Delete it, or choose another --out."
            )

    def _untrained_tracker(self) -> Path | None:
        """The tracker to take as it is, if this run trains none."""
        stage = self.recipe.tracker
        if stage.epochs and any(entry.has("key_phrases") and not entry.held_out for entry in self.entries):
            return None
        if not (tracker := trained_part(stage.start, "tracker")):
            raise DataError(
                f"There are no `key_phrases` to train a tracker on, and {stage.start} has none. "
                "Add them with rasa-iur label, take the English tracker with --tracker-from small, "
                "or do without by --tracker-from none."
            )
        print(f"tracker: not trained, taken from {stage.start}", file=sys.stderr)
        return tracker.folder

    def _trackers(self, deadline: float) -> tuple[Path, list[Path]]:
        """The tracker to serve, and those that predict the rewriter's phrases: the nth has not seen fold n."""
        stage = self.recipe.tracker
        learner = self._learner(stage, "tracker")
        entries = [entry for entry in self.entries if entry.has("key_phrases")]
        jobs = {"tracker": entries}
        for fold in range(stage.folds if stage.folds > 1 else 0):
            jobs[f"tracker-fold-{fold + 1}"] = [entry for entry in entries if entry.number % stage.folds != fold]

        def examples(entry: Entry, rng: random.Random) -> Iterable[Example]:
            return tracker_examples(entry.dialogue, stage, rng)

        whole, *folds = (
            self._fit(name, stage, learner, part, examples, _portion(deadline, len(jobs) - done))
            for done, (name, part) in enumerate(jobs.items())
        )
        return whole, folds or [whole]

    def _phrases(self, entries: Sequence[Entry], trackers: Sequence[Path], deadline: float) -> dict[int, Phrases]:
        models = [served_tracker(folder, self.bases) for folder in trackers]
        # Shuffled, so that a run that is short of time still has a fair sample.
        shuffled = random.Random(self.recipe.seed).sample(entries, len(entries))
        settings = Settings(gamma=self.recipe.tracker.gammas[0])
        phrases = predict_phrases(shuffled, models, settings, self.out / WORK / "phrases.jsonl", deadline)
        if not any(entry.number in phrases and not entry.held_out for entry in entries):
            raise SettingsError("The time ran out before the rewriter could start. Raise --max-minutes and run again.")
        if len(phrases) < len(entries):
            print(f"The time budget allows for {len(phrases):,} of {len(entries):,} dialogues.", file=sys.stderr)
        return phrases

    def _gate(
        self, size: str, stage: RewriterStage, entries: Sequence[Entry], phrases: AllPhrases, deadline: float
    ) -> Path | None:
        """The starting model's gate learns the same examples, or it would keep the follow-ups that are new to it."""
        gate = None if stage.gate == NO_MODEL else trained_part(stage.start, "gate")
        if not gate or stage.gate == "keep":
            return gate.folder if gate else None
        stage = replace(stage, learning_rate=min(1.0, _GATE_RATE * stage.learning_rate), solved_share=1.0)
        return self._rewriter(f"gate-{size}", stage, self._learner(stage, "gate"), entries, phrases, deadline)

    def _rewriter(
        self,
        name: str,
        stage: RewriterStage,
        learner: MakeLearner,
        entries: Sequence[Entry],
        phrases: AllPhrases,
        deadline: float,
    ) -> Path:
        def examples(entry: Entry, rng: random.Random) -> Iterable[Example]:
            return rewriter_examples(entry.dialogue, phrases[entry.number] if phrases else None, stage, rng)

        return self._fit(name.rstrip("-"), stage, learner, entries, examples, deadline)

    def _fit(
        self, name: str, stage: Stage, make: MakeLearner, entries: Sequence[Entry], examples: Examples, deadline: float
    ) -> Path:
        folder, seed = self.out / WORK / name, self.recipe.seed
        if (folder / REPORT).exists():
            return folder

        torch.manual_seed(seed)
        learner, sieve = make(), self._sieve(stage)

        def rows(epoch: int, held_out: bool = False) -> list[Any]:
            rng = random.Random(f"{seed} examples {epoch}")
            drawn = [entry for entry in entries if entry.held_out == held_out and entry.is_drawn(seed, epoch)]
            found = [one for entry in drawn for one in examples(entry, rng)]
            if sieve and not held_out:
                found = sieve.sift(found, rng)
            if isinstance(stage, RewriterStage):
                found = with_complete_messages(found, stage.complete_share, rng)
            return learner.rows(found)

        loop = Loop(name, learner, stage, seed, rows, rows(0, True), self.out / WORK / f"{name}.state")
        record = loop.run(deadline)
        exact = [check["exact"] for check in record.checks]
        if exact and not record.chosen:
            print(f"{name}: no checkpoint did better on the held-out dialogues, so it is unchanged", file=sys.stderr)
        elif exact and learner.chooses_by == "exact" and max(exact) == exact[0]:
            print(
                f"{name}: no more held-out answers are exact than before; it needs more time or data", file=sys.stderr
            )
        shutil.rmtree(folder, ignore_errors=True)
        learner.save(folder)
        report = {"seed": seed, "settings": asdict(stage), "held_out_examples": len(loop.held_out), **asdict(record)}
        _write_json(folder / REPORT, report)
        loop.state_file.unlink(missing_ok=True)
        return folder

    def _write_folder(self, folder: Path, parts: dict[str, Path | None]) -> None:
        for name, source in parts.items():
            if source:
                shutil.copytree(source, folder / name, copy_function=shutil.copyfile, dirs_exist_ok=True)
        names = {name: name if source else None for name, source in parts.items()}
        _write_json(folder / MANIFEST, {"format": FORMAT, "language": self._language} | names)


def _portion(deadline: float, stages_left: int) -> float:
    """The deadline of the first of some stages that share the time left."""
    now = time.monotonic()
    return now + (deadline - now) / stages_left


def _write_json(path: Path, content: dict[str, Any]) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
