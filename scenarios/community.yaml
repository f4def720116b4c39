title: Community testing
condition: COVID-19
who: residents
sampling: random
description: |
  Two rounds of tests on residents drawn at random from a district's register.
  The counts are illustrative, not real.

prior: {estimate: 20%, worth_tests: 50, source: Illustrative expert guess}

rounds:
  - {name: Round 1, tested: 100, positive: 22}
  - {name: Round 2, tested: 100, positive: 8}

thresholds: [5%, 20%]
predictions: [{tests: 50}]
