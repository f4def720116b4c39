title: West Nile virus in mosquito pools
condition: West Nile virus
who: mosquitoes
per: 1000
description: |
  One week's catch, tested in pools of up to 50. The counts are illustrative, not real.

prior: jeffreys

rounds:
  - {pool_size: 50, tested: 30, positive: 5}
  - {pool_size: 25, tested: 20, positive: 1}
  - {pool_size: 10, tested: 15, positive: 1}
  - {pool_size: 3, tested: 10, positive: 0}

thresholds:
  - {above: 1 per 1000, certainty: 90%, then: Step up mosquito control, otherwise: Keep trapping}
predictions: [{tests: 40, pool_size: 50}]
