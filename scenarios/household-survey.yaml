title: Malaria in children, from a weighted household survey
condition: malaria
who: children under 10
sampling: random
description: |
  A **simulated** survey of 20 clusters in each of three regions. The small region with most malaria
  gave as many clusters as the others, so the raw figure is too high. The true prevalence is 22.7%.

rounds: data/households.csv
weights: weight
strata: region
clusters: cluster
report_by: [region, age, residence]

test_accuracy:
  sensitivity: {correct: 279, of: 300}
  specificity: {correct: 490, of: 500}

compare: {by: residence, groups: [Rural, Urban]}
thresholds: [25%]
