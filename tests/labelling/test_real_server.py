from rasa_iur.cli.main import main
from rasa_iur.data import read_dialogues
from tests.labelling.llama import MODEL, llama_server

TYPED = """
dialogues:
- turns:
  - user: Do you sell the Aria phone?
  - bot: Yes, we do.
  - user: How much is it?
- turns:
  - user: I need a hotel in Lisbon
  - bot: Try the Avenida.
"""


def test_llama_cpp_answers_in_the_schema_and_a_second_run_asks_nothing(tmp_path, capsys):
    (tmp_path / "typed.yml").write_text(TYPED)
    out = tmp_path / "out.jsonl"
    with llama_server(tmp_path) as url:
        options = ["--base-url", url, "--llm", MODEL, "--tau", "1", "--temperature", "0", "--max-tokens", "200"]
        command = ["label", str(tmp_path / "typed.yml"), "--out", str(out), "--workers", "1", *options]
        assert main(command) == 0
        labelled = read_dialogues(out)
        assert len(labelled) == 2
        assert all("key_phrases" in turn for dialogue in labelled for turn in dialogue["turns"])
        assert "Lisbon" in " ".join(labelled[1]["turns"][0]["key_phrases"])
        assert "This run: 2 answers" in capsys.readouterr().out
        assert main(command) == 0
        assert "This run: 0 answers" in capsys.readouterr().out
