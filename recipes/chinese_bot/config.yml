recipe: default.v1
assistant_id: chinese-bot
language: zh
pipeline:
- name: rasa_iur.UtteranceRewriter
  model: zh_model  # docs/edit-matrix.md has the command that trains it
- name: JiebaTokenizer
- name: CountVectorsFeaturizer
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 1
  max_ngram: 2
- name: LogisticRegressionClassifier
- name: rasa_iur.RewriteFinisher
policies:
- name: RulePolicy
