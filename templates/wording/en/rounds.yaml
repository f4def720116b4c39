rounds:
  topic: "{{ period }} by {{ period }}"
  after: After {{ round }}
  forecast: The forecast for the next {{ period }} is {{ quote }}.
  fact_forecast: Forecast for the next {{ period }}
  no_estimate: no estimate
  unconverged: The calculation did not settle for {{ names }}, so no estimate is given there. The headline is not affected.
  alt: Estimates for {{ rounds }} {{ periods }}, from {{ first }} to {{ last }}.
  figure:
    steady: >-
      {% if first == last %}The combined estimate stayed near {{ last }}{% else %}The combined estimate
      went from {{ first }} to {{ last }}{% endif %} as {{ periods }} were added
    separate: >-
      The estimate was {{ first }} {{ 'on' if period_key == 'day' else 'in' }} the first {{ period }} and
      {{ last }} {{ 'on' if period_key == 'day' else 'in' }} the latest
    trend: The smoothed estimate was {{ first }} at the start and is {{ last }} now
    recent: Over the last {{ n }} {{ periods }}, the smoothed estimate went from {{ first }} to {{ last }}
    peaked: The estimate rose as high as {{ peak }}, and is {{ last }} now
    seasons: "Highest estimate in each season: {{ peaks }}"
  line:
    steady: "{{ periods | capitalize }} so far, combined"
    separate: Each {{ period }} alone
    trend: Smoothed estimate
  note:
    overlaid: Each curve combines every {{ period }} up to that one. A narrower curve is a surer estimate.
    steady: Each estimate combines every {{ period }} up to that one.
    separate: Each {{ period }} is estimated on its own results.
    trend: Darker bands are more probable. Each estimate draws on the {{ periods }} before and after it.
    seasons: Each season starts in the month that is usually lowest. The first and latest may be incomplete.
  table:
    steady: Each {{ period }}'s results, and the estimate from all {{ periods }} so far
    separate: Each {{ period }}'s results, and its own estimate
    trend: Each {{ period }}'s results, and the smoothed estimate

change:
  unconverged:
    lead: The latest {{ period }} could not be compared with the one before.
    text: The calculation for that comparison did not settle. The headline is not affected.
  rise: "{{ Measure }} has risen since the previous {{ period }}."
  fall: "{{ Measure }} has fallen since the previous {{ period }}."
  unclear: It is not clear whether {{ measure }} has risen or fallen since the previous {{ period }}.
  jump_up: The latest results jumped, and the smoothed estimate has not caught up.
  jump_down: The latest results dropped, and the smoothed estimate has not caught up.
  jump: >-
    If the change is real, the smoothed figure understates it; the next {{ period }} will tell.
  expected: The earlier {{ periods }} predicted {% if expected == 0 %}almost none{% else %}about {{ expected }}{% endif %}.
  thin: Far fewer were tested than before, so check that the negative results are all in.
  beyond_range:
    lead: The latest {{ period }} jumped far above what the earlier ones predicted.
    text: So its estimate rests on its own results, without smoothing.
  counts: >-
    {% if same_days %}Counting the same days of each, positive{% else %}Positive{% endif %} {{ tests }} went from
    {{ before }} ({{ previous }}) to {{ now }} ({{ latest }}).
  size: "The estimated change is {{ size }} ({{ interval }} range: {{ span }})."
  fits: The results fit anything from {{ span }}.
  only_leans: The estimates lean one way, but the results are too weak to show a difference.
  rising: The chance that it rose is {{ chance }}.
  span:
    up: "a rise of {{ least }} to {{ high }}{# also: low #}"
    down: "a fall of {{ least }} to {{ low }}{# also: high #}"
    either: a fall of {{ low }} to a rise of {{ high }}
  untested:
    lead: The last two {{ periods }} cannot be compared.
    text: One of them has no tests.
  fact: Change since the previous {{ period }}
  key_rise: Up {{ size }}
  key_fall: Down {{ size }}
  key_label: Since the previous {{ period }}
