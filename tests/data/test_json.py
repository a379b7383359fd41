import json
import subprocess
import sys

import pytest

from rasa_iur.data import read_dialogues
from rasa_iur.errors import DataError

TURN = {"speaker": "user", "text": "cancel it", "rewrite": "cancel order 7731", "intent": "cancel"}


def read(tmp_path, text, name="in.jsonl"):
    (tmp_path / name).write_text(text)
    return read_dialogues(tmp_path / name)


def test_a_json_file_holds_one_dialogue_or_a_list(tmp_path):
    dialogue = {"id": "d1", "turns": [TURN]}
    assert read(tmp_path, json.dumps(dialogue, indent=2), "in.json") == [dialogue]
    assert read(tmp_path, json.dumps([dialogue] * 2, indent=2), "in.json") == [dialogue] * 2


def test_null_and_blank_labels_count_as_left_out(tmp_path):
    (dialogue,) = read(tmp_path, json.dumps({"turns": [TURN | {"rewrite": " ", "intent": None, "key_phrases": None}]}))
    assert dialogue["turns"] == [{"speaker": "user", "text": "cancel it"}]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rewrite": 5}, '"rewrite" is not a string'),
        ({"key_phrases": "order 7731"}, '"key_phrases" is not a list of strings'),
        ({"speaker": "bot"}, 'a bot turn has "rewrite"'),
    ],
)
def test_a_bad_label_is_named(tmp_path, change, cause):
    with pytest.raises(DataError, match=f"in.jsonl, line 2, turn 1: {cause}"):
        read(tmp_path, "\n" + json.dumps({"turns": [TURN | change]}))


def test_a_broken_json_file_is_named_with_its_line(tmp_path):
    with pytest.raises(DataError, match=r"in\.json, line 3: not JSON"):
        read(tmp_path, '{\n"turns": [],\n}', "in.json")


def test_our_own_formats_do_not_load_rasa(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"turns": [TURN]}))
    (tmp_path / "a.yml").write_text("dialogues:\n- turns:\n  - user: hi\n")
    code = "import sys; from rasa_iur.data import read_dialogues as r; r('a.jsonl'); r('a.yml'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
    assert "rasa_iur.data" in modules
    assert "rasa" not in modules
