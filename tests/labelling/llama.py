"""llama.cpp's server with a small chat model from the hub."""

import contextlib
import json
from pathlib import Path

import gguf
import requests
from huggingface_hub import snapshot_download
from safetensors.torch import load_file

from tests.support.servers import free_port, program, running, wait_until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@contextlib.contextmanager
def llama_server(folder):
    server, port, model = program("llama-server"), free_port(), folder / "model.gguf"
    write_gguf(Path(snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"])), model)
    with running([server, "-m", model, "--host", "127.0.0.1", "--port", str(port), "-c", "8192", "-np", "1"]):
        wait_until(lambda: requests.get(f"http://127.0.0.1:{port}/health", timeout=10).ok)
        yield f"http://127.0.0.1:{port}/v1"


def write_gguf(source, target):
    """The publisher has no GGUF file, and llama.cpp's packages leave out its converter."""
    config, tokenizer = (json.loads((source / f"{name}.json").read_text()) for name in ("config", "tokenizer"))
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    ids, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)

    names, kind = (
        gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"]),
        gguf.GGMLQuantizationType,
    )
    for name, tensor in load_file(source / "model.safetensors").items():
        weight = tensor.float().numpy()
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbouring dimensions, not halves
            weight = weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        stored = kind.Q8_0 if weight.ndim == 2 else kind.F32
        writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(weight, stored), raw_dtype=stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
