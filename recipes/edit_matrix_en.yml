# The edit matrix on the English service dialogues.
#   rasa-iur train --recipe recipes/edit_matrix_en.yml --out en_model
data:
- file: ../data/train.jsonl.gz
validation: 0.02

rewriter:
  method: edit-matrix
  class_weights: [0.1, 0.4, 0.5]  # RUN's for CANARD: in a long context, a far smaller share of the cells is edited
  easy_share: 0
  checks: 3
