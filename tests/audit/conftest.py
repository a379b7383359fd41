import contextlib
import io
import json
from pathlib import Path
from typing import NamedTuple

import pytest

from rasa_iur.cli.main import main
from tests.support.bots import Project


class Audit(NamedTuple):
    status: int
    out: str
    err: str
    folder: Path

    @property
    def report(self):
        return json.loads((self.folder / "audit.json").read_bytes())

    @property
    def messages(self):
        """The last message of each conversation, by the conversation's id."""
        return {found["id"]: found["turns"][-1] for found in self.report["conversations"]}


@pytest.fixture(scope="session")
def train():
    def run(project):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("RASA_CACHE_DIRECTORY", str(project.folder / ".rasa"))
            return project.train()

    return run


@pytest.fixture(scope="session")
def project(tmp_path_factory, train):
    """In shadow mode, as a builder would first deploy it, and with a form that asks for a secret."""
    options = {
        "mode": "shadow",
        "min_confidence": 0.3,
        "protected_intents": ["ask_battery"],
        "secret_slots": ["keyword"],
    }
    project = Project(tmp_path_factory.mktemp("audited"), model="small", **options).light()
    project.domain["slots"]["keyword"] = {"type": "text", "influence_conversation": False, "mappings": []}
    project.domain["forms"]["login_form"] = {"required_slots": ["keyword"]}
    project.domain["responses"]["utter_ask_keyword"] = [{"text": "Thanks, {product} owner. What did we agree on?"}]
    project.model = train(project)
    return project


@pytest.fixture(scope="session")
def audit(project, tmp_path_factory):
    def run(*arguments):
        folder, out, err = tmp_path_factory.mktemp("audit"), io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = main(["audit", "-m", str(project.folder / "models"), "-o", str(folder), *map(str, arguments)])
        return Audit(status, out.getvalue(), err.getvalue(), folder)

    return run


@pytest.fixture(scope="session")
def labelled(audit):
    return audit(Path(__file__).with_name("conversations.yml"), "--max-broken", "0", "--min-accuracy", "0.5")


@pytest.fixture(scope="session")
def awkward(audit):
    return audit(Path(__file__).with_name("awkward.yml"))
