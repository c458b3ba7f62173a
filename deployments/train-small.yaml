# A small reader for experiments on a CPU: MiniLM with a new span head.
# Put SQuADShifts' new_wiki_v1.0.json and half of SQuAD 2.0's development set in squad/.
out: out/small
settings:
  model: cross-encoder/ms-marco-MiniLM-L6-v2
  new_head: true
  timeqa: squad
  max_steps: 900
  batch_size: 8
  learning_rate: 0.00015
  attention_dropout: false
  validation_share: 0.02
