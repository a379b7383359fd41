"""The encoder: BERT's first layers, or plain embeddings, under a BiLSTM."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

_MASKED = -1e4


@dataclass(frozen=True)
class EncoderShape:
    """Named as in a BERT's `config.json`. With no layers, only the embeddings remain."""

    vocab_size: int
    hidden_size: int
    num_hidden_layers: int = 0
    num_attention_heads: int = 1
    intermediate_size: int = 0
    max_position_embeddings: int = 512
    layer_norm_eps: float = 1e-12


class BertLayer(nn.Module):
    def __init__(self, shape: EncoderShape, dropout: float) -> None:
        super().__init__()
        size, self.heads = shape.hidden_size, shape.num_attention_heads
        self.head_size = size // self.heads
        self.query, self.key, self.value, self.mix = (nn.Linear(size, size) for _ in range(4))
        self.widen, self.narrow = nn.Linear(size, shape.intermediate_size), nn.Linear(shape.intermediate_size, size)
        self.attention_norm, self.output_norm = (nn.LayerNorm(size, shape.layer_norm_eps) for _ in range(2))
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        query, key, value = (
            part(x).view(x.shape[0], -1, self.heads, self.head_size).transpose(1, 2)
            for part in (self.query, self.key, self.value)
        )
        weights = (query @ key.transpose(2, 3) * self.head_size**-0.5 + bias.to(query.dtype)).softmax(-1)
        x = self.attention_norm(x + self.dropout(self.mix((weights @ value).transpose(1, 2).flatten(2))))
        output: Tensor = self.output_norm(x + self.dropout(self.narrow(functional.gelu(self.widen(x)))))
        return output


class Bert(nn.Module):
    def __init__(self, shape: EncoderShape, dropout: float) -> None:
        super().__init__()
        self.words = nn.Embedding(shape.vocab_size, shape.hidden_size)
        self.positions = nn.Embedding(shape.max_position_embeddings, shape.hidden_size)
        self.segments = nn.Embedding(2, shape.hidden_size)
        nn.init.zeros_(self.positions.weight)  # without a pretrained BERT, order is the BiLSTM's to read
        self.norm = nn.LayerNorm(shape.hidden_size, shape.layer_norm_eps)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(BertLayer(shape, dropout) for _ in range(shape.num_hidden_layers))

    def forward(self, ids: Tensor, segments: Tensor) -> Tensor:
        places = torch.arange(ids.shape[1], device=ids.device).clamp(max=self.positions.num_embeddings - 1)
        summed = self.words(ids.clamp(min=0)) + self.positions(places) + self.segments(segments.clamp(min=0))
        x: Tensor = self.dropout(self.norm(summed))
        bias = (ids < 0)[:, None, None, :].float() * _MASKED
        for layer in self.layers:
            x = layer(x, bias)
        return x


class Encoder(nn.Module):
    """One state for each token. Padding is -1 in every input, and changes no other state."""

    def __init__(self, shape: EncoderShape, units: int, dropout: float) -> None:
        super().__init__()
        self.bert = Bert(shape, dropout)
        # Two one-way LSTMs, because torch's fast kernels take no packed sequences.
        self.forwards, self.backwards = (nn.LSTM(shape.hidden_size, units, batch_first=True) for _ in range(2))
        self.dropout = nn.Dropout(dropout)

    def forward(self, ids: Tensor, segments: Tensor, starts: Tensor) -> Tensor:
        tokens = select(self.bert(ids, segments), starts)
        last = (starts >= 0).long().sum(1, keepdim=True) - 1
        mirror = last - torch.arange(starts.shape[1], device=starts.device)
        states = self.forwards(tokens)[0], select(self.backwards(select(tokens, mirror))[0], mirror)
        output: Tensor = self.dropout(torch.cat(states, -1))
        return output


def select(states: Tensor, places: Tensor) -> Tensor:
    """`states[b, places[b, i]]`, with the first state for padding."""
    return states.gather(1, places.clamp(min=0)[..., None].expand(-1, -1, states.shape[-1]))
