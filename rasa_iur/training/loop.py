"""The optimisation loop: a schedule by epochs or by the clock, early stopping, and resumption."""

import math
import random
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import torch
from tqdm import tqdm

from rasa_iur.errors import ModelError
from rasa_iur.training.batches import batches
from rasa_iur.training.examples import Example
from rasa_iur.training.stages import Stage

SAVE_SECONDS = 60.0
_SAVING_SHARE = 0.05  # of the time, at most: a fully tuned model's state is gigabytes
_BAR = "{l_bar}{bar}| {elapsed}<{remaining}{postfix}"

Row = TypeVar("Row")


class Learner(Protocol[Row]):
    """A network under training, with the form that it reads examples in."""

    @property
    def chooses_by(self) -> str:
        """Which held-out score picks the checkpoint: "loss" or "exact"."""

    @property
    def trained(self) -> Mapping[str, torch.Tensor]: ...

    def peak_rate(self, name: str) -> float: ...

    def rows(self, examples: Sequence[Example]) -> list[Row]: ...

    def length(self, row: Row) -> int: ...

    def scores(self, rows: Sequence[Row]) -> Iterator[tuple[torch.Tensor, int]]:
        """For each part of the rows that fits in memory: the summed loss, and how many come out exactly right."""

    def save(self, folder: Path) -> None: ...


@dataclass
class Record:
    """How far a stage has come. `checks` holds the held-out scores, the first of them from before any step."""

    steps: int = 0
    epochs: float = 0.0
    progress: float = 0.0
    tokens: int = 0
    seconds: float = 0.0
    checks: list[dict[str, float]] = field(default_factory=list)
    chosen: int = 0


@dataclass
class Loop(Generic[Row]):
    name: str
    learner: Learner[Row]
    stage: Stage
    seed: int
    rows_of_epoch: Callable[[int], Sequence[Row]]
    held_out: Sequence[Row]
    state_file: Path

    def __post_init__(self) -> None:
        self.record = Record()
        self._best: dict[str, torch.Tensor] = {}
        self._by_rate: dict[float, list[torch.Tensor]] = {}
        for name, tensor in self.learner.trained.items():
            self._by_rate.setdefault(self.learner.peak_rate(name), []).append(tensor)
        groups = [{"params": tensors} for tensors in self._by_rate.values()]
        self._optimizer = torch.optim.AdamW(groups, weight_decay=0.0, fused=True)

    def run(self, deadline: float) -> Record:
        """Train, and leave the best checkpoint in the network."""
        if self.state_file.exists():
            self._resume()
        elif self.held_out:
            self._check()
        record, stage = self.record, self.stage
        started = time.monotonic()
        next_save = started + SAVE_SECONDS
        resumed_at = record.progress
        with tqdm(desc=self.name, total=100, initial=int(100 * resumed_at), bar_format=_BAR, disable=None) as bar:
            for epochs, batch in self._batches():
                if record.progress >= 1 or len(record.checks) - 1 - record.chosen >= stage.patience:
                    break
                # Whichever of the epochs and the clock is further on sets the rate, so that it always decays fully.
                by_clock = resumed_at + (1 - resumed_at) * (time.monotonic() - started) / max(deadline - started, 1e-9)
                before, record.progress = record.progress, min(1.0, max(epochs / stage.epochs, by_clock))
                loss = self._step(batch, (before + record.progress) / 2)
                record.epochs = epochs
                bar.set_postfix_str(f"loss {loss:.2f}, {record.tokens / record.seconds:,.0f} tokens/s", refresh=False)
                bar.update(int(100 * record.progress) - bar.n)
                if self.held_out and int(record.progress * stage.checks) > int(before * stage.checks):
                    self._check()
                if (now := time.monotonic()) >= next_save:
                    self._save()
                    next_save = now + max(SAVE_SECONDS, (time.monotonic() - now) / _SAVING_SHARE)
        self._restore(self._best)
        return record

    def _batches(self) -> Iterator[tuple[float, list[Row]]]:
        """Each batch that is still to come, with the epochs that it completes."""
        for epoch in count(int(self.record.epochs)):
            if epoch >= self.stage.epochs:
                return
            rng = random.Random(f"{self.seed} {epoch}")
            groups = batches(self.rows_of_epoch(epoch), self.stage.batch_size, self.learner.length, rng)
            for done, batch in enumerate(groups, start=1):
                if (epochs := epoch + done / len(groups)) > self.record.epochs:
                    yield epochs, batch

    def _step(self, batch: Sequence[Row], progress: float) -> float:
        start, stage = time.monotonic(), self.stage
        torch.manual_seed(self.seed + self.record.steps)  # for dropout that is the same after a resumption
        total = 0.0
        for summed, _ in self.learner.scores(batch):
            loss = summed / stage.batch_size
            torch.autograd.backward(loss)
            total += loss.item()
        if not math.isfinite(total):
            raise ModelError(f"{self.name}: the loss is no longer a number. Lower `learning_rate`.")
        torch.nn.utils.clip_grad_norm_(self.learner.trained.values(), 1.0)
        rate = progress / stage.warmup if progress < stage.warmup else (1 - progress) / max(1 - stage.warmup, 1e-9)
        for group, peak in zip(self._optimizer.param_groups, self._by_rate, strict=True):
            group["lr"] = peak * rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        self.record.steps += 1
        self.record.tokens += sum(map(self.learner.length, batch))
        self.record.seconds += time.monotonic() - start
        return total

    @torch.no_grad()
    def _check(self) -> None:
        record = self.record
        scores = self.learner.scores(self.held_out)
        loss, exact = (float(sum(column)) / len(self.held_out) for column in zip(*scores, strict=True))
        record.checks.append(
            {"epochs": round(record.epochs, 2), "loss": round(loss, 4), "exact": round(100 * exact, 1)}
        )
        by_exact = self.learner.chooses_by == "exact"
        faults = [(-check["exact"] * by_exact, check["loss"]) for check in record.checks]
        record.chosen = faults.index(min(faults))
        if is_best := record.chosen == len(faults) - 1:
            self._best = {name: tensor.to("cpu", copy=True) for name, tensor in self.learner.trained.items()}
        tqdm.write(
            f"{self.name}: epoch {record.epochs:.2f}, held-out loss {loss:.3f}, {exact:.1%} exact"
            + (", the best so far" if is_best else ""),
            sys.stderr,
        )

    @torch.no_grad()
    def _restore(self, tensors: dict[str, torch.Tensor]) -> None:
        for name, tensor in tensors.items():
            self.learner.trained[name].copy_(tensor)

    def _save(self) -> None:
        state = asdict(self.record), dict(self.learner.trained), self._best, self._optimizer.state_dict()
        torch.save(state, partial := self.state_file.with_suffix(".partial"))
        partial.replace(self.state_file)

    def _resume(self) -> None:
        record, trained, self._best, optimizer = torch.load(self.state_file, "cpu", weights_only=True)
        self.record = Record(**record)
        self._restore(trained)
        self._optimizer.load_state_dict(optimizer)
        print(f"{self.name}: resuming after step {self.record.steps}", file=sys.stderr)
