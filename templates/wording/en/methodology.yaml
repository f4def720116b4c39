method:
  topic: Method
  heading: Method
  step:
    prior: Write θ for {{ measure }}. The starting assumption (the prior) is
    prior_first: Write θ for {{ measure }}. The starting assumption (the prior), at the first round, is
    pools: A pool of m individuals holds a case with chance
    test: With sensitivity Se and specificity Sp, the chance of a positive result is
    counts: The positives are a binomial count
    rows: In each row of the data, the positives are a binomial count
    structure: Row i has its own θ, built on the log-odds scale; the prior applies to their population average
    trend: >-
      The drift w has a slope v that fades, and it returns towards zero. W is Brownian motion. Time is in weeks,
      or in usual gaps between rounds if those are longer
    recent: >-
      From four steps before the latest round there is more drift of the same kind, with a scale ρ, so that no quiet
      spell rules out a change. m is the positives in a step just before then, or the negatives if they are fewer
    season: The season repeats every year, where y is the date in years
    weekday: Each day of the week has an effect, and these average zero over all tests. The estimate leaves them out
    round: Each round departs from the level by an effect of its own
    jump: The earlier rounds could not predict the latest, so the level may jump by any amount there
    unfinished: The days that the latest round has had so far may differ from the whole of it
    effects: Each column c adds an effect for the row's level, with a spread learnt from the data
    clusters: Each column k of clusters adds an effect for the row's cluster. Their spread is learnt from the data, and may be large
    cells: Each cell j of the population table may depart from what its columns add up to
    cluster_size: Larger clusters may differ from smaller ones. Here n is a cluster's size, and the average counts individuals, not clusters
    head_count: The number of cases adds what the tested members' own results show to a binomial count, with chance θ, for the rest.
    exact: By Bayes' rule, the updated belief (the posterior) is exactly
    integrated: The updated belief (the posterior) has no simple formula. It is found by numerical integration, with no random sampling.
    sampled: The updated belief (the posterior) has no simple formula. It is found by Hamiltonian Monte Carlo, from a fixed seed.
    further: The number of positives K in n further tests is a binomial, averaged over the posterior
  paper:
    heading: For a paper
    model: We estimated {{ measure }} with a Bayesian binomial model{{ ' for pooled samples' if pooled else '' }} and a {{ prior }} prior.
    beta: "{{ '' if weight is none else weight }} Beta({{ alpha }}, {{ beta }})"
    perfect: The test was assumed to be perfectly accurate.
    test: Test error was modelled with sensitivity {{ sensitivity }} and specificity {{ specificity }}.
    steady: The {{ rounds }} rounds were combined as samples of one unchanging rate.
    separate: Each of the {{ rounds }} rounds was analysed on its own, and we report the latest.
    trend: >-
      Over {{ rounds }} rounds the log odds followed a stationary continuous-time autoregression of order 2, which keeps
      70% of its slope and 92% of its distance from the mean at each step, with an exponential prior on its scale.
    recent: Its scale could rise over the last four steps.
    season: Up to three yearly harmonics, with shrinkage priors, gave the season.
    weekday: Each day of the week had a normal random effect, and we report the level without daily effects.
    round: Each round had its own normal random effect.
    jump: The latest round lay above its 99.9% prediction interval, so a step change was allowed there.
    unfinished: The latest round was incomplete, and had a further effect for the days that it lacked.
    clusters: We included normal random effects for {{ columns }}, with half-Student-t(4, 1) priors on their standard deviations.
    cells: Each combination of {{ columns }} had a normal random effect of its own, with a half-normal prior on their standard deviation.
    cluster_size: The log odds had a slope on the log size of each {{ columns }}, and we averaged over sizes by the individuals that they held.
    adjust_for: >-
      We used multilevel regression on {{ columns }}, with half-normal(1) priors on the effects' standard deviations,
      and post-stratified to the population table.
    exact: The posterior was obtained in closed form.
    integrated: The posterior was obtained by deterministic numerical integration.
    sampled: >-
      The posterior was sampled by Hamiltonian Monte Carlo ({{ draws }} draws; effective sample size {{ effective }};
      R-hat {{ r_hat }}; divergent transitions {{ divergences }}).
    result: The posterior {{ 'median' if pooled else 'mean' }} was {{ middle }} ({{ interval }} equal-tailed credible interval {{ lower }} to {{ upper }}).
    software: The analysis used Prevalens {{ version }}.
  made: Prevalens {{ version }}. Input fingerprint {{ fingerprint }}.

formula:
  comma: ","
  positive: positive
  tested: tested
  results: results

glossary:
  heading: Glossary
  measure:
    lead: "{{ Measure }}."
    text: "{{ 'The share of the population that has what was tested for.' if random else 'The share that has it among people like those who were tested.' }}"
  prior:
    lead: Starting assumption (prior).
    text: What was believed before these results. Its worth is the number of tests that would carry as much weight.
  posterior:
    lead: Posterior.
    text: The starting assumption updated by the results. Every estimate and chance here comes from it.
  interval:
    lead: "{{ interval }} range (credible interval)."
    text: It has a {{ interval }} chance of holding the true figure, which is as likely to be below it as above.
  shortest:
    lead: Shortest range (highest-density interval).
    text: The narrowest range with the same chance. It differs most when the figure is near 0% or 100%.
  accuracy:
    lead: Sensitivity and specificity.
    text: The shares of true cases, and of the rest, that a test gets right.
  pooling:
    lead: Partial pooling.
    text: Estimating groups together, so that each borrows from the others as far as the data show them to be alike.

rows:
  all_used: "Rows of data read and used: {{ read }}."
  table: What became of each row of data
  read: Read
  used: Used
  filtered: Left out by a filter
  ignored: Ignored, with no usable result
  repeats: Repeat tests of one person
  totals: Total rows
