sampling: random
min_count: 0
rounds: weighted.csv
weights: wt
strata: stratum
clusters: psu
adjust_for: age
population: [{age: Child, size: 5000}, {age: Adult, size: 4000}, {age: Elder, size: 1000}]
