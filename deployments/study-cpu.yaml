# Every context type and window, with small selectors.
# The files are SelQA's answer selection data, from https://github.com/emorynlp/selqa.
data:
  - selqa-ass-dev.json
  - selqa-ass-test.json
out: out/study-cpu
settings:
  encoders: [sentence-transformers/all-MiniLM-L6-v2]
  windows: [1, 2, 3, 4]
  seeds: [0, 1, 2]
  wide_seeds: [0]
