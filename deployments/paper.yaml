# The paper's recipe: TimeQA's training pages, events that never end, and years 1400 to 1610.
# The files are in the dataset/ folder of github.com/wenhuchen/Time-Sensitive-QA.
sources:
  - timeqa/train.hard.json.gzip
out: out/paper
settings:
  preset: paper
  exclude_from:
    - timeqa/test.hard.json
