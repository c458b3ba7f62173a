# The paper's claim, with histories. First make the release with histories.yaml. Both trained arms
# take the same TimeQA steps, and the same blend. It is meant for a GPU, or a CPU with bf16.
releases:
  histories: out/histories
tests:
  - timeqa:human_annotated_test
out: out/experiment-histories
settings:
  seeds: [0, 1, 2]
  holdout_share: 0
  tcas_limit: 400
  train:
    timeqa: timeqa:human_train.hard
    passages: focused
    epochs: 4
    tcse_steps: 600
    # replay: a SQuAD file other than the one that you measure forgetting on
