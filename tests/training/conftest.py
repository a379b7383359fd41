import json

import pytest
import sentencepiece
import torch
from transformers import T5Config, T5ForConditionalGeneration

THINGS = "书", "车", "茶", "花", "鱼", "伞"


def chinese_dialogue(thing):
    return {
        "turns": [
            {"speaker": "user", "text": f"我 要 {thing}", "key_phrases": [thing]},
            {"speaker": "bot", "text": "好 的", "key_phrases": [thing]},
            {"speaker": "user", "text": "它 贵 吗", "rewrite": f"{thing} 贵 吗"},
        ]
    }


@pytest.fixture(autouse=True)
def own_cache_and_one_thread(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_IUR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("rasa_iur.training.process.tune_process", lambda: None)  # the process is pytest's
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="session")
def chinese_data(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "zh.jsonl"
    path.write_text("".join(json.dumps(chinese_dialogue(thing)) + "\n" for thing in THINGS))
    return path


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory):
    """Makes a random T5 with a Chinese vocabulary. The default is laid out as mT5 is: gated, untied and pickled."""

    def make(feed_forward_proj="gated-gelu", tied=False, pickled=True):
        folder = tmp_path_factory.mktemp("base")
        texts = [turn["text"] for thing in THINGS for turn in chinese_dialogue(thing)["turns"]]
        texts += ["track rewrite phrases: earlier: new: dialogue: user: bot: message: add: drop: | 它 贵 吗"]
        with (folder / "spiece.model").open("wb") as file:
            ids = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1}
            sentencepiece.SentencePieceTrainer.train(
                sentence_iterator=iter(texts),
                model_writer=file,
                model_type="word",
                vocab_size=64,
                hard_vocab_limit=False,
                character_coverage=1.0,
                minloglevel=2,
                **ids,
            )
        shape = {"vocab_size": 64, "d_model": 32, "d_kv": 8, "d_ff": 64, "num_heads": 4, "num_layers": 2}
        config = T5Config(**shape, feed_forward_proj=feed_forward_proj, tie_word_embeddings=tied)
        config.decoder_start_token_id = 0
        torch.manual_seed(0)
        T5ForConditionalGeneration(config).save_pretrained(folder, safe_serialization=not pickled)
        return folder

    return make
