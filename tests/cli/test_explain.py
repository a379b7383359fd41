import io
import json
import sys

import pexpect
import pytest

from rasa_iur import Reason
from rasa_iur.audit.wording import REASONS
from rasa_iur.cli.main import main

ORDER = ["where is Zoë's order 7731", "B: It ships tomorrow.", "cancel it"]


def line_of(*lines, **fields):
    turns = [{"speaker": "bot" if line[:3] == "B: " else "user", "text": line.removeprefix("B: ")} for line in lines]
    return json.dumps({"turns": turns, **fields}, ensure_ascii=False) + "\n"


@pytest.fixture
def explain(tmp_path, capsys):
    def run(text, *arguments, name="in.jsonl"):
        (tmp_path / name).write_bytes(text.encode())
        assert main(["explain", str(tmp_path / name), "--model", "small", *arguments]) == 0
        # Times differ from run to run.
        return [
            " ".join(line.split()).rpartition(", ")[0] if line.endswith(" ms") else " ".join(line.split())
            for line in capsys.readouterr().out.splitlines()
        ]

    return run


def test_a_rewrite_is_explained_however_its_file_was_saved(explain):
    lines = explain(line_of(*ORDER))
    assert lines[1:3] == [f"1 user: {ORDER[0]}", "kept nothing was said before it (first_message)"]
    phrases, window, edit, rewrite, model = lines[5:10]
    assert phrases.startswith("phrases + ") and "7731 (turn 1)" in phrases
    assert window == "window turns 1-2"
    assert edit.startswith("edit cancel [-it-]{+") and edit.endswith("order 7731+}")
    assert rewrite.startswith("rewrite cancel") and model.startswith("model confidence")

    windows = "\ufeff\r\n" + line_of(*ORDER).replace('"user"', '"USER"').replace("\n", "\r\n\r\n")
    typed = "\ufeffDialogues:\r\n\r\n- Turns:\r\n  - User: {}\r\n  - {}\r\n\r\n  - user: {}".format(*ORDER)
    assert explain(windows) == explain(typed.replace("B: ", "Bot: "), name="in.YML") == lines


def test_a_guard_gives_its_reason_and_what_it_dropped(explain):
    lines = explain(line_of(*ORDER), "--min-confidence", "1")
    assert f"kept {REASONS[Reason.LOW_CONFIDENCE]} (low_confidence)" in lines
    assert any(line.startswith("not used cancel") and "7731" in line for line in lines)


def test_every_reason_is_put_into_words():
    assert set(REASONS) == set(Reason)


def test_the_window_is_numbered_past_clicks_and_skips_old_turns(explain):
    filler = ["B: " + "We are open on weekdays and also on most holidays. " * 8, "ok"] * 3
    lines = explain(line_of("/greet", "B: Hello.", *ORDER[:2], *filler, "cancel it"), "--window", "recent")
    assert [line for line in lines if line.startswith("window")] == ["window turn 2", "window turns 6-10"]


def test_secrets_and_control_characters_are_not_printed(explain):
    talk = ["use 4821 for order 7731", "B: \x1b[2JDone.", "where is it", "B: What is your PIN?", "4821"]
    shown = "\n".join(explain(line_of("ignored", id="a") + line_of(*talk, id="b\x1b"), "--sender", "b\x1b"))
    assert "4821" not in shown and "\x1b" not in shown and "ignored" not in shown
    assert "1 user: use [hidden] for order 7731" in shown
    assert "2 bot: \\x1b[2JDone." in shown
    assert "5 user: [hidden]" in shown


def test_lines_on_standard_input_take_turns(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("where is order 7731\r\n\r\ncancel it\r\n/RESTART\r\ncancel it"))
    assert main(["explain", "--model", "small"]) == 0
    shown = capsys.readouterr().out
    assert (shown.count("rewrite  cancel order 7731"), shown.count("first_message")) == (1, 2)


def test_the_prompt_in_a_terminal_shows_the_edit_in_colour(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    shell = pexpect.spawn(sys.executable, ["-m", "rasa_iur", "explain", "--model", "small"], timeout=300)
    for prompt, text in (
        ("1 user:", "where is order 7731"),
        ("2 bot:", "It ships tomorrow."),
        ("3 user:", "cancel it"),
    ):
        shell.expect_exact(prompt)
        shell.sendline(text)
    shell.expect_exact("\x1b[31m[-it-]\x1b[0m\x1b[32m{+order 7731+}")
    shell.expect_exact("4 bot:")
    shell.sendeof()
    shell.expect(pexpect.EOF)
    assert shell.wait() == 0
