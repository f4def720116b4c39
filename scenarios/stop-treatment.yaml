title: Can mass treatment stop?
condition: trachoma
who: children aged 1 to 9
sampling: random
description: |
  A **simulated** survey of 24 villages, in a district whose true prevalence is 4%. The programme
  stops treatment when the age-standardised mean of the villages is below 5%.

alternative_priors:
  Last survey: {estimate: 6%, worth_tests: 100}

rounds: data/trachoma.csv
clusters: village
adjust_for: age
population: [{age: 1-4, size: 48%}, {age: 5-9, size: 52%}]

thresholds:
  - {below: 5%, judged_on: cluster_mean, then: Stop treatment, otherwise: Continue treatment}
sample_size: {margin: 1.5%, cluster_size: [30, 50]}
