import pytest

from rasa_iur.data import read_dialogues
from rasa_iur.errors import DataError


def read(tmp_path, *lines):
    path = tmp_path / "typed.yml"
    path.write_text("dialogues:\n- id: 007\n  turns:\n" + "".join(f"  {line}\n" for line in lines))
    (dialogue,) = read_dialogues(path)
    assert dialogue["id"] == "007"
    return dialogue["turns"]


def test_what_is_left_out_is_filled_in(tmp_path):
    turns = read(
        tmp_path,
        "- user: where is order 7731  # complete",
        "  key_phrases: [order 7731]",
        "- bot: It ships tomorrow.",
        "- user: cancel it",
        "  rewrite: cancel order 7731",
        "  intent: cancel_order",
        "  key_phrases: []",
        "- user: and the other?",
        "  rewrite:",
    )
    assert [turn.get("rewrite") for turn in turns] == ["where is order 7731", None, "cancel order 7731", None]
    assert [turn["key_phrases"] for turn in turns] == [["order 7731"], ["order 7731"], [], []]
    assert turns[2]["intent"] == "cancel_order"


def test_a_file_without_labels_gets_none_and_text_stays_as_typed(tmp_path):
    texts = ["yes", "no", "0044", "12:30", "1.50", "null", "2024-01-02"]
    turns = read(tmp_path, *(f"- user: {text}" for text in texts))
    assert turns == [{"speaker": "user", "text": text} for text in texts]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("- bot: Two plans: Basic and Plus", "not YAML .*double quotes"),
        ("\t- bot: Hello", "not YAML .*Indent with spaces"),
        ("- user: where is order #7731", "YAML reads '#7731' as a comment"),
        ("- user: [laughs]", "the message reads as a list"),
        ("  rewite: hello", "`rewite` is not one of"),
        ("  user: again", "`user` appears twice"),
        ("- {user: hi, bot: Hello}", "a turn has either"),
        ("- hello", "expected a turn"),
        ("- {bot: Hello, key_phrases: one}", '"key_phrases" is not a list'),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, line, cause):
    with pytest.raises(DataError, match=f"typed.yml, line 5: {cause}"):
        read(tmp_path, "- user: hi", line)
