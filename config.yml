# The example bot's pipeline. The plugin is its first and last entries.
recipe: default.v1
assistant_id: larkspur-mobile
language: en

pipeline:
- name: rasa_iur.UtteranceRewriter
- name: WhitespaceTokenizer
- name: RegexFeaturizer
  case_sensitive: false
- name: CountVectorsFeaturizer
  max_ngram: 2
- name: CountVectorsFeaturizer
  analyzer: char_wb
  min_ngram: 3
  max_ngram: 4
- name: DIETClassifier
  entity_recognition: false
  number_of_transformer_layers: 0
  constrain_similarities: true
  epochs: 120
  random_seed: 1
- name: RegexEntityExtractor
- name: EntitySynonymMapper
- name: ResponseSelector
  retrieval_intent: faq
  constrain_similarities: true
  epochs: 60
  random_seed: 1
- name: FallbackClassifier
  threshold: 0.4
- name: rasa_iur.RewriteFinisher

policies:
- name: RulePolicy
