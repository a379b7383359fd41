"""Build the network that training starts from, and write what it has learnt in the form that serving reads."""

import json
import logging
import warnings
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

import regex
import torch
from onnxruntime.quantization import quantize_dynamic
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, models
from torch import Tensor, nn

from rasa_iur.errors import ModelError, SettingsError
from rasa_iur.models.bases import find_base
from rasa_iur.models.folder import CONFIG, MATRIX_CONFIG, MATRIX_GRAPH, TOKENIZER, WEIGHTS
from rasa_iur.runtime.edit_matrix.grid import OPENING, SEPARATOR, tokens_of
from rasa_iur.training.checkpoints import trained_part
from rasa_iur.training.edit_matrix.encoder import EncoderShape
from rasa_iur.training.edit_matrix.labels import CONNECTION_WORDS
from rasa_iur.training.edit_matrix.network import EditMatrixNetwork
from rasa_iur.training.stages import DEFAULT_BERT, NO_MODEL, EditMatrixStage

_TRAINABLE_WEIGHTS = "network.safetensors"  # serving reads only the graph
_BERTS = {"zh": "google-bert/bert-base-chinese", "en": "sentence-transformers/all-MiniLM-L6-v2"}
_ANY_LANGUAGE_BERT = "google-bert/bert-base-multilingual-cased"
_PLAIN_EMBEDDING_SIZE = 200
_INPUTS = {"ids": "pieces", "segments": "pieces", "starts": "tokens", "rows": "rows", "columns": "columns"}
_BERT_NAMES = {
    r"^(?:bert\.)?embeddings\.word_embeddings": "words",
    r"^(?:bert\.)?embeddings\.position_embeddings": "positions",
    r"^(?:bert\.)?embeddings\.token_type_embeddings": "segments",
    r"^(?:bert\.)?embeddings\.LayerNorm": "norm",
    r"^(?:bert\.)?encoder\.layer": "layers",
    r"attention\.self\.": "",
    r"attention\.output\.dense": "mix",
    r"attention\.output\.LayerNorm": "attention_norm",
    r"intermediate\.dense": "widen",
    r"output\.dense": "narrow",
    r"output\.LayerNorm": "output_norm",
    r"gamma$": "weight",
    r"beta$": "bias",
}


@dataclass(frozen=True)
class MatrixModel:
    network: EditMatrixNetwork
    tokenizer: Tokenizer
    shape: EncoderShape
    units: int
    channels: int
    connection_words: tuple[str, ...]
    pretrained: bool

    @classmethod
    def start(cls, stage: EditMatrixStage, language: str, texts: Iterable[str], bases: str | None) -> "MatrixModel":
        """A trained edit-matrix model, a new one over a BERT, or a new one with embeddings for the words of `texts`."""
        if trained := trained_part(stage.start, "rewriter"):
            return cls._trained(trained.folder, stage)
        words = CONNECTION_WORDS.get(language, ())
        if stage.start == NO_MODEL:
            tokenizer = _word_tokenizer([*texts, *words, *words])
            shape, weights = EncoderShape(tokenizer.get_vocab_size(), _PLAIN_EMBEDDING_SIZE), None
        else:
            name = _BERTS.get(language, _ANY_LANGUAGE_BERT) if stage.start == DEFAULT_BERT else stage.start
            tokenizer, shape, weights = _bert(name, stage.layers, bases)
        network = EditMatrixNetwork(shape, stage.units, stage.channels, stage.dropout)
        if weights:
            bert = network.encoder.bert
            bert.load_state_dict({name: weights[name] for name in bert.state_dict()})
        return cls(network, tokenizer, shape, stage.units, stage.channels, words, weights is not None)

    @classmethod
    def _trained(cls, folder: Path, stage: EditMatrixStage) -> "MatrixModel":
        if not (folder / _TRAINABLE_WEIGHTS).is_file():
            raise SettingsError(f"{stage.start} is no edit-matrix model. Give --from one of those, a BERT, or none.")
        config = json.loads((folder / MATRIX_CONFIG).read_bytes())
        shape, units, channels = EncoderShape(**config["shape"]), config["units"], config["channels"]
        network = EditMatrixNetwork(shape, units, channels, stage.dropout)
        network.load_state_dict(load_file(folder / _TRAINABLE_WEIGHTS))
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        return cls(network, tokenizer, shape, units, channels, tuple(config["connection_words"]), config["pretrained"])

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        network = self.network.cpu().eval()
        save_file({name: tensor.half() for name, tensor in network.state_dict().items()}, folder / _TRAINABLE_WEIGHTS)
        self.tokenizer.save(str(folder / TOKENIZER))
        config = {name: getattr(self, name) for name in ("units", "channels", "connection_words", "pretrained")}
        (folder / MATRIX_CONFIG).write_text(json.dumps(config | {"shape": asdict(self.shape)}, indent=2))
        _export(network, folder / MATRIX_GRAPH)


def _bert(name: str, layers: int, bases: str | None) -> tuple[Tokenizer, EncoderShape, dict[str, Tensor]]:
    base = find_base(name, bases, (CONFIG, TOKENIZER, WEIGHTS))
    try:
        config = json.loads((base / CONFIG).read_bytes())
        if config["model_type"] != "bert":
            raise ValueError(f"its type is {config['model_type']}")
        shape = EncoderShape(**{field.name: config[field.name] for field in fields(EncoderShape)})
        weights = load_file(base / WEIGHTS)
    except (SafetensorError, ValueError, KeyError) as error:
        raise ModelError(f"{name} is corrupt, or not a BERT model ({error!r}).") from error
    for pattern, ours in _BERT_NAMES.items():
        weights = {regex.sub(pattern, ours, theirs): tensor for theirs, tensor in weights.items()}
    tokenizer = Tokenizer.from_file(str(base / TOKENIZER))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer, replace(shape, num_hidden_layers=min(layers, shape.num_hidden_layers)), weights


def _word_tokenizer(texts: Iterable[str]) -> Tokenizer:
    """Words seen once are unknown, so that the network learns to copy words that it does not know."""
    counts = Counter(token.key for text in texts for token in tokens_of(text))
    words = ["[UNK]", OPENING.key, SEPARATOR.key, *sorted(word for word, count in counts.items() if count > 1)]
    return Tokenizer(models.WordLevel({word: index for index, word in enumerate(words)}, "[UNK]"))


class _Served(nn.Module):
    def __init__(self, network: EditMatrixNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        outputs = self.network(*inputs)
        return outputs.edits.softmax(-1), outputs.ranks


def _export(network: EditMatrixNetwork, path: Path) -> None:
    places = torch.arange(9)[None]
    example = torch.ones_like(places), torch.ones_like(places), places, places[:, :6], places[:, 6:]
    unquantised = path.with_suffix(".float")
    logging.disable(logging.WARNING)  # the exporter and the quantiser advise on things that do not apply here
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                _Served(network).eval(),
                example,
                str(unquantised),
                input_names=list(_INPUTS),
                output_names=["probabilities", "ranks"],
                dynamic_axes={name: {1: axis} for name, axis in _INPUTS.items()},
                opset_version=17,
                dynamo=False,
            )
        quantize_dynamic(unquantised, path, op_types_to_quantize=["MatMul"], per_channel=True)
    finally:
        logging.disable(logging.NOTSET)
    unquantised.unlink()
