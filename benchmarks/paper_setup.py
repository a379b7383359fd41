"""Time the paper's set-up: transformers in fp32, base-sized tracker and rewriter, γ = 10, 8 beams, whole outputs.

There is no base-sized tracker, so both steps run Flan-T5 base with their output forced to the label's length. Labels
also stand in for earlier outputs. Prints the dialogues with `ms` on each user turn that is marked `"paper": true`.
"""

import json
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from rasa_iur import Turn
from rasa_iur.core import prompts
from rasa_iur.core.dci import select_window
from rasa_iur.data import read_dialogues

BASE, GAMMA, BEAMS = "google/flan-t5-base", 10, 8


def main() -> None:
    model, tokenizer = AutoModelForSeq2SeqLM.from_pretrained(BASE).eval(), AutoTokenizer.from_pretrained(BASE)

    def generate(prompt: str, output: str) -> None:
        length = len(tokenizer(output).input_ids)
        with torch.inference_mode():
            inputs = tokenizer(prompt, return_tensors="pt", truncation=True, max_length=512)
            model.generate(**inputs, num_beams=BEAMS, min_new_tokens=length, max_new_tokens=length)

    for dialogue in read_dialogues(Path(sys.argv[1])):
        labels = dialogue["turns"]
        turns = [Turn(turn["speaker"], turn.get("rewrite", turn["text"])) for turn in labels]
        for index, turn in enumerate(labels):
            if not turn.get("paper"):
                continue
            start = time.perf_counter()
            previous = max((i for i in range(index) if turns[i].speaker == "user"), default=0)
            for new in range(previous, index):
                before = labels[new - 1]["key_phrases"] if new else []
                prompt = prompts.tracker_prompt(before, turns[max(0, new - GAMMA) : new], turns[new : new + 1])
                generate(prompt, " | ".join(labels[new]["key_phrases"]))
            phrases = labels[index - 1]["key_phrases"]
            window = select_window(turns[:index], phrases, "cut", 0.8)
            generate(prompts.rewriter_prompt(phrases, window, turn["text"]), turn["rewrite"])
            turn["ms"] = 1000 * (time.perf_counter() - start)
        print(json.dumps(dialogue))


if __name__ == "__main__":
    main()
