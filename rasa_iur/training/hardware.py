"""Where training runs, and in what precision."""

from dataclasses import dataclass

import torch

from rasa_iur.errors import SettingsError


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    precision: torch.dtype  # never float16, in which Flan-T5 overflows

    @classmethod
    def choose(cls, name: str) -> "Hardware":
        if name == "cuda" and not torch.cuda.is_available():
            raise SettingsError("torch finds no CUDA device. Write --device cpu.")
        if name != "cpu" and torch.cuda.is_available():
            name, has_bfloat16 = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            # Emulated bfloat16 is slower than float32.
            name, has_bfloat16 = "cpu", torch.cpu._is_avx512_bf16_supported()
        return cls(torch.device(name), torch.bfloat16 if has_bfloat16 else torch.float32)

    @property
    def pass_tokens(self) -> int:
        """The most prompt tokens in one pass. A larger batch takes several."""
        return 8192 if self.device.type == "cuda" else 1536

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.precision == torch.bfloat16)
