# Table 1, scaled down for a CPU. First make the reader with train-small.yaml, and the releases
# with `tcse generate SOURCE --preset paper --out out/bios-paper` and with transfer.yaml.
releases:
  paper: out/bios-paper
  rich: out/transfer
tests:
  - timeqa:human_annotated_test
out: out/experiment-cpu
settings:
  seeds: [0, 1, 2]
  tcas_limit: 400
  train:
    model: out/small # from train-small.yaml
    timeqa: timeqa:human_train.hard
    passages: focused
    batch_size: 4
    epochs: 1
    learning_rate: 0.0001
    tcse_ratio: 3
    attention_dropout: false
