"""T5's forward pass for training, over a checkpoint's tensors and an optional LoRA update.

It needs no release of transformers, which a bot's featurizers pin, and no peft, which would pin another.
"""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from rasa_iur.models.convert import position_buckets
from rasa_iur.models.weights import Architecture, lora_names
from rasa_iur.runtime.t5 import MAX_DISTANCE

Tensors = dict[str, Tensor]
PADDING = 0


class Network:
    """`weights` and `lora` go by the names that they have in a checkpoint and in a PEFT adapter."""

    def __init__(self, shape: Architecture, weights: Tensors, lora: Tensors, scaling: float, dropout: float) -> None:
        self.shape = shape
        self.weights = weights
        self.lora = lora
        self.scaling = scaling
        self.dropout = dropout
        self.device = weights["shared.weight"].device
        self._buckets = {
            stack: torch.from_numpy(position_buckets(shape, stack == "encoder")).to(self.device)
            for stack in ("encoder", "decoder")
        }

    @property
    def trained(self) -> Mapping[str, Tensor]:
        return self.lora or self.weights

    def logits(self, prompts: Tensor, answers: Tensor) -> Tensor:
        """One row for each token of the answers that is not padding, given the tokens before it."""
        unpadded = torch.zeros(prompts.shape, device=self.device).masked_fill(prompts == PADDING, -torch.inf)
        unpadded = unpadded[:, None, None, :]
        x, bias = self._embed(prompts), self._bias("encoder", prompts.shape[1]) + unpadded
        for index in range(self.shape.num_layers):
            layer = f"encoder.block.{index}.layer"
            x = self._feed_forward(self._attend(x, f"{layer}.0", bias), f"{layer}.1")
        source = self._norm(x, "encoder.final_layer_norm")

        x, bias = self._embed(functional.pad(answers, (1, -1))), self._bias("decoder", answers.shape[1])
        bias = bias + torch.full_like(bias, -torch.inf).triu(1)
        for index in range(self.shape.num_decoder_layers):
            layer = f"decoder.block.{index}.layer"
            x = self._attend(self._attend(x, f"{layer}.0", bias), f"{layer}.1", unpadded, source)
            x = self._feed_forward(x, f"{layer}.2")
        x = self._norm(x[answers != PADDING], "decoder.final_layer_norm")
        if "lm_head.weight" in self.weights:
            return self._linear(x, "lm_head").float()
        return self._linear(x * self.shape.d_model**-0.5, "shared").float()

    def _embed(self, tokens: Tensor) -> Tensor:
        # The residual stream stays in float32, because T5's grows too large for bfloat16 to add to.
        return functional.embedding(tokens, self.weights["shared.weight"]).float()

    def _bias(self, stack: str, length: int) -> Tensor:
        places = torch.arange(length, device=self.device)
        buckets = self._buckets[stack][places[None, :] - places[:, None] + MAX_DISTANCE]
        table = self.weights[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        return functional.embedding(buckets, table).permute(2, 0, 1)[None].contiguous()

    def _norm(self, x: Tensor, module: str) -> Tensor:
        scale = torch.rsqrt(x.square().mean(-1, keepdim=True) + self.shape.layer_norm_epsilon)
        normed = x * scale
        if torch.is_autocast_enabled(self.device.type):  # once here, and not in each product that reads it
            normed = normed.bfloat16()
        return normed * self.weights[f"{module}.weight"].to(normed.dtype)

    def _linear(self, x: Tensor, module: str) -> Tensor:
        y = functional.linear(x, self.weights[f"{module}.weight"])
        down, up = lora_names(module)
        if down in self.lora:
            y += functional.linear(functional.linear(x, self.lora[down]) * self.scaling, self.lora[up])
        return y

    def _add(self, x: Tensor, branch: Tensor) -> Tensor:
        return x + functional.dropout(branch, self.dropout, training=torch.is_grad_enabled())

    def _attend(self, x: Tensor, layer: str, bias: Tensor, source: Tensor | None = None) -> Tensor:
        normed = self._norm(x, f"{layer}.layer_norm")
        module, seen = (f"{layer}.SelfAttention", normed) if source is None else (f"{layer}.EncDecAttention", source)
        query, key, value = (
            torch.unflatten(self._linear(read, f"{module}.{part}"), -1, (self.shape.num_heads, -1)).transpose(1, 2)
            for read, part in ((normed, "q"), (seen, "k"), (seen, "v"))
        )
        if self.device.type == "cpu":  # where the fused kernel's backward pass takes three times as long
            mixed = (query @ key.mT + bias).softmax(-1) @ value
        else:
            mixed = functional.scaled_dot_product_attention(query, key, value, bias, scale=1.0)
        return self._add(x, self._linear(mixed.transpose(1, 2).flatten(2), f"{module}.o"))

    def _feed_forward(self, x: Tensor, layer: str) -> Tensor:
        normed, dense = self._norm(x, f"{layer}.layer_norm"), f"{layer}.DenseReluDense"
        if self.shape.feed_forward_proj == "relu":
            hidden = functional.relu(self._linear(normed, f"{dense}.wi"))
        else:
            gate = functional.gelu(self._linear(normed, f"{dense}.wi_0"), approximate="tanh")
            hidden = gate * self._linear(normed, f"{dense}.wi_1")
        return self._add(x, self._linear(hidden, f"{dense}.wo"))
