counts:
  some: "{{ '' if latest else 'In all,' }} {{ positive }} of {{ tested }} {{ tests }} {{ 'was' if positive is one else 'were' }} positive ({{ raw }})."
  none: "{{ 'Neither of the' if tested == 2 else 'None of' }} {{ tested }} {{ tests }} was positive."
  all: "{{ 'Both' if tested == 2 else 'All ' ~ tested }} {{ tests }} were positive."
  one: The only {{ 'pool' if pooled else 'test' }} was {{ 'positive' if positive == 1 else 'negative' }}.
  untested: There were no tests.
  in_round: "{{ 'On' if period_key == 'day' else 'In' }} the {{ 'last' if stale else 'latest' }} {{ period }}{{ ' with results' if stale else '' }} ({{ round }}), {{ sentence[:1] | lower }}{{ sentence[1:] }}"

estimate:
  topic: Estimate
  lead:
    prevalence: >-
      About {{ middle }}{% if who %} {{ '' if per else 'of' }} {{ who }}{% endif %}
      {% if condition %}have {{ condition }}{% else %}are infected{% endif %}{% if one_in %} (1 in {{ one_in }}){% endif %}.
    underlying: The underlying rate is about {{ middle }}{% if one_in %} (1 in {{ one_in }}){% endif %}.
    positivity: Positivity among those tested is about {{ middle }}{% if corrected %}, corrected for test error{% endif %}.
    adjusted_positivity: Weighted to the population by {{ columns }}, positivity is about {{ middle }}.
    combined: If nothing really changed, {{ measure }} is about {{ middle }}.
  range: There is a {{ interval }} chance that the true figure is {{ lower }} to {{ upper }}.
  not_community: This does not say how common it is among those who were not tested.
  still_not_community: Even so, it may not show how common it is among those who were not tested.
  upper_limit: "That does not rule it out: {{ measure }} could be {{ middle }}."
  none_found: "That does not rule it out: {{ measure }} could be up to about {{ upper }}. With the starting assumption, the estimate is {{ middle }}."
  prior_only:
    lead: The starting assumption puts {{ measure }} at about {{ middle }}.
    text: On that belief, there is a {{ interval }} chance that the true figure is {{ lower }} to {{ upper }}.
  lower_limit:
    lead: "{{ Measure }} is {{ middle }}."
    text: >-
      There is a {{ chance }} chance of that, given the starting assumption. The data set no upper
      limit, so there is no single estimate.
  scope:
    steady: This combines every {{ period }}, on the assumption that nothing changed between them.
    separate: This is the latest {{ period }} on its own.
    trend: This is the latest {{ period }}, smoothed with help from the earlier ones.
    corrected: The estimate is corrected for the test's errors.
    head_count: >-
      This is the share of these {{ population }}, so testing more of them leaves less in doubt.
      Figures for rounds and groups are for the underlying rate, which applies to others like them.
    median: The figure quoted is the median, because pooled samples leave a long upper tail.
  key: "{{ Measure }}"
  key_combined: All rounds combined, if nothing changed
  key_latest: "{{ Measure }}, latest {{ period }} alone"
  key_prior: Starting assumption, with no tests
  key_range: "{{ interval }} range: {{ range }}"
  fact_counts: Positive {{ tests }}
  fact_latest: Positive {{ tests }} {{ 'on' if period_key == 'day' else 'in' }} the latest {{ period }}
  figure: "{{ Measure }} is most probably between {{ lower }} and {{ upper }}"
  figure_lower_limit: "{{ Measure }} is {{ middle }}, and could be much higher"
  figure_upper_limit: "With no positives, {{ measure }} could be anything {{ middle }}"
  curve: "Estimate: {{ middle }}"
  alt: A curve of how probable each value of {{ measure }} is. The estimate is {{ quote }}.
  note: The higher the curve, the more probable the value. The shaded part holds {{ interval }} of the probability.
  table: "{{ Measure }}, before and after the results"
