editions:
  topic: Since last time
  since: What has changed since edition {{ number }} ({{ released }})
  same: The counts of each round and the assumptions are as they were.
  call: "{% if where %}{{ where }}. {% endif %}{{ call }}: {{ change }}."
  change: >-
    now {{ now }}{% if overall %} overall{% endif %}{% if overall and areas %} and{% endif %}{% if areas %} in {{ areas }}{% endif %}
    (last time{% if old_level %}, at {{ old_level }}{% endif %}: {{ was }})
  also: "{{ change }}."
  rule: Rule “{{ side }} {{ level }}”
  freedom: Freedom from infection
  outcome:
    met: met
    not_met: not met
    unclear: not settled
    enough: enough
    not_enough: ask for {{ request }} more
  same_calls: No verdict or request has changed.
  new:
    lead: "New results: {% if names %}{{ names }}{% else %}{{ n }} more rounds{% endif %}."
    text: "{% if not names %}The latest is {{ last }}.{% endif %}"
  revised:
    lead: >-
      {{ round }}: revised{% if was_share %} from {{ was_share }} to
      {{ now_share }} positive{% endif %}{% if more %}, after {{ more }} more {{ 'result' if more is one else 'results' }}{% endif %}.
    text: It was {{ was }}, and is now {{ now }}.
  revised_round: "{{ round }}: revised."
  revised_part: >-
    {{ where }}: {% if was_share %}from {{ was_share }} to {{ now_share }} positive{% else %}was {{ was }}, now {{ now }}{% endif %}{% if more %},
    after {{ more }} more {{ 'result' if more is one else 'results' }}{% endif %}.
  counts: >-
    {% if not tested %}no results{% elif low == high %}{{ low }} of {{ tested }}{% else %}{{ low }} to {{ high }} of {{ tested }}{% endif %}
  also_revised: >-
    {% if n %}{{ n }} other {{ 'count is' if n is one else 'counts are' }} also revised.{% endif %}
    {% if places %}There are revisions for {{ places }}.{% endif %}
  dropped: "{{ n }} earlier {{ 'round is' if n is one else 'rounds are' }} no longer shown."
  new_parts: "Newly reported: {{ names }}."
  dropped_parts: "No longer reported: {{ names }}."
  settings:
    lead: The author changed {{ names }}.
    text: >-
      {% if calls and data %}The {{ 'change' if calls is one else 'changes' }} above may come from this as well as from the results.
      {% elif calls %}The counts are the same, so this is the likely cause of the {{ 'change' if calls is one else 'changes' }} above.
      {% endif %}
  setting:
    prior: the starting assumption
    accuracy: the test's assumed accuracy
    rules: the rules
    resources: the figures for resources and demand
    population: the population
    design: how the sample is taken to have been chosen
    time: how time is treated
    reading: which results count
    interval: the width of the ranges
  recommendation: The recommendation has changed.
  forecasts:
    lead: >-
      {% if n is one %}The forecast {{ 'held' if within else 'missed' }}.{% else %}{{ within }} of the {{ n }} forecasts held.{% endif %}
    text: >-
      {% if n is one %}The share positive fell {{ 'inside' if within else 'outside' }} the 95% range that was forecast.{% else %}A forecast
      holds when the share positive falls inside its 95% range.{% if missed %} It fell outside for {{ missed }}.{% endif %}{% endif %}
  earlier: Earlier editions
  warning: These editions are superseded. They are kept as they were published; for current figures, use this page.
  table: Superseded editions, newest first
  superseded: Edition {{ number }}, superseded
  revisions: Every count revised since the last edition
  column:
    edition: Edition
    released: Released
    figure: Main figure
    calls: Verdicts and requests
    was: Positive, as it was
    now: Positive, now
  formats:
    pdf: PDF
    docx: Word
    json: JSON
