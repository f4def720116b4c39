sampling: random
min_count: 0
rounds: weighted.csv
weights: wt
strata: stratum
clusters: psu
test_accuracy: {sensitivity: 80%, specificity: 95%}
