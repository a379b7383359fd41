# Rebuild the shipped models from Flan-T5, as OUT/small, OUT/base and OUT/large. It needs a GPU.
#   rasa-iur train --recipe recipes/shipped.yml --public DIR --out OUT
data:
- file: ../data/train.jsonl.gz
- public: sgd-star-train.jsonl.gz
- public: task-objects-train.jsonl.gz
- {public: complete-train.jsonl.gz, share: 0.4}
- {public: canard-pronouns-train.jsonl.gz, share: 0.25}
- {drills: 18910, share: 0.25}
validation: 0.02

tracker:
  start: google/flan-t5-small
  rank: 32
  epochs: 5
  learning_rate: 1.8e-3
  batch_size: 96
  warmup: 0.02
  dropout: 0.08
  gammas: [2, 4, 10]
  turn_steps: 0.5
  folds: 2

rewriter:
  batch_size: 96
  warmup: 0.02
  prompts: {cut: 0.65, recent: 0.15, no_phrases: 0.2}
  rewritten_history: 0.75

sizes:
  small: {start: google/flan-t5-small, rank: 32, epochs: 6, learning_rate: 1.5e-3, dropout: 0.05}
  base: {start: google/flan-t5-base, rank: 16, epochs: 5, learning_rate: 8.0e-4, dropout: 0.1}
  large: {start: google/flan-t5-large, rank: 16, epochs: 2.5, learning_rate: 5.0e-4, dropout: 0.1}
