# Every sentence in a report. To change or translate one, give its key a new value in
# templates/wording.yaml in your project; see docs/customising.md.
#
# Values are Jinja strings. Besides the names that each one uses, those outside `page`, `number`,
# `noun` and `likelihood` may use: measure, Measure, who, condition, interval and tests.

noun:
  prevalence: prevalence
  rate: the underlying rate
  positivity: positivity among those tested
  weighted_positivity: weighted positivity among those tested
  tests: tests
  pools: pools
  week: week
  month: month

number:
  per: per {{ per }}
  points: points
  gap: "{{ size }} {{ 'point' if size == '1' else 'points' }}"
  of: "{{ positive }} of {{ tested }}"
  range: "{{ lower }} to {{ upper }}"
  with_range: "{{ middle }} ({{ lower }} to {{ upper }})"
  less_than: less than {{ value }}
  more_than: more than {{ value }}
  at_least: at least {{ value }}
  no_upper_limit: no upper limit
  none: none
  impossible: 0%
  certain: 100%

likelihood:
  even: about as likely as not
  likely: likely
  very_likely: very likely
  extremely_likely: extremely likely
  almost_certain: almost certain

list:
  and: "{{ others }} and {{ last }}"
  others: "{{ n }} others"

date:
  day: "{{ day }} {{ month }} {{ year }}"
  month: "{{ month }} {{ year }}"
  months: January February March April May June July August September October November December
  short_months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

name:
  prior: Starting assumption
  first_prior: Starting assumption, first round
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
  round: Round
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
  above_latest: Chance above, latest round alone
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
  infected: Infected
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
  unclear: too close to call
  enough: enough
  not_enough: not enough

close_call:
  prior: "This is a close call: another reasonable starting assumption gives {{ chance }}."
  far: "This call rests on the starting assumption: another one gives {{ chance }}."
  simulation: "This is a close call: the gap is within the calculation's own margin of error."

about:
  untested: >-
    {% if condition and who %}{{ condition }} among {{ who }}, before any tests{% elif condition or who %}{{ condition or who }},
    before any tests{% else %}before any tests{% endif %}
  size: >-
    {{ tested }} {{ 'result' if tested == '1' else tests }}{% if rounds %} in {{ rounds }} rounds{% endif %}
  line: >-
    {% if condition and who %}{{ condition }} among {{ who }}:{% elif condition or who %}{{ condition or who }}:{% endif %}
    {{ size }}
  area_title: "{{ title }}: {{ area }}"
  date: Data up to {{ date }}
  latest_round: "Latest data: {{ round }}"
  source: >-
    Source: {{ title }}{% if author %}, {{ author }}{% endif %}.{% if date %} {{ date }}.{% endif %}
  recommendation: Recommendation
  description: About the testing

main:
  heading: Main points
  evidence: The evidence
  table: Key results{{ ', on all rounds combined unless marked' if combined else '' }}, with {{ interval }} ranges in brackets
  combined: ", on all rounds combined"
  more: The full report has {{ n }} more findings.
  verdict: "{{ verdict }}{% if close and 'close' not in verdict %} (close call){% endif %}"

bars:
  note: Each bar covers {{ step }} counts.
  table: The chance of each number

counts:
  some: "{{ '' if latest else 'In all,' }} {{ positive }} of {{ tested }} {{ tests }} {{ 'was' if positive == '1' else 'were' }} positive ({{ raw }})."
  none: "{{ 'Neither of the' if tested == '2' else 'None of' }} {{ tested }} {{ tests }} was positive."
  all: "{{ 'Both' if tested == '2' else 'All ' ~ tested }} {{ tests }} were positive."
  one: The only {{ 'pool' if pooled else 'test' }} was {{ 'positive' if positive == '1' else 'negative' }}.
  untested: There were no tests.
  in_round: "In the latest round ({{ round }}), {{ sentence[:1] | lower }}{{ sentence[1:] }}"

estimate:
  topic: Estimate
  lead:
    prevalence: >-
      About {{ middle }}{% if who %} {{ '' if per else 'of' }} {{ who }}{% endif %}
      {% if condition %}have {{ condition }}{% else %}are infected{% endif %}{% if one_in %} (1 in {{ one_in }}){% endif %}.
    underlying: The underlying rate is about {{ middle }}{% if one_in %} (1 in {{ one_in }}){% endif %}.
    positivity: Positivity among those tested is about {{ middle }}{% if corrected %}, corrected for test error{% endif %}.
    adjusted_positivity: Weighted to the population by {{ columns }}, positivity among those tested is about {{ middle }}.
    combined: If nothing really changed, {{ measure }} is about {{ middle }}.
  range: There is a {{ interval }} chance that the true figure is {{ lower }} to {{ upper }}.
  not_community: This does not say how common infection is in the community.
  still_not_community: Even so, it may not show how common infection is in the community.
  none_found: Infection may still be present, at up to about {{ upper }}. The estimate is {{ middle }}.
  prior_only:
    lead: The starting assumption puts {{ measure }} at about {{ middle }}.
    text: On that belief, there is a {{ interval }} chance that the true figure is {{ lower }} to {{ upper }}.
  lower_limit:
    lead: "{{ Measure }} is {{ middle }}."
    text: >-
      There is a {{ chance }} chance of that, given the starting assumption. The data set no upper
      limit, so there is no single estimate.
  scope:
    steady: This combines every round, on the assumption that nothing changed between them.
    separate: This is the latest round on its own.
    trend: This is the latest round, smoothed with help from the earlier ones.
    corrected: The estimate is corrected for the test's errors.
    median: The figure quoted is the median, because pooled samples leave a long upper tail.
  key: "{{ Measure }}"
  key_combined: All rounds combined, if nothing changed
  key_latest: "{{ Measure }}, latest round alone"
  key_prior: Starting assumption, with no tests
  key_range: "{{ interval }} range: {{ range }}"
  fact_counts: Positive {{ tests }}
  fact_latest: Positive {{ tests }} in the latest round
  figure: "{{ Measure }} is most probably between {{ lower }} and {{ upper }}{{ combined }}"
  figure_lower_limit: "{{ Measure }} is {{ middle }}, and could be much higher"
  curve: "Estimate: {{ middle }}"
  alt: A curve of how probable each value of {{ measure }} is. The estimate is {{ quote }}.
  note: The higher the curve, the more probable the value. The shaded part holds {{ interval }} of the probability.
  table: "{{ Measure }}, before and after the results"

rounds:
  topic: Round by round
  after: After {{ round }}
  forecast: One step ahead, the forecast is {{ quote }}. It assumes only that the figure keeps wandering as it has.
  fact_forecast: Forecast for the next round
  alt: Estimates for {{ rounds }} rounds, from {{ first }} to {{ last }}.
  figure:
    steady: >-
      {% if first == last %}The combined estimate stayed near {{ last }}{% else %}The combined estimate
      went from {{ first }} to {{ last }}{% endif %} as rounds were added
    separate: The estimate was {{ first }} in the first round and {{ last }} in the latest
    trend: The smoothed estimate was {{ first }} at the start and is {{ last }} now
  line:
    steady: Rounds so far, combined
    separate: Each round alone
    trend: Smoothed estimate
  note:
    overlaid: Each curve combines every round up to that one. A narrower curve is a surer estimate.
    steady: Each estimate combines every round up to that one.
    separate: Each round is estimated on its own results.
    trend: Darker bands are more probable. Each estimate draws on the rounds before and after it.
  table:
    steady: Each round's results, and the estimate from all rounds so far
    separate: Each round's results, and its own estimate
    trend: Each round's results, and the smoothed estimate

change:
  rise: "{{ Measure }} has risen since the previous round."
  fall: "{{ Measure }} has fallen since the previous round."
  unclear: It is not clear whether {{ measure }} has risen or fallen.
  jump_up: The latest results jumped, and the smoothed estimate has not caught up.
  jump_down: The latest results dropped, and the smoothed estimate has not caught up.
  jump: >-
    That is further from recent rounds than chance explains. If the change is real, the smoothed
    figure understates it; the next round will tell.
  counts: Positive {{ tests }} went from {{ before }} to {{ now }}.
  size: "The estimated change is {{ size }} ({{ interval }} range: {{ span }})."
  fits: The results fit anything from {{ span }}.
  only_leans: The estimates lean one way, but the results are too weak to show a difference.
  rising: The chance that it rose is {{ chance }}.
  span:
    up: a rise of {{ low.split()[0] }} to {{ high }}
    down: a fall of {{ high.split()[0] }} to {{ low }}
    either: a fall of {{ low }} to a rise of {{ high }}
  withheld:
    lead: The latest change is withheld.
    text: It would reveal a small count.
  untested:
    lead: The last two rounds cannot be compared.
    text: One of them has no tests.
  fact: Change since the previous round
  key_rise: Up {{ size }}
  key_fall: Down {{ size }}
  key_label: Since the previous round

compare:
  topic: Comparison
  group: "{{ column if level | length < 3 or level.isdigit() else '' }} {{ level }}"
  higher: "{{ Measure }} is higher for {{ first }} than for {{ second }}."
  lower: "{{ Measure }} is lower for {{ first }} than for {{ second }}."
  unclear: The results do not clearly separate {{ first }} from {{ second }}.
  counts: Positive {{ tests }}{{ ' in all rounds' if trend else '' }} were {{ a }} for {{ first }} and {{ b }} for {{ second }}.
  size: "The estimated gap is {{ size }} ({{ interval }} range: {{ span }}). The chance that {{ first }} is the higher is {{ chance }}."
  fits: The figure for {{ first }} could be anything from {{ span }}; the chance that it is the higher is {{ chance }}.
  ratio: The figure for {{ first }} is about {{ middle }} times that for {{ second }} ({{ lower }} to {{ upper }} times).
  span:
    up: "{{ low.split()[0] }} to {{ high }} higher"
    down: "{{ high.split()[0] }} to {{ low }} lower"
    either: "{{ low }} lower to {{ high }} higher"
  missing:
    lead: There is no comparison of {{ first }} with {{ second }}.
    text: One of them has no results here, or is withheld.
  own_rows: >-
    Each side is estimated on its own results, with the same starting assumption and the same test. A
    difference is claimed only when the raw counts show one too (p below 0.05).
  joint: Both sides come from one model. A difference is claimed when its {{ interval }} range excludes zero.
  figure: The estimate is {{ a }} for {{ first }} and {{ b }} for {{ second }}
  table: The two sides
  fact: "{{ first }} against {{ second }}"
  key_higher: Higher for {{ first }} than for {{ second }}
  key_lower: Lower for {{ first }} than for {{ second }}

threshold:
  topic: Thresholds
  above: above
  below: below
  plain:
    lead: >-
      {{ 'On all rounds combined, it' if combined else 'It' }} is {{ word }} that {{ measure }} is
      {{ side }} {{ level }} ({{ chance }}).
    text: ""
  met:
    lead: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is met{{ combined }}."
    text: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}, and the rule needs {{ certainty }}.
  not_met:
    lead: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is not met{{ combined }}."
    text: The chance that {{ measure }} is {{ other_side }} {{ level }} is {{ other_chance }}.
  unclear:
    lead: Whether {{ measure }} is {{ side }} {{ level }} is too close to call{{ combined }}.
    text: >-
      The chance that it is {{ side }} is {{ chance }}, and the rule needs {{ certainty }}.
      {% if otherwise %}Until it is met, the instruction is “{{ otherwise }}”.{% endif %}
  no_positives: With no positives, that comes from the starting assumption and not from the results.
  latest: On the latest round alone, the chance of being {{ side }} {{ level }} is {{ chance }}{% if verdict %} ({{ verdict }}){% endif %}.
  brief: The chance of being {{ side }} {{ level }} is {{ chance }}{% if verdict %} (rule {{ verdict }}){% endif %}.
  rule: "Rule for {{ side }}: {{ verdict }}"
  fact: Chance {{ side }} {{ level }}
  key: Chance {{ side }} {{ level }}{{ ', all rounds combined' if combined else '' }}
  key_needs: The rule needs {{ certainty }}
  figure: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}{{ combined }}
  dots_below: "{{ below }} below"
  dots_above: "{{ above }} above"
  alt: "{{ dots }} dots along the scale of {{ measure }}: {{ below }} below {{ level }} and {{ above }} above."
  note: The 50 dots are equally likely values, so each stands for a 2% chance.
  table: The chance that {{ measure }} is below or above each threshold

prediction:
  topic: Next {{ batch }}
  batch: >-
    {{ '' if n == '1' else n }} {% if pool_size %}{{ 'pool' if n == '1' else 'pools' }} of {{ pool_size }}{% else %}{{ 'test' if n == '1' else 'tests' }}{% endif %}
  many:
    lead: Expect about {{ mean }} {{ 'positive' if mean == '1' else 'positives' }} in the next {{ batch }}.
    text: ""
  few:
    lead: Expect few positives, if any, in the next {{ batch }}.
    text: The chance of at least one is {{ chance }}.
  single:
    lead: The chance that the next {{ batch }} is positive is {{ chance }}.
    text: ""
  surprise:
    lowhigh: "{{ 'None at all' if lower == '1' else 'Fewer than ' ~ lower }} or more than {{ upper }} would be a surprise."
    low: "{{ 'None at all' if lower == '1' else 'Fewer than ' ~ lower }} would be a surprise."
    high: "{% if upper == '0' %}Even one{% else %}More than {{ upper }}{% endif %} would be a surprise."
  latest: The latest round alone points to about {{ mean }}.
  why: >-
    The range allows both for chance and for our uncertainty about {{ measure }}{% if trend %}, which may
    move before the next round{% endif %}.{% if corrected %} It counts positive results, true or false.{% endif %}
  axis: Positives in the next {{ batch }}
  figure: >-
    {% if lower == upper %}Most probably {{ lower }}{% else %}Between {{ lower }} and {{ upper }}{% endif %}
    of the next {{ batch }} should be positive
  alt: Bars show the chance of each number of positives. About {{ mean }} are expected, and {{ lower }} to {{ upper }} is the {{ interval }} range.
  table: Positives to expect
  key: Positives to expect in the next {{ batch }}
  key_any: Chance of a positive in the next {{ batch }}

decision:
  short:
    lead: "{{ Resource }}: ask for {{ request }}{% if available != '0' %} more, making {{ needed }}{% endif %}{{ combined }}."
    text: >-
      The chance that {{ 'any will be needed' if available == '0' else available ~ ' is too few' }} is {{ risk }}, {{ 'just over' if just else 'over' }} the {{ limit }} limit;
      with {{ needed }}{{ ', the chance of running short' if available == '0' else ' it' }} is {{ risk_needed }}.
  enough:
    lead: "{{ Resource }}: {{ 'having none' if available == '0' else available }} should be enough{{ combined }}."
    text: >-
      The chance of running short is {{ risk }}, {{ 'just within' if just else 'within' }} the {{ limit }} limit.
      {% if needed != available %}The fewest that would meet that limit is {{ needed }}.{% endif %}
  latest: On the latest round alone the chance is {{ risk }} ({{ verdict }}), and the number needed is {{ needed }}.
  brief: With {{ available }}, the chance of running short is {{ risk }} ({{ verdict }}).
  demand: >-
    Demand comes from the positives among {{ pending }} pending {{ 'result' if pending == '1' else 'results' }}{% if waiting %},
    and from {{ waiting }} known {{ 'case' if waiting == '1' else 'cases' }}{% endif %}.
    Each case {% if share %}has a {{ share }} chance of needing{% else %}needs{% endif %} one of the {{ resource }}.
  wait:
    act: >-
      If you can wait for the first {{ 'pending result' if first == '1' else first ~ ' pending results' }}, ask for more only if
      {% if first == '1' %}it is{% elif reach == '1' %}any is{% elif reach == first %}all are{% else %}{{ reach }} or more are{% endif %} positive.
    always: Waiting for the first {{ 'pending result' if first == '1' else first ~ ' pending results' }} would not help, as more would be needed even with no positives.
    never: Whatever the first {{ 'pending result shows' if first == '1' else first ~ ' pending results show' }}, there would be no need to ask for more.
  key_short:
    value: "+{{ request }}"
    label: "{{ Resource }} to ask for"
    detail: "Making {{ needed }} in all"
  key_enough:
    value: "{{ risk }}"
    label: Chance of running short of {{ resource }}
    detail: "The limit is {{ limit }}"
  fact_risk: Chance of running short of {{ resource }}, with {{ available }}
  fact_needed: "{{ Resource }} needed to keep that chance within {{ limit }}"
  figure: It takes {{ needed }} to bring the chance of running short within {{ limit }}
  alt: The chance of running short of {{ resource }} falls as more are available. With {{ available }} it is {{ risk }}; with {{ needed }} it is {{ risk_needed }}.
  note: Taking the raw rate as exactly known would put the chance with {{ available }} at {{ risk }}.
  axis: "{{ Resource }} available"
  risk_axis: Chance of running short
  limit: Limit, {{ limit }}
  point_now: "{{ available }} now: {{ risk }}"
  needed: "{{ needed }} needed"
  now: (now)
  table: The chance of running short, by number available

methods:
  topic: Five methods
  agree: Five ways to work out the risk lead to the same call
  differ: Five ways to work out the risk do not all lead to the same call
  intro: >-
    Given {{ positive }} positives in {{ tested }} tests, will more than {{ available }} be needed once
    {{ pending }} more results are in? Three of these methods are the same Bayesian answer reached by
    different roads, which checks the arithmetic. The other two are frequentist.
  table: Is {{ available }} enough, at a limit of {{ limit }}?
  name:
    plug_in: "Plug-in: take {{ raw }} as exactly known"
    integral: "Bayesian: numerical integration"
    beta_binomial: "Bayesian: beta-binomial formula"
    simulation: "Bayesian: simulation ({{ kept }} draws kept)"
    exact_test: "Exact conditional test (a p-value)"
  error: "{{ value }} ± {{ error }}"
  too_few: too few draws kept
  why:
    heading: Why they differ
    plug_in: >-
      The plug-in method treats {{ raw }} as the true rate, so the only uncertainty that it counts is the luck
      of the next {{ pending }} results. But {{ tested }} tests cannot fix the rate exactly. Leaving that out
      makes extreme outcomes look rarer than they are. It is a shortcut, and careful frequentists avoid it too.
    bayes: >-
      The Bayesian methods average the same calculation over every rate that the results allow, weighted by how
      probable each is. The answer is a direct chance of running short. Its price is a starting assumption. The
      simulation draws rates from that assumption, keeps each in proportion to how well it fits the results,
      and plays out the pending tests; its standard error is shown.
    exact: >-
      The exact test needs no starting assumption. It supposes that there are just enough positives, among the
      tested and the pending together, to run short, and asks how often so few would have turned up among those
      tested first. A small answer rules a shortage out. It is a p-value, not the chance of running short, and it
      leans to caution.
  repeated:
    heading: How often each rule really runs short
    text: >-
      Imagine many outbreaks with the same true rate. In each, test {{ tested }}, order what the rule says is
      needed for a {{ limit }} risk, then see the other {{ pending }} results. This is the frequentist way to
      judge any rule, Bayesian ones included. The Bayesian rule keeps its promise on average over the starting
      assumption, not at every single rate.
    figure: Over these rates the plug-in rule runs short up to {{ plug_in }} of the time, and the Bayesian rule up to {{ bayesian }}
    alt: >-
      Two curves against the true rate, beside the {{ limit }} limit. The plug-in rule peaks at {{ plug_in }}
      and the Bayesian rule at {{ bayesian }}.
    x: True rate
    y: How often it runs short
  intervals:
    heading: Confidence and credible intervals
    text: >-
      This report's {{ interval }} range, {{ credible }}, is a credible interval: given these results and the starting
      assumption, there is a {{ interval }} chance that the true rate is inside it. The exact (Clopper-Pearson)
      confidence interval is {{ confidence }}. Its promise is about the method: over repeated samples, at least
      {{ interval }} of such intervals hold the true rate, whatever that is. The first speaks to this outbreak but
      needs a starting assumption; the second needs none but gives no chance for this outbreak. With plenty
      of data they all but coincide.

accuracy:
  topic: Test accuracy
  correction: >-
    Allowing for test error {% if uncorrected == middle %}leaves the estimate near {{ middle }}{% else %}moves the
    estimate from {{ uncorrected }} to {{ middle }}{% endif %}.
  corrected: The figures allow for test error.
  meaning: At this rate, the chance that a result is right is {{ right_if_positive }} for a positive and {{ right_if_negative }} for a negative.
  all_false:
    lead: "{{ 'The one positive could be' if seen == '1' else 'The positives could all be' }} false."
    text: Even with nobody infected, this test would give about {{ usual }} on average, and could well give the {{ seen }} seen.
  learnt: >-
    The results also say something about the test: it cannot, for one thing, raise many more false alarms
    than there were positives.
  figure: Of 1,000 tested, about {{ positives }} would be positive, {{ 'none' if false_positives == '0' else false_positives }} of them falsely
  alt: >-
    Of 1,000: {{ true_positives }} infected and positive, {{ false_positives }} positive but not infected,
    {{ false_negatives }} infected but missed, and {{ true_negatives }} rightly negative.
  note: Each mark is one individual, tested singly.
  people:
    true_positives: "{{ n }} infected, test positive"
    false_positives: "{{ n }} not infected, test positive"
    false_negatives: "{{ n }} infected, test negative"
    true_negatives: "{{ n }} not infected, test negative"
  people_table: Results to expect from 1,000 tests
  infected: Infected
  uninfected: Not infected
  sensitivity: Sensitivity (the infected who test positive)
  specificity: Specificity (the rest who test negative)
  fixed: taken as exact
  table: The test's accuracy, with {{ interval }} ranges
  fact: Chance that a positive result is right

pools:
  topic: Pools
  heading: "{{ individuals }} individuals were tested in {{ pools }} {{ 'pool' if pools == '1' else 'pools' }}"
  text: >-
    Each pool held {{ smallest }}{% if largest %} to {{ largest }}{% endif %}. A positive pool may hold more than one
    infected individual, and the estimate allows for that. So does the maximum-likelihood rate, which has no
    value when every pool is positive. The minimum infection rate counts just one in each positive pool, so it
    runs low as infection becomes common.{% if corrected %} Neither conventional rate is corrected for test error.{% endif %}
  figure: The estimate is {{ middle }}, beside a minimum infection rate of {{ minimum }}
  maximum_likelihood: Maximum-likelihood rate
  minimum: Minimum infection rate
  table: Three ways to give the infection rate

cases:
  topic: How many are infected
  point:
    lead: >-
      About {{ mean }} of the {{ population }}{% if who %} {{ who }}{% endif %}
      {% if condition %}{{ 'has' if mean == '1' else 'have' }} {{ condition }}{% else %}{{ 'is' if mean == '1' else 'are' }} infected{% endif %}.
    text: "{% if not exactly %}The {{ interval }} range is {{ lower }} to {{ upper }}.{% endif %}"
  perhaps_none:
    lead: >-
      {% if upper == '0' %}Probably none of the {{ population }} {{ who }} {{ 'has' if condition else 'is' }}
      {% else %}Up to {{ upper }} of the {{ population }} {{ who }} may {{ 'have' if condition else 'be' }}{% endif %}
      {{ condition or 'infected' }}.
    text: That is the top of the {{ interval }} range; the estimate is {{ mean }}.
  settled:
    lead: "{{ lower }} of the {{ population }} {{ who }} {{ 'is' if lower == '1' else 'are' }} infected."
    text: Every member was tested, and the test is taken to be perfect.
  lower_limit:
    lead: At least {{ lower }} of the {{ population }} {{ who }} {{ 'is' if lower == '1' else 'are' }} probably infected.
    text: The data set no upper limit.
  nobody: The chance that none is infected is {{ none }}.
  members: Those tested are members, so this adds what their results show to an estimate for the rest.
  sample: This applies the underlying rate, with its uncertainty, to the whole population.
  axis: Number infected
  figure: >-
    The number infected is most probably {% if lower == upper %}{{ lower }}{% else %}between {{ lower }} and {{ upper }}{% endif %}
  table: The number infected
  key: Infected, of {{ population }}
  key_up_to: Up to {{ upper }}
  fact: Number infected, of {{ population }}

freedom:
  topic: Freedom from infection
  met:
    lead: The sample meets the standard for freedom from infection at {{ level }}.
    text: >-
      Had it been that common, this sample would have found it with a chance of {{ detection }}; the aim is
      {{ confidence }}. Infection at a lower level may still be present.
  more:
    lead: Test {{ more }}{% if tested != '0' %} more, making {{ total }},{% endif %} before claiming freedom at {{ level }}.
    text: >-
      {% if tested != '0' %}Had infection been that common, the chance of finding it so far was {{ detection }}; the aim is
      {{ confidence }}.{% else %}That gives a {{ confidence }} chance of finding infection if it is that common.{% endif %}
      Every result must be negative.
  never:
    lead: Even testing everyone once cannot show freedom at {{ level }}.
    text: >-
      The chance of finding infection at that level is {{ detection }} so far, and at most {{ best }}; the aim is
      {{ confidence }}. That needs a more sensitive test.
  positives:
    lead: Freedom from infection cannot be claimed.
    text: There was at least one positive result. If confirmation shows that it was false, enter it as negative.
  how: >-
    {% if infected %}In this population {{ level }} means {{ infected }} infected, and nobody is tested twice.{% endif %}
    False positives are left out of this calculation, as any positive would be confirmed.
  figure: The sample so far had a {{ detection }} chance of finding infection at {{ level }}
  x: Number tested
  y: Chance of finding infection
  aim: Aim, {{ confidence }}
  point_now: "{{ tested }} so far"
  needed: "{{ total }} needed"
  table: The chance of finding infection at {{ level }}
  key: Chance of finding infection at {{ level }}
  key_aim: The aim is {{ confidence }}
  fact: Chance that this sample would find infection at {{ level }}

sample:
  topic: More testing
  aim_margin: reach a margin of ±{{ margin }}
  aim_threshold: be {{ certainty }} sure whether {{ measure }} is above or below {{ level }}
  more:
    lead: Test {{ more }} more{% if pool_size %} {{ 'pool' if more == '1' else 'pools' }} of {{ pool_size }}{% endif %} to {{ aim }}.
    text: That has a chance of at least {{ chance }} of being enough. The margin is now ±{{ now }}.
    figure: It takes {{ more }} more to {{ aim }}
  already:
    lead: No more tests are needed to {{ aim }}.
    text: The margin is already ±{{ now }}.
    figure: The aim is already met
  never:
    lead: No number of tests is likely enough to {{ aim }}.
    text: >-
      Uncertainty about the test's accuracy is the limit: with endless testing the chance of success is
      {{ best_chance }}, short of the {{ chance }} asked for, and the typical margin about ±{{ best }}. Validate the test on more known samples instead.
    figure: More testing soon stops helping
  too_many:
    lead: Not even a billion more tests are likely enough to {{ aim }}.
    text: With that many the chance of success is {{ best_chance }}. Choose an easier aim.
    figure: The aim is out of reach
  too_few_left: Only {{ left }} are still untested, and testing them all would give the number infected directly.
  how: The margin is half the width of the {{ interval }} range. The plan allows for not knowing how the further tests will turn out. Counts are whole numbers, so a slightly larger sample can fall just short of the same chance.
  x: Further {{ tests }}
  margin: Typical margin, ± {{ unit }}
  chance: Chance of meeting the aim
  met: met
  unmet: not met
  aim: Aim
  point: "{{ more }} more"
  table: What further tests would bring
  key: More {{ tests }} needed
  to: To {{ aim }}
  fact: Further {{ tests }} to {{ aim }}
  no_number: no number is enough

ladder:
  topic: Adjustment
  heading: What allowing for {{ columns }} does to the estimate
  text: >-
    Of the {{ tests }}, {{ raw }} were positive. Treated as one simple sample{% if corrected %} and corrected for test
    error{% endif %}, they give {{ simple }}.
    {% if adjusted %}Estimating each group and weighting it by its size in the population gives {{ final }}.
    {% else %}Allowing for differences by {{ columns }} gives {{ final }}.{% endif %}
  figure: >-
    {{ 'Allowing' if clustered else 'Adjusting' }} for {{ columns }}
    {% if simple == final %}leaves the estimate near {{ final }}{% else %}moves the estimate from {{ simple }} to {{ final }}{% endif %}
  simple: As a simple sample
  corrected: Corrected for test error
  adjusted: Adjusted for {{ columns }}
  clustered: Allowing for {{ columns }}
  fact: Before adjusting for {{ columns }}
  table: From the raw results to the final estimate

groups:
  topic: By {{ column }}
  apart: "{{ Measure }} differs by {{ column }}, with the highest estimate for {{ top }}."
  overlap: The estimates by {{ column }} have overlapping ranges.
  spread: Estimates run from {{ b }} for {{ bottom }} to {{ a }} for {{ top }}.
  hot: "Very likely (90% or more) to be above {{ level }}: {{ names }}."
  none_hot: None of them is very likely (90% or more) to be above {{ level }}.
  balance: By {{ column }}, “{{ level }}” makes up {{ sample }} of the sample but {{ population }} of the population.
  clustering: >-
    Where nobody has been sampled yet, expect {{ fresh }}. The intra-cluster correlation, which measures how alike
    two results from the same {{ column }} are, is {{ correlation }} ({{ lower }} to {{ upper }}). The design effect is
    about {{ design_effect }}: the sample is worth a simple random one that many times smaller.
  too_few: There are too few clusters to judge their spread well, so it rests partly on the model's assumption.
  is_sample: The headline treats these as a sample of a wider area, and averages over that whole area.
  figure: >-
    {% if lowest == highest %}Every estimate by {{ column }} is near {{ highest }}{% else %}Estimates by {{ column }}
    run from {{ lowest }} to {{ highest }}{% endif %}
  note: Each estimate borrows strength from the others, so those with few tests are pulled towards the average.
  note_adjusted: The estimates allow for {{ columns }}, and the raw results do not.
  note_corrected: test error
  cut: The figure shows the highest {{ shown }} of {{ all }}.
  table: Results{% if trend %} in all rounds,{% endif %} and estimates{% if trend %} at the latest,{% endif %} by {{ column }}
  over_level: Chance above {{ level }}
  fact_fresh: Estimate for any one {{ column }} that was not sampled

prior:
  topic: Starting assumption
  heading: Does the starting assumption matter?
  uniform: Before the results, every value from 0% to 100% was taken as equally likely (the uniform prior).
  jeffreys: Before the results, almost nothing was assumed (the Jeffreys prior, worth one test).
  single: >-
    Before the results, {{ measure }} was put at about {{ middle }}, with a {{ interval }} chance of {{ lower }} to
    {{ upper }}. That belief is worth about {{ worth }} {{ 'test' if worth == '1' else 'tests' }}.
  mixture: >-
    Before the results, {{ measure }} was put at about {{ middle }}, with a {{ interval }} chance of {{ lower }} to
    {{ upper }}. That belief blends {{ parts }} possibilities, which the results reweigh.
  source: "Source: {{ source }}."
  finding:
    flips: Yes. At least one call changes under another reasonable starting assumption.
    moves: "{{ 'It moves the estimate, but no call changes.' if calls else 'Yes, it moves the estimate.' }}"
    holds: "Not much. The alternatives give similar estimates{{ ' and the same calls' if calls else '' }}."
  share: The starting assumption supplies {{ prior }} of the evidence behind the estimate, and the results the rest.
  figure: Across starting assumptions the estimate runs from {{ least }} to {{ most }}
  figure_same: Each starting assumption gives {{ most }}
  note: Every line uses the same results.
  table: The answers under each starting assumption
  cell_decision: "{{ risk }} ({{ verdict }})"

tipping:
  decision: The call on {{ resource }}
  rule: The verdict on the rule for {{ side }} {{ level }}
  tip: >-
    {{ subject }} changes if you had believed the figure was {{ estimate }} or {{ 'more' if upwards else 'less' }}, as firmly as
    {{ worth }} {{ 'test' if worth == '1' else 'tests' }}
  none: "{{ subject }} holds for every belief on this map, up to the worth of {{ worth }} tests"
  alt: A map of the call, by what was believed beforehand and how firmly. {{ title }}.
  note: Each place on the map is a possible starting assumption. The higher up, the more firmly it is held.
  x: Belief before the results
  y: Its worth, in tests
  table: "{{ subject }}: the belief at which it changes"
  column: From {{ a }} to {{ b }}
  off_map: off the map

what_if:
  topic: What if?
  heading: What if?
  intro: These sliders explore other cases. The findings above do not depend on them.
  threshold:
    label: If the threshold were
    alt: The estimate as a curve, with a line at the chosen threshold.
  capacity:
    label: "{{ Resource }}: if the number available were"
    alt: The chance of running short, with a marker at the chosen number.
  next:
    label: If the positives in the next {{ batch }} were
    alt: The reported estimate as a curve, and the curve after the chosen results.
    frame: With {{ positive }} of {{ tested }} positive, {{ "that round's" if alone else 'the' }} estimate would be {{ quote }}.
  firmness:
    label: If the starting assumption were worth this many tests
    alt: The reported estimate as a curve, and the curve under a weaker or firmer starting assumption.
    frame: At a worth of {{ worth }}, the estimate would be {{ quote }}.

check:
  topic: Assumptions
  heading: Do the assumptions hold?
  table: The checks that the results allow
  passed: Passed
  failed: Failed
  data_informative:
    question: Do the results say anything?
    passed: There are results, and they limit the estimate on both sides.
    cure: "{{ 'Test smaller pools.' if tested else 'Add results under rounds.' }}"
    short: "{{ 'Pools are saturated' if tested else 'No tests' }}"
    no_tests:
      lead: There are no tests behind these figures.
      text: "{{ 'The latest round has none, so they' if earlier else 'They' }} describe the starting assumption alone."
    saturated:
      lead: "{{ 'Every pool' if all else 'Nearly every pool' }} was positive, so only a lower limit can be given."
      text: "{{ positive }} of {{ tested }} were positive. Pools this large cannot tell a high rate from a very high one; test smaller pools."
  test_fits_data:
    question: Do the results fit the test's accuracy?
    passed: The number of positives is one that such a test could give.
    cure: Check the sensitivity and specificity, and that they apply to these samples.
    short: Results do not fit the test
    too_few:
      lead: There are too few positives for the stated specificity, so do not rely on the corrected figure.
      text: False positives alone should number about {{ expected }}. The test is probably more specific than stated, and the estimate too low.
    too_many:
      lead: There are too many positives for the stated sensitivity, so do not rely on the corrected figure.
      text: Even if everyone were infected, this test should find fewer. It is probably more sensitive than stated.
  rounds_agree:
    question: Do the rounds agree?
    passed: They differ no more than chance would explain.
    cure: "Use over_time: trend to follow the change, or over_time: separate to take each round alone."
    short: Rounds disagree
    lead: The {{ 'two ' if two else '' }}rounds disagree, so do not quote one combined figure.
    text: >-
      {{ counts }}{% if latest %} The latest round alone gives {{ latest }}.{% endif %}
      Analysing them as separate rounds, or as a trend, would suit better.
    fell: Positives fell from {{ first }} to {{ second }}.
    rose: Positives rose from {{ first }} to {{ second }}.
    ranged: Positives ranged from {{ lowest }} to {{ highest }}.
  prior_fits_data:
    question: Do the results fit the starting assumption?
    passed: "{{ 'It is too vague to conflict with any result.' if vague else 'They are not a surprise under it.' }}"
    cure: Check both. If the assumption was too confident, give it less worth or mix it with a flat one.
    short: Results conflict with the starting assumption
    compromise:
      lead: The results conflict with the starting assumption, so the estimate may mislead.
      text: The assumption was {{ prior }}. {% if alone %}The results alone give {{ alone }}, and the{% else %}The{% endif %} estimate is a compromise that may suit neither.
    outweighed:
      lead: The results conflict with the starting assumption, so check both.
      text: The assumption was {{ prior }}. The results alone give {{ alone }}, and the estimate follows them.
  rows_agree:
    question: Do the rows of the data agree?
    passed: They vary no more than the model allows.
    cure: Name the column that they differ by in clusters, adjust_for or split_by.
    short: Rows vary more than the model allows
    rows:
      lead: The results vary more than the model allows, so the ranges here are probably too narrow.
      text: >-
        {% if column %}They seem to differ by {{ column }}. Add clusters: {{ column }} to the scenario, or split_by it.
        {% else %}Something groups them that the model leaves out. If the data name it, add it to clusters.{% endif %}
    trends:
      lead: The groups are not moving in step, so one shared trend may mislead.
      text: "Give each its own report with split_by{% if column %}: {{ column }}{% endif %}."
  sampler:
    question: Is the calculation precise enough?
    passed: The simulation converged, with enough independent draws.
    cure: Fewer digits are shown. A simpler model, or firmer figures for the test, would help.
    short: Calculation less precise than aimed for
    lead: The calculation is less precise than aimed for.
    text: >-
      {% if untried %}It did not converge under another starting assumption ({{ untried }}), which is left out.
      {% else %}It is worth about {{ draws }} independent draws.{% endif %} Treat close calls with extra care.

assume:
  heading: What no check can test
  brief: Assumptions
  prior: Starting assumption.
  typical:
    lead: This assumes that those tested are typical.
    text: If those more likely to be infected were also more likely to be tested, the true figure is lower.
  random:
    lead: This assumes that the sample was truly random.
    text: If those who were chosen but not tested differ from the rest, the true figure could be higher or lower.
  routine:
    lead: These are routine tests, not a random sample.
    text: They mostly come from those with a reason to be tested, so positivity probably overstates infection, and moves when testing policy does.
  volunteers:
    lead: Those tested volunteered.
    text: Anyone who suspects infection is more likely to come forward, so positivity probably overstates infection in the community.
  symptomatic:
    lead: Those tested had symptoms.
    text: They are much more likely to be infected than others, so positivity overstates infection in the community.
  adjusted: Adjusting corrects for {{ columns }} only.
  test_perfect:
    lead: The figure is not corrected for test error.
    text: Missed infections would make the true figure higher, and false positives lower.
  test_corrected:
    lead: The test is assumed to perform here as stated.
    text: Accuracy measured on clear-cut samples can overstate accuracy in the field.
  pending:
    lead: Further tests are assumed to be like those so far.
    text: If different people are tested next, or infection is spreading, demand may differ.
  pools:
    lead: Pools are assumed to be mixed at random.
    text: The test must also find one infected individual in a large pool as well as in a small one.
  trend:
    lead: Change is assumed to be gradual.
    text: The smoothed figure can lag behind a sudden turn.
  clusters:
    lead: Within a cluster, results are assumed to be independent.
    text: Closer links, such as households, would make the ranges too narrow.
  independent:
    lead: Results are assumed to be independent.
    text: If they come in clusters, such as households or pens, the ranges are too narrow.

privacy:
  lead: Some figures are withheld.
  rows: >-
    Rows with fewer than {{ least }} positive or negative results (but not none) are withheld to protect privacy,
    with any others that would reveal them by subtraction. Totals and pooled estimates still use every row.

method:
  topic: Method
  heading: Method
  step:
    prior: Write θ for {{ measure }}. The starting assumption (the prior) is
    prior_first: Write θ for {{ measure }}. The starting assumption (the prior), at the first round, is
    pools: A pool of m individuals holds infection with chance
    test: With sensitivity Se and specificity Sp, the chance of a positive result is
    counts: The positives are a binomial count
    rows: In each row of the data, the positives are a binomial count
    structure: Row i has its own θ, built on the log-odds scale; the prior applies to their population average
    trend: Round t takes a random step, where g is the gap since the previous round over the usual gap
    effects: Each column c adds an effect for the row's level, with a spread learnt from the data
    exact: By Bayes' rule, the updated belief (the posterior) is exactly
    integrated: The updated belief (the posterior) has no simple formula. It is found by numerical integration, with no random sampling.
    sampled: The updated belief (the posterior) has no simple formula. It is found by Hamiltonian Monte Carlo, from a fixed seed.
    further: The number of positives K in n further tests is a binomial, averaged over the posterior
  paper:
    heading: For a paper
    model: We estimated {{ measure }} with a Bayesian binomial model{{ ' for pooled samples' if pooled else '' }} and a {{ prior }} prior.
    perfect: The test was assumed to be perfectly accurate.
    test: Test error was modelled with sensitivity {{ sensitivity }} and specificity {{ specificity }}.
    steady: The {{ rounds }} rounds were combined as samples of one unchanging rate.
    separate: Each of the {{ rounds }} rounds was analysed on its own, and we report the latest.
    trend: >-
      The log odds followed a Gaussian random walk over {{ rounds }} rounds, with a half-normal(0.5) prior on the
      step's standard deviation, and we report the latest round.
    clusters: We included normal random effects for {{ columns }}, with half-normal(1) priors on their standard deviations.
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

glossary:
  heading: Glossary
  measure:
    lead: "{{ Measure }}."
    text: "{{ 'The share of the population that is infected.' if random else 'The share infected among people like those who were tested.' }}"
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
    text: The shares of the infected, and of the uninfected, that a test gets right.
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

overview:
  areas: By {{ column }}
  reading: How to read this
  rose: "{{ Measure }} rose in {{ names }}."
  fell: It fell in {{ names }}.
  fell_only: "{{ Measure }} fell in {{ names }}."
  others: In the {{ 'remaining one' if n == '1' else 'other ' ~ n }}, any change since the previous round is within what chance could explain.
  steady: No rise or fall stands out since the previous round.
  steady_text: Small changes may still have happened; they cannot be told from chance.
  unfinished: The latest {{ period }} is not finished, so its figures may yet change.
  failing:
    lead: A check failed for {{ names }}.
    text: "Read each report before quoting it: {{ faults }}."
  failing_card: "{{ faults }}, in {{ n }} of {{ all }} reports"
  failed_mark: (check failed)
  short:
    lead: "{{ Resource }}: {% if names %}not enough in {{ names }}{% else %}enough wherever there are results{% endif %}."
    text: "{% if names %}That is {{ n }} of {{ all }}.{% endif %}"
  met:
    lead: >-
      {% if names %}{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is met in {{ names }}.
      {% else %}The rule for {{ side }} {{ level }} is not {{ 'clearly' if unclear else '' }} met anywhere.{% endif %}
    text: "{% if unclear %}It is too close to call in {{ unclear }}.{% endif %}"
  spread:
    lead: "{{ 'The highest estimate' if many else 'The estimate' }} is {{ highest }}, in {{ top }}."
    text: >-
      Its {{ interval }} range is {{ range }}.
      {% if many %}The lowest is {{ lowest }}, in {{ bottom }}.{% endif %}
      {% if overlap %}Their ranges overlap, so the order may be down to chance.{% endif %}
      {% if unlimited %}This leaves out {{ unlimited }}, where the pools give only a lower limit.{% endif %}
  missing: There are no data in the latest round for {{ names }}.
  withheld: Figures for {{ names }} are withheld, so that no count under {{ least }} can be worked out.
  rule:
    lead: A change is flagged only on strong evidence.
    text: >-
      The raw counts of the last two rounds are compared, with Holm's correction for making many comparisons. If
      nothing changed anywhere, the chance of any false flag is at most 5%.
  key_rose: Clearly rose
  key_fell: Clearly fell
  key_steady: Clearly rose or fell
  key_top: Highest, in {{ top }}
  key_areas: Reports by {{ column }}
  figure: "{% if limited %}The figure for {{ top }} is {{ highest }}{% else %}{{ top }} has the highest estimate, at {{ highest }}{% endif %}"
  end: "{{ name }}, {{ middle }}"
  note_flagged: Those with a flagged change are picked out in orange.
  table: "{% if not round %}Results and estimates{% else %}The latest round, {{ round }},{% endif %} by {{ column }}"
  cut: This shows {{ shown }} of {{ all }}, flagged changes first and then the highest. The web page has them all.
  no_data: no data
  change:
    up: Up {{ size }}
    down: Down {{ size }}
    flat: Not clear
  call_rule: "Rule: {{ side }} {{ level }}"
  call_level: Chance above {{ level }}
  ask: ask for {{ request }} more

page:
  lang: en-GB
  kicker: Statistical bulletin
  site_title: Surveillance reports
  skip: Skip to the main content
  draft: Draft. These figures are not final. Please do not quote or circulate them.
  trail: Site
  all_reports: All reports
  overview: Overview
  by: "By {{ author }}"
  contact: "Contact: {{ contact }}"
  logo: Logo
  made_with: Made with Prevalens
  download: Download
  formats:
    pdf: PDF briefing
    docx: Word briefing
    json: Results (JSON)
  contents: Contents
  warning: Warning
  key_figures: Key figures
  copy_points: Copy main points
  copy: Copy this text
  copied: Copied
  figure: "Figure {{ number }}"
  table: "Table {{ number }}"
  csv: "Download table {{ number }} (CSV)"
  filter_rows: Find a row
  formula: Formula
  explore: Explore
  explore_note: This is a what-if, not a finding. Moving the slider changes nothing else in the report.
  reset: Reset
  page_of: "Page {{ page }} of {{ pages }}"
  index:
    search: Search the reports
    sort: Sort by
    by_title: Title
    by_highest: Highest estimate
    by_lowest: Lowest estimate
    by_date: Newest data
    by_checks: Failed checks first
    showing: "Showing {{ shown }} of {{ total }}"
    failed: Failed check
    no_match: No report matches. Try fewer words.
    empty: There are no reports yet.
