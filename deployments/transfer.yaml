# The part of the rich preset that helped most on TimeQA's validation pages. Give it your sources.
out: out/transfer
settings:
  preset: rich
  kinds: [period, timeline, implied]
  specifiers: [in, from, between]
  unanswerable: false
