"""How many of the intents that gold rewrites win does the rewriter win, on real bots?

    python benchmarks/intents.py BOTS

BOTS holds a folder for each bot, with config.yml, nlu.yml and cases.jsonl: dialogues whose last turn has a `rewrite`
and an `intent`. Each bot's own NLU classifies that turn as typed, as rewritten and as labelled.
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from pathlib import Path

from rasa.core.agent import Agent
from rasa.model_training import train_nlu

from rasa_iur import Rewriter
from rasa_iur.cli.model_arguments import add_model, add_settings, load_rewriter
from rasa_iur.data import read_dialogues
from rasa_iur.replay import replay


def counts(bot: Path, rewriter: Rewriter) -> Counter[str]:
    with tempfile.TemporaryDirectory() as out:
        agent = Agent.load(train_nlu(str(bot / "config.yml"), str(bot / "nlu.yml"), out))
    found: Counter[str] = Counter()
    for dialogue in read_dialogues(bot / "cases.jsonl"):
        *_, (turn, result, _) = replay(rewriter, dialogue)
        typed, ours, gold = (
            asyncio.run(agent.parse_message(text))["intent"]["name"] == turn["intent"]
            for text in (turn["text"], result.rewrite, turn["rewrite"])
        )
        if turn["rewrite"] == turn["text"]:
            found.update(complete=1, complete_changed=bool(result.edits), complete_broken=typed and not ours)
        else:
            found.update(follow_ups=1, as_typed=typed, rewritten=ours, gold=gold, broken=typed and not ours)
            found.update(gold_wins=gold and not typed, of_those_won=gold and not typed and ours)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", type=Path)
    add_model(parser)
    add_settings(parser)
    arguments = parser.parse_args()
    rewriter = load_rewriter(arguments)
    for cases in sorted(arguments.bots.glob("*/cases.jsonl")):
        print(cases.parent.name, json.dumps({name: int(n) for name, n in counts(cases.parent, rewriter).items()}))


if __name__ == "__main__":
    main()
