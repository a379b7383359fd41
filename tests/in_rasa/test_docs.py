"""Run every `sh` and `python` block of the docs, unless a `<!-- not run: reason -->` line stands before it."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from rasa.shared.core.trackers import EventVerbosity
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from tests.support.bots import ROOT, Chat, Project

PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    found = re.findall(rf"(?ms)^( *<!-- not run: \S[^\n]* -->\n)? *```{language}\n(.*?)^ *```", page.read_text())
    return [code for excuse, code in found if not excuse]


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.fixture
def folder(tmp_path, light_model):
    """Stands for both the repository and a bot: the quick variant of the example, with the first lines of each set."""
    project = Project(tmp_path).light()
    project.save()
    (project.folder / "models").mkdir()
    shutil.copy(light_model, project.folder / "models")
    for source in ROOT.glob("data/*.jsonl.gz"):
        with gzip.open(source) as whole:
            (project.folder / "data" / source.name).write_bytes(gzip.compress(b"".join(islice(whole, 1))))
    return project.folder


@pytest.mark.parametrize("page", pages_with("sh"))
def test_commands(page, folder):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for code in blocks(page, "sh"):
        command = ["bash", "-e", "-o", "pipefail", "-c", code]
        run = subprocess.run(command, cwd=folder, env=environment, input="", capture_output=True, text=True)
        assert run.returncode == 0, code + run.stdout + run.stderr


def test_the_python_api():
    (code,) = blocks(ROOT / "docs/python-api.md", "python")
    exec(code, names := {})
    assert names["history"][2].text == "cancel order 7731"


def test_the_custom_action(example):
    (code,) = blocks(ROOT / "docs/adding.md", "python")
    exec(code, names := {})
    state = Chat(example, "where is order 7731", "cancel it").tracker.current_state(EventVerbosity.ALL)
    names["ActionConfirm"]().run(dispatcher := CollectingDispatcher(), Tracker.from_dict(state), {})
    assert dispatcher.messages[0]["text"] == "You typed 'cancel it', I read 'cancel order 7731', about: order 7731."


def test_no_other_page_has_python():
    assert {page.id for page in pages_with("python")} == {"adding.md", "python-api.md"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
