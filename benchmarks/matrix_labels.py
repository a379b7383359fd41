"""How many follow-ups can an edit matrix express? Their labels are decoded, and compared with the reference.

python benchmarks/matrix_labels.py FILE...
"""

import random
import sys
from pathlib import Path

from rasa_iur.core.language import language_of
from rasa_iur.data import read_dialogues
from rasa_iur.runtime.edit_matrix.grid import Grid, tokens_of
from rasa_iur.runtime.edit_matrix.regions import decode
from rasa_iur.training.edit_matrix.labels import CONNECTION_WORDS, label
from rasa_iur.training.examples import rewriter_examples
from rasa_iur.training.stages import EditMatrixStage


def row(path: Path) -> str:
    stage, rng = EditMatrixStage(rewritten_history=1, easy_share=1), random.Random(1)
    examples = [one for dialogue in read_dialogues(path) for one in rewriter_examples(dialogue, None, stage, rng)]
    follow_ups = [example for example in examples if example.answer]
    connection_words = CONNECTION_WORDS[language_of([example.answer for example in follow_ups])]
    in_context = decoded = 0
    for prompt, answer in follow_ups:
        grid, wanted = Grid.of(prompt, connection_words), tokens_of(answer)
        labels = label(grid, wanted)
        found = tokens_of(decode(grid, labels.edits, labels.ranks))
        in_context += labels.complete
        decoded += labels.complete and [token.key for token in found] == [token.key for token in wanted]
    shares = f"{100 * in_context / len(follow_ups):.1f} | {100 * decoded / in_context:.2f}"
    return f"| {path.name.partition('.')[0]} | {len(follow_ups):,} | {shares} |"


if __name__ == "__main__":
    print("| Set | Follow-ups | All words in the context | Of those, decoded exactly |\n|---|---|---|---|")
    for name in sys.argv[1:]:
        print(row(Path(name)))
