import re
from pathlib import Path

import pytest

from rasa_iur.cli.main import main
from tests.support.bots import FIRST, LAST, Project


@pytest.fixture
def project(tmp_path, monkeypatch):
    project = Project(tmp_path, model="small").light()
    monkeypatch.chdir(project.folder)
    return project


def check(capsys, *arguments):
    """The exit status, and each finding's status and text by its subject."""
    capsys.readouterr()
    status = main(["check", *arguments])
    found = re.findall(r"^(ok|warning|fault) +(\w+) +(.*(?:\n(?: .*)?)*)", capsys.readouterr().out, re.MULTILINE)
    return status, {subject: (level, text) for level, subject, text in found}


def test_from_a_plain_bot_to_a_trained_one(project, capsys):
    project.without(FIRST, LAST).domain["slots"].pop("key_phrases")
    project.save()
    status, found = check(capsys)
    assert (status, found["pipeline"][0]) == (1, "fault")
    assert "Run `rasa-iur init`" in found["pipeline"][1]

    assert main(["init", "--yes"]) == 0
    config = Path("config.yml")
    settings = f"{FIRST}\n  model: Small  # café\n  time_budget_ms: 60000\n\n"
    config.write_bytes(config.read_text().replace(f"{FIRST}\n", settings).replace("\n", "\r\n").encode("utf-8-sig"))
    status, found = check(capsys)
    assert (status, found["training"][0]) == (0, "warning")

    project.save = lambda: None  # train the files as they are now
    project.train()
    status, found = check(capsys)
    assert status == 0
    assert {subject: level for subject, (level, _) in found.items()} == dict.fromkeys(
        ("versions", "pipeline", "slot", "training", "model", "trial"), "ok"
    )
    assert re.match(r'"cancel it" became "cancel order 7731" in \d+ ms', found["trial"][1])

    config.write_text(config.read_text().replace("60000", "50000"))
    assert "was not trained with these settings. Run `rasa train`" in check(capsys)[1]["training"][1]


FINDINGS = [
    ("fault", "pipeline", "is in the wrong place", lambda bot: bot.pipeline.append(bot.pipeline.pop(-2))),
    ("fault", "pipeline", "Write `gamma`", lambda bot: bot.pipeline[0].update(Gamma=3)),
    ("fault", "pipeline", "Rasa cannot load", lambda bot: bot.pipeline.insert(1, {"name": "mine.Missing"})),
    ("fault", "slot", "type: list", lambda bot: bot.domain["slots"].pop("key_phrases")),
    ("fault", "model", "There is no model 'medium'", lambda bot: bot.pipeline[0].update(model="medium")),
    ("fault", "trial", "Raise `time_budget_ms`", lambda bot: bot.pipeline[0].update(time_budget_ms=1)),
    ("warning", "trial", "Raise `keep_threshold`", lambda bot: bot.pipeline[0].update(keep_threshold=0)),
    ("warning", "mode", "Write `mode: on`", lambda bot: bot.pipeline[0].update(mode="shadow")),
    ("warning", "language", "read English", lambda bot: bot.config.update(language="de")),
]


@pytest.mark.parametrize(("level", "subject", "advice", "mistake"), FINDINGS, ids=[row[2] for row in FINDINGS])
def test_a_finding_says_how_to_mend_it(project, capsys, level, subject, advice, mistake):
    mistake(project)
    project.save()
    status, found = check(capsys)
    assert (status, found[subject][0]) == (level == "fault", level)
    assert advice in found[subject][1]


def test_an_installation_with_an_empty_cache(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RASA_IUR_CACHE", str(tmp_path / "cache"))
    status, found = check(capsys, "--model", "base")
    assert (status, found["project"][0]) == (1, "warning")
    assert "Run `rasa-iur download --model base`" in found["model"][1]
    assert list(tmp_path.iterdir()) == []
