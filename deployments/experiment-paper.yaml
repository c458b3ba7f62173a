# Every table and figure of the paper, with its settings. This takes days of a GPU.
releases:
  TCSE: out/paper
tests:
  - timeqa:test.hard
out: out/experiment-paper
settings:
  seeds: [0, 1, 2]
  weights: [0, 0.2, 0.5, 1, 1.5, 2]
  ratios: [1, 2, 4]
  holdout_share: 0
  train:
    preset: paper
    model: deepset/bert-base-cased-squad2
    timeqa: timeqa:train.hard
    tcse_ratio: 4
    windows:
      length: 512
