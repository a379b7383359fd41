"""Rasa's own extractors and featurizers, behind the rewriter."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs

import pytest
import spacy
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from transformers import BertConfig, BertTokenizer, TFBertModel

from tests.support.bots import Chat, Project


class Duckling(BaseHTTPRequestHandler):
    """Duckling's HTTP interface, for numbers only."""

    def do_POST(self):
        text = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["text"][0]
        found = [
            {"dim": "number", "body": m[0], "start": m.start(), "end": m.end(), "value": {"value": int(m[0])}}
            for m in re.finditer(r"\d+", text)
        ]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(found).encode())


@pytest.fixture
def duckling_url():
    with HTTPServer(("127.0.0.1", 0), Duckling) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def spans(chat, extractor):
    text, found = chat.parse["text"], [e for e in chat.parse["entities"] if e["extractor"] == extractor]
    return [(text[e["start"] : e["end"]], e["value"], e.get("from_context", False)) for e in found]


def test_duckling_spacy_and_regex_entities_fit_the_typed_text(tmp_path, duckling_url):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "GPE", "pattern": "Paris"}])
    nlp.to_disk(tmp_path / "spacy")
    project = Project(tmp_path).light().without("WhitespaceTokenizer")
    project.pipeline[1:1] = [{"name": "SpacyNLP", "model": str(tmp_path / "spacy")}, {"name": "SpacyTokenizer"}]
    project.pipeline[-2:-2] = [
        {"name": "SpacyEntityExtractor"},
        {"name": "DucklingEntityExtractor", "url": duckling_url},
    ]
    chat = Chat(project.agent(), "where is order 7731", "can you send it to Paris in 3 days")
    assert spans(chat, "RegexEntityExtractor") == [("it", "7731", True)]
    assert spans(chat, "DucklingEntityExtractor") == [("it", 7731, True), ("3", 3, False)]
    assert spans(chat, "SpacyEntityExtractor") == [("Paris", "Paris", False)]


def test_the_fallback_classifier_still_falls_back(example):
    assert Chat(example, "where is order 7731").say("zzkq xv").startswith("Sorry, I didn't get that.")


def test_a_rewrite_that_falls_back_gives_way_to_the_original(example, monkeypatch):
    chat = Chat(example, "where is order 7731")
    monkeypatch.setattr(FallbackClassifier, "_should_fallback", lambda self, message: "7731" in message.get("text"))
    chat.say("cancel it")
    assert (chat.parse["intent"]["name"], chat.record["reason"]) == ("cancel_order", "not_understood")


def test_the_language_model_featurizer_works_beside_the_plugin(tmp_path):
    # Rasa assumes BERT's own ids for [CLS] and [SEP].
    vocabulary = ["[PAD]", *(f"unused{number}" for number in range(99)), "[UNK]", "[CLS]", "[SEP]", "[MASK]", "order"]
    (tmp_path / "vocab.txt").write_text("\n".join(vocabulary))
    BertTokenizer(tmp_path / "vocab.txt").save_pretrained(tmp_path / "bert")
    bert = TFBertModel(BertConfig(105, hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8))
    bert(bert.dummy_inputs)
    bert.save_pretrained(tmp_path / "bert")
    project = Project(tmp_path).light()
    project.pipeline.insert(2, {"name": "LanguageModelFeaturizer", "model_weights": str(tmp_path / "bert")})
    assert Chat(project.agent(), "where is order 7731").say("cancel it") == "Order 7731 is cancelled."
