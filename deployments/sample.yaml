# The bundled biographies. It needs no access to Wikipedia, and takes under a minute.
sources:
  - sample:biographies
out: out/sample
