title: Santa Clara antibody survey
condition: antibodies to SARS-CoV-2
who: county residents
sampling: volunteers
description: |
  Volunteers in Santa Clara County, California, were tested in April 2020. The counts and the test's
  validation are from Bendavid and others (2020), as reanalysed by Gelman and Carpenter (2020), whose
  shortest 95% interval was 0 to 1.8%.

rounds:
  - {name: April 2020, tested: 3330, positive: 50}

test_accuracy:
  sensitivity: {correct: 103, of: 122}
  specificity: {correct: 399, of: 401}

thresholds: [1%]
