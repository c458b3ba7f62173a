# All of English Wikipedia, on a Dask cluster. Every worker must be able to reach `out`.
sources:
  - hf://datasets/wikimedia/wikipedia/20231101.en/*.parquet
out: s3://my-bucket/tcse
settings:
  compute:
    scheduler: tcp://127.0.0.1:8786
    shard_size: 2000
