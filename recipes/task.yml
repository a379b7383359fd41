# Fine-tune on the TASK benchmark (Quan et al., 2019) within a CPU's reach.
#   rasa-iur train --recipe recipes/task.yml --public DIR --out task_model --max-minutes 22
data:
- public: task-train.jsonl.gz
validation: 0.06

# TASK has no key phrases, so the shipped tracker is kept.
rewriter:
  start: large
  epochs: 4
  learning_rate: 5.0e-4
  batch_size: 8
  rewritten_history: 0
  small_talk: 0.15
  checks: 4
  choose_by: exact
