"""What every model on ONNX Runtime shares."""

import time
from pathlib import Path

import onnxruntime


def open_session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # a pattern is kept for every input shape, and ours always differ
    options.log_severity_level = 4  # failures arrive as exceptions
    # Idle threads must not spin while another graph, or Rasa, needs the cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Without this, int8 products overflow on x86 processors that lack VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def check_deadline(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise TimeoutError
