"""RUN's network: similarity feature maps over the encoder's states, segmented by a U-Net."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_iur.training.edit_matrix.encoder import Encoder, EncoderShape, select

_CLASSES = 3
_NONE_PRIOR = 4.0  # a logit: nearly every cell is empty, which need not be learnt
_POOLED = 4  # both sides of the matrix are halved twice


class Outputs(NamedTuple):
    edits: Tensor  # logits: batch, rows, columns, classes
    ranks: Tensor
    key_words: Tensor  # logits: batch, tokens, 2
    intents: Tensor  # the state of [CLS]


class FeatureMaps(nn.Module):
    """For each cell: the element-wise product, and the dot, cosine, linear and bilinear similarities."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.channels = size + 4
        self.row_weight, self.column_weight = nn.Linear(size, 1), nn.Linear(size, 1, bias=False)
        self.bilinear = nn.Linear(size, size, bias=False)

    def forward(self, rows: Tensor, columns: Tensor) -> Tensor:
        across = columns.transpose(1, 2)
        similarities = (
            rows @ across * self.channels**-0.5,
            functional.normalize(rows, dim=2) @ functional.normalize(across, dim=1),
            self.row_weight(rows) + self.column_weight(columns).transpose(1, 2),
            self.bilinear(rows) @ across,
        )
        products = rows[:, :, None] * columns[:, None]
        return torch.cat([products, torch.stack(similarities, -1).to(products.dtype)], -1).permute(0, 3, 1, 2)


class Block(nn.Module):
    """Two 3×3 convolutions. Each cell is normalised alone, and padding stays zero, so a batch changes no result."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(nn.Conv2d(size, outputs, 3, padding=1) for size in (inputs, outputs))
        self.norms = nn.ModuleList(nn.LayerNorm(outputs) for _ in range(2))

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        x = x * mask
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            x = norm(convolution(x).permute(0, 2, 3, 1)).permute(0, 3, 1, 2).relu() * mask
        return x


class UNet(nn.Module):
    def __init__(self, inputs: int, channels: int, outputs: int) -> None:
        super().__init__()
        wide = 2 * channels
        self.down = nn.ModuleList([Block(inputs, channels), Block(channels, wide), Block(wide, wide)])
        self.up = nn.ModuleList([Block(2 * wide, channels), Block(wide, channels // 2)])
        self.output = nn.Conv2d(channels // 2, outputs, 1)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        skips = []
        for depth, block in enumerate(self.down):
            if depth:
                x, mask = functional.max_pool2d(x, 2), functional.max_pool2d(mask, 2)
            x = block(x, mask)
            skips.append((x, mask))
        for block, (skip, mask) in zip(self.up, reversed(skips[:-1]), strict=True):
            x = block(torch.cat([skip, functional.interpolate(x, scale_factor=2.0)], 1), mask)
        logits: Tensor = self.output(x).permute(0, 2, 3, 1)
        return logits


class EditMatrixNetwork(nn.Module):
    def __init__(self, shape: EncoderShape, units: int, channels: int, dropout: float) -> None:
        super().__init__()
        self.encoder = Encoder(shape, units, dropout)
        self.features = FeatureMaps(2 * units)
        self.unet = UNet(self.features.channels, channels, _CLASSES + 1)
        self.detector = nn.Linear(2 * units, 2)
        self.unet.output.bias = nn.Parameter(torch.tensor([_NONE_PRIOR, 0.0, 0.0, 0.0]))

    def forward(self, ids: Tensor, segments: Tensor, starts: Tensor, rows: Tensor, columns: Tensor) -> Outputs:
        """`rows` and `columns` give the tokens on each side of the matrix. Padding is -1."""
        states = self.encoder(ids, segments, starts)
        height, width = rows.shape[1], columns.shape[1]
        rows, columns = _padded(rows), _padded(columns)
        maps = self.features(select(states, rows), select(states, columns))
        mask = ((rows >= 0)[:, None, :, None] & (columns >= 0)[:, None, None, :]).to(maps.dtype)
        cells = self.unet(maps, mask)[:, :height, :width].float()
        return Outputs(cells[..., :_CLASSES], cells[..., _CLASSES], self.detector(states).float(), states[:, 0].float())


def _padded(places: Tensor) -> Tensor:
    length = (places.shape[1] + _POOLED - 1) // _POOLED * _POOLED
    return torch.cat([places, places.new_full((places.shape[0], _POOLED), -1)], 1)[:, :length]
