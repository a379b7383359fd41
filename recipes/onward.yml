# Train the shipped `large` on, with the hard dialogues, within a CPU's reach.
#   rasa-iur train --recipe recipes/onward.yml --public DIR --out OUT --max-minutes 78
data:
- file: ../data/train-hard.jsonl.gz
# A little of what the first round read, so that none of it is forgotten.
- {file: ../data/train.jsonl.gz, share: 0.2}
- {public: sgd-star-train.jsonl.gz, share: 0.25}
- {public: complete-train.jsonl.gz, share: 0.05}
- {public: canard-pronouns-train.jsonl.gz, share: 0.03}
- drills: 300
validation: 0.02

tracker:
  epochs: 0

rewriter:
  epochs: 1
  learning_rate: 2.0e-4
  batch_size: 16
  warmup: 0.04
  easy_share: 0
  solved_share: 0.1
  checks: 3
  gate: keep
