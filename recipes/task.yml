# Fine-tune on the TASK benchmark (Quan et al., 2019) within a CPU's reach.
#   rasa-iur train --recipe recipes/task.yml --public DIR --out task_model --max-minutes 22
data:
- public: task-train.jsonl.gz
validation: 0.05

# TASK has no key phrases, so the shipped tracker is kept.
rewriter:
  start: large
  epochs: 3
  learning_rate: 3.5e-4
  batch_size: 8
  rewritten_history: 0
  easy_share: 0.15
  checks: 3
