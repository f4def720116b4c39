# The unit by which rounds are spaced. Every sentence may use these as `period` and `periods`, and
# the key itself (day, week, month, quarter, year or round) as `period_key`.
period:
  day: {one: day, many: days}
  week: {one: week, many: weeks}
  month: {one: month, many: months}
  quarter: {one: quarter, many: quarters}
  year: {one: year, many: years}
  round: {one: round, many: rounds}

trend:
  rising: "{{ Measure }} is rising."
  falling: "{{ Measure }} is falling."
  unclear: It is not clear whether {{ measure }} is rising or falling.
  unknown: No rise or fall can be judged yet.
  went: >-
    Over the last {% if n is one %}{{ period }}{% else %}{{ n }} {{ periods }}{% endif %} it went from {{ then }}
    to {{ now }}{% if same_days %}, counting the same days of each{% endif %}.{# also: span #}
  fits: >-
    Over the last {% if n is one %}{{ period }}{% else %}{{ n }} {{ periods }}{% endif %}{% if same_days %},
    counting the same days of each{% endif %}, the results fit anything from {{ span }}.{# also: then, now #}
  peak: Its recent peak was {{ middle }} ({{ round }}).
  year_ago: A year ago it was {{ middle }}.
  level: These estimates leave out weekday patterns and daily noise.
  chance: >-
    Leaving aside each {{ period }}'s own ups and downs, the chance that the level is higher than it was
    ({{ round }}) is {{ chance }}. It is called rising or falling when that is 95% sure.
  fact: Change over {{ n }} {{ period if n is one else periods }}
  fact_year_ago: A year ago
  key: Over {{ n }} {{ period if n is one else periods }}
  season: "{{ first }}{% if second %}–{{ second }}{% endif %}"

forecast:
  topic: Forecast
  further: For {{ n }} {{ periods }} ahead it is {{ quote }}.
  unforeseen: No forecast can foresee a new strain, a new measure, or a change in who is tested.
  basis: >-
    The forecast carries on the recent rise or fall, lets it fade, and drifts back towards the usual
    level{% if season %} for the time of year{% endif %}.{% if not season %} It knows nothing of seasons.{% endif %}{% if daily %}
    The estimate leaves out weekday patterns and daily noise; the share of positive {{ tests }} includes them.{% endif %}
  table: The forecast for each {{ period }}, and the results to expect
  observed: Share positive in {{ tested }} {{ tests }}, 95% range
  ahead: "{{ n }} {{ period if n is one else periods }} ahead"
  fact: Forecast for {{ n }} {{ periods }} ahead

unfinished:
  lead: The latest {{ period }} is unfinished.
  text: >-
    Its figures will change as its other days come in.
    {% if compared %}It is compared only with the same days of earlier {{ periods }}.{% else %}Until then,
    no rise or fall is claimed.{% endif %}
  label: unfinished
