title: How many villages should the next survey visit?
condition: trachoma
who: children aged 1 to 9
description: |
  A plan made before any data. The figures behind it are illustrative, not real.

sample_size:
  expected: 4%
  margin: 2%
  cluster_size: [20, 30, 50]
  correlation: 0.05
  non_response: 10%
