title: Strongyloides, by two imperfect tests
condition: Strongyloides infection
who: refugees
description: |
  Cambodian refugees arriving in Montreal in 1982 and 1983 had both a stool examination and a
  serology test. Neither is a gold standard. The counts and the priors are from Joseph, Gyorkos and
  Coupal (1995), *American Journal of Epidemiology* 141(3), 263-272.

tests:
  stool:
    sensitivity: {alpha: 4.44, beta: 13.31}
    specificity: {alpha: 71.25, beta: 3.75}
  serology:
    sensitivity: {alpha: 21.96, beta: 5.49}
    specificity: {alpha: 4.1, beta: 1.76}

rounds:
  - {stool: positive, serology: positive, count: 38}
  - {stool: positive, serology: negative, count: 2}
  - {stool: negative, serology: positive, count: 87}
  - {stool: negative, serology: negative, count: 35}

thresholds: [50%]
