# The edit matrix on the REWRITE benchmark (Su et al., 2019), which has follow-ups only. Not for a bot.
#   rasa-iur train --recipe recipes/rewrite_zh.yml --public DIR --out rewrite_model --max-minutes 15
data:
- public: rewrite_zh-train.jsonl.gz
validation: 0.03

rewriter:
  method: edit-matrix
  complete_share: 0
