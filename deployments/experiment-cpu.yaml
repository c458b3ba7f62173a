# Table 1, scaled down to about an hour and a half of one CPU core. docs/results.md has its figures.
releases:
  TCSE: out/bios
tests:
  - timeqa:human_annotated_test
out: out/experiment-cpu
settings:
  seeds: [0, 1, 2]
  tcas_limit: 400
  train:
    timeqa: timeqa:human_train.hard
    passages: focused
    batch_size: 4
    epochs: 1
    tcse_ratio: 2
