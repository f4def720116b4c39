title: Village serosurvey, adjusted to the census
condition: antibodies
who: villagers
sampling: random
description: |
  A **simulated** survey of 16 villages, which reached far more older people than the census holds.
  The true prevalence, across all such villages and weighted to the census, is 11.2%.

rounds: data/serosurvey.csv
clusters: village
adjust_for: [age, sex]
population: data/census.csv

test_accuracy:
  sensitivity: {correct: 180, of: 200}
  specificity: {correct: 495, of: 500}

thresholds: [15%]
