"""Train variants of the example bot, and talk to them through real Rasa."""

import asyncio
import os
import shutil
import subprocess
import sys
import uuid
from pathlib import Path
from unittest import mock

import rasa.api
import yaml
from rasa.core.agent import Agent

ROOT = Path(__file__).parents[2]
RASA = [sys.executable, "-m", "rasa"]
FIRST, LAST = "rasa_iur.UtteranceRewriter", "rasa_iur.RewriteFinisher"


class Project:
    """A copy of the example bot, whose config and domain a test may change before training."""

    def __init__(self, folder, **options):
        self.folder = shutil.copytree(
            ROOT / "example_bot", folder / "bot", ignore=shutil.ignore_patterns("models", "results", ".rasa")
        )
        self.config = yaml.safe_load((ROOT / "config.yml").read_text())
        self.domain = yaml.safe_load((self.folder / "domain.yml").read_text())
        self.pipeline = self.config["pipeline"]
        # A busy test machine must not run into the time budget.
        self.pipeline[0].update({"time_budget_ms": 60_000, **options})

    def without(self, *names):
        self.pipeline[:] = [entry for entry in self.pipeline if entry["name"] not in names]
        return self

    def light(self):
        """Without the TensorFlow models, which take seconds to train and to load."""
        for entry in self.pipeline:
            if entry["name"] == "DIETClassifier":
                entry.clear()
                entry.update(name="LogisticRegressionClassifier", max_iter=300)
            elif entry["name"] == "FallbackClassifier":
                entry.update(threshold=0.25, ambiguity_threshold=0.02)
        return self.without("ResponseSelector")

    def save(self):
        for name in ("config", "domain"):
            (self.folder / f"{name}.yml").write_text(yaml.safe_dump(getattr(self, name), sort_keys=False))

    def train(self):
        self.save()
        paths = [str(self.folder / name) for name in ("domain.yml", "config.yml", "data", "models")]
        return rasa.api.train(*paths).model

    def agent(self):
        # Rasa cannot load a cached LogisticRegressionClassifier at another place in the pipeline.
        own_cache = {} if self.pipeline[0]["name"] == FIRST else {"RASA_CACHE_DIRECTORY": str(self.folder / ".rasa")}
        with mock.patch.dict(os.environ, own_cache):
            return Agent.load(self.train())

    def rasa(self, *arguments):
        return subprocess.run([*RASA, *arguments], cwd=self.folder, capture_output=True, text=True, check=False)


class Chat:
    """One sender's conversation with an agent."""

    def __init__(self, agent, *texts):
        self.agent = agent
        self.sender = uuid.uuid4().hex
        for text in texts:
            self.say(text)

    def say(self, text):
        """What the bot replies."""
        replies = asyncio.run(self.agent.handle_text(text, sender_id=self.sender))
        return " ".join(reply.get("text", "") for reply in replies)

    def add(self, *events):
        tracker = self.tracker
        for event in events:
            tracker.update(event)
        asyncio.run(self.agent.tracker_store.save(tracker))

    @property
    def tracker(self):
        return asyncio.run(self.agent.processor.get_tracker(self.sender))

    @property
    def parse(self):
        # Not `latest_message`, which forgets the answers given to a form.
        return next(event for event in reversed(self.tracker.events) if event.type_name == "user").parse_data

    @property
    def record(self):
        return self.parse["iur"]

    @property
    def phrases(self):
        return self.tracker.get_slot("key_phrases") or []
