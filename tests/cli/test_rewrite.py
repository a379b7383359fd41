import gzip
import json

import pytest

from rasa_iur.cli.main import main

TURNS = [
    {"speaker": "user", "text": "where is Zoë's order 7731", "rewrite": "a label", "key_phrases": ["a label"]},
    {"speaker": "bot", "text": "It ships tomorrow."},
    {"speaker": "user", "text": "cancel it"},
]
LINE = json.dumps({"id": "d1", "note": "mine", "turns": TURNS}, ensure_ascii=False)


def rewrite(tmp_path, capsys, data, name="in.jsonl"):
    (tmp_path / name).write_bytes(data)
    status = main(["rewrite", str(tmp_path / name), "--model", "small"])
    output = capsys.readouterr()
    return status, [json.loads(line) for line in output.out.splitlines()], output.err


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (LINE.encode(), "in.jsonl"),
        (f"\r\n{LINE}\r\n\r\n".encode("utf-8-sig"), "in.jsonl"),
        (LINE.replace('"user"', '"User"').replace('"text"', '"Text"').encode(), "in.jsonl"),
        (gzip.compress(LINE.encode()), "in.jsonl.gz"),
    ],
    ids=["clean", "windows", "letter-case", "gzip"],
)
def test_every_user_turn_is_answered_and_labels_are_ignored(tmp_path, capsys, data, name):
    status, (dialogue,), _ = rewrite(tmp_path, capsys, data, name)
    first, bot, last = dialogue["turns"]
    assert (status, dialogue["note"], bot) == (0, "mine", TURNS[1])
    assert (first["rewrite"], first["key_phrases"], first["reason"]) == (TURNS[0]["text"], [], "first_message")
    assert "order 7731" in last["rewrite"]
    assert any("7731" in phrase for phrase in last["key_phrases"])
    assert last["ms"] > 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "line 2: not JSON"),
        (b"[]", 'line 2: there is no list of "turns"'),
        (b'{"turns": [{"speaker": "agent", "text": "hi"}]}', "line 2, turn 1: \"speaker\" is 'agent'"),
        (b'{"turns": [{"speaker": "user", "text": 5}]}', 'line 2, turn 1: "text" is missing'),
        (b"\xff", "line 2: the text is not UTF-8"),
    ],
)
def test_a_bad_line_is_named_before_any_output(tmp_path, capsys, line, cause):
    status, dialogues, error = rewrite(tmp_path, capsys, LINE.encode() + b"\n" + line)
    assert (status, dialogues) == (2, [])
    assert f"in.jsonl, {cause}" in error


def test_a_missing_file(capsys):
    assert main(["rewrite", "nowhere.jsonl"]) == 2
    assert "Cannot read nowhere.jsonl: No such file" in capsys.readouterr().err
