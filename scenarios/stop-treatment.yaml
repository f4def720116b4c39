title: Can mass treatment stop?
condition: trachoma
who: children aged 1 to 9
sampling: random
description: |
  Treatment stops once prevalence is below 5% with 95% certainty. The counts are illustrative, not real.

alternative_priors:
  Last survey: {estimate: 6%, worth_tests: 100}

rounds:
  - {date: 2025-06-20, tested: 600, positive: 22}

thresholds:
  - {below: 5%, certainty: 95%, then: Stop treatment, otherwise: Continue treatment}
sample_size: {threshold: 5%, certainty: 95%}
