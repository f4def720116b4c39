noun:
  prevalence: prevalence
  rate: the share affected
  positivity: positivity among those tested
  weighted_positivity: positivity weighted to the population
  tests: tests
  pools: pools
  week: week
  month: month

name:
  prior: Starting assumption
  first_prior: Starting assumption, first {{ period }}
  as_stated: As stated
  uniform: Flat (uniform)
  jeffreys: Vague (Jeffreys)
  data_alone: Results alone
  this_report: This report's estimate
  reported: As reported
  latest_alone: Latest round alone
  range: Estimate and {{ interval }} range
  raw: Raw results
  forecast: Forecast
  chance: Chance
  withheld: withheld
  plug_in: Raw rate taken as exact
  bayesian: Uncertainty counted

column:
  stage: Stage
  round: "{{ period | capitalize }}"
  group: Group
  tested: Tested
  positive: Positive
  negative: Negative
  truth: True state
  plug_in: Chance if the raw rate were exact
  positives: Positive results
  raw: Raw rate
  estimate: Estimate
  interval: "{{ interval }} range"
  shortest: Shortest {{ interval }} range
  threshold: Threshold
  below: Chance below
  above: Chance above
  verdict: Verdict
  further: Further results
  expected: Positives expected
  risk: Chance of running short
  shortfall: Average shortfall
  method: Method
  risk_or_p: Answer
  prior: Starting assumption
  check: Check
  result: Result
  meaning: What it means
  sample_share: Share of sample
  population_share: Share of population
  accuracy: Accuracy
  stated: As stated
  learnt: Given these results
  population: Population
  infected: Cases
  nobody: Chance of none
  rows: Rows
  number: Number
  question: Measure
  answer: Result
  change: Change
  trend: Trend

verdict:
  met: met
  not_met: not met
  unclear: not settled
  enough: enough
  not_enough: not enough

close_call:
  prior: "This is a close call: another reasonable starting assumption gives {{ chance }}."
  far: "This call rests on the starting assumption: another one gives {{ chance }}."
  simulation: "This is a close call: the gap is within the calculation's own margin of error."
