"""The package as users get it: built, installed elsewhere, and run in a bot."""

import json
import os
import subprocess
import sys
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement

from tests.support.bots import ROOT, Project

BOT = """
import asyncio, rasa.api, rasa_iur
from rasa.core.agent import Agent
agent = Agent.load(rasa.api.train("domain.yml", "config.yml", "data").model)
for text in ("where is order 7731", "cancel it"):
    print(asyncio.run(agent.handle_text(text)))
print(rasa_iur.__file__)
"""


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--no-deps", "--quiet"], check=True)


def test_pip_would_replace_nothing_that_rasa_pins():
    """The newest release of each dependency that a bot may lack must accept Rasa's own versions."""
    ours = [Requirement(line) for line in requires("rasa-iur") if "extra ==" not in line]
    pinned = {Requirement(line).name.lower() for line in requires("rasa") if "extra ==" not in line} | {"rasa"}
    lacking = [str(requirement) for requirement in ours if requirement.name.lower() not in pinned]
    command = [sys.executable, "-m", "pip", "install", "--dry-run", "--upgrade", "--quiet", "--report", "-", *lacking]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert not pinned & {entry["metadata"]["name"].lower() for entry in report["install"]}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_wheel_built_from_a_git_url_rewrites_in_a_bot(tmp_path):
    pip("wheel", f"git+{ROOT.as_uri()}", "--wheel-dir", tmp_path)
    pip("install", next(tmp_path.glob("*.whl")), "--target", tmp_path / "site")
    project = Project(tmp_path, model="small").light()
    project.save()
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    run = subprocess.run(
        [sys.executable, "-c", BOT], cwd=project.folder, env=environment, capture_output=True, text=True
    )
    assert "Order 7731 is cancelled." in run.stdout, run.stderr
    assert str(tmp_path / "site") in run.stdout
