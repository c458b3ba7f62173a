# Table 1 on whole pages, with one seed and a sample of each test. It needs the reader and the
# paper release of experiment-cpu.yaml.
releases:
  paper: out/bios-paper
tests:
  - timeqa:human_annotated_test
out: out/experiment-cpu-whole
settings:
  seeds: [0]
  limit: 200
  tcas_limit: 400
  train:
    model: out/small
    timeqa: timeqa:human_train.hard
    passages: whole
    batch_size: 4
    epochs: 1
    learning_rate: 0.0001
    tcse_ratio: 3
    attention_dropout: false
