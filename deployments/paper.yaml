# The paper's recipe: TimeQA's training pages, events that never end, and years 1400 to 1610.
sources:
  - timeqa:train.hard
out: out/paper
settings:
  preset: paper
  exclude_from:
    - timeqa:test.hard
