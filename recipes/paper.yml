# The CAT paper's hyper-parameters: two fully tuned T5-base models, batches of 16, a rate of 2e-5, and γ = 10.
#   rasa-iur train --recipe recipes/paper.yml --data FILE --out OUT
# Serve the result with the paper's `gamma: 10`, `delta: 0.8`, `beams: 8` and `window: cut`.
# The paper gives no epochs, warm-up or dropout: early stopping ends each stage, and the dropout is T5's own.
tracker:
  start: google-t5/t5-base
  method: full
  batch_size: 16
  learning_rate: 2.0e-5
  epochs: 10
  checks: 10
  dropout: 0.1
  first_token_weight: 1
  gammas: [10]
  turn_steps: 0.5  # the paper steps by turn alone, but serving steps by exchange

rewriter:
  start: google-t5/t5-base
  method: full
  batch_size: 16
  learning_rate: 2.0e-5
  epochs: 10
  checks: 10
  dropout: 0.1
  first_token_weight: 1
  prompts: {cut: 1}
  rewritten_history: 0
  easy_share: 1
