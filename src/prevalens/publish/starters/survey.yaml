# One scenario makes one report. Put in your own numbers, then run: prevalens build
# Anything after a # is a comment. Delete the # in front of a key to use it.

title: My first survey
condition: infection
description: Made-up numbers, to be replaced. **Markdown** works here.

# How were those tested chosen? random, routine, volunteers or symptomatic
# sampling: random

# The results, a line for each round. For a spreadsheet, write: rounds: results.xlsx
rounds:
  - {name: Round 1, tested: 120, positive: 14}
  - {name: Round 2, tested: 150, positive: 16}

# What did you believe before testing? "uniform" lets the data speak for themselves.
# To use earlier knowledge, write for example: {between: [5%, 20%], certainty: 90%}
prior: uniform

# Without this, the test is taken to be perfect.
# test_accuracy: {sensitivity: 90%, specificity: 99%}

# How likely is it that prevalence is above these levels?
thresholds: [10%]

# How many positives should we expect in further tests?
predictions: [{tests: 50}]

# Will there be enough for the positives among the results still to come?
# decisions: [{resource: beds, pending: 70, available: 12, accepted_risk: 10%}]
