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
    up: "a rise of {{ least }} to {{ high }}{# also: low #}"
    down: "a fall of {{ least }} to {{ low }}{# also: high #}"
    either: a fall of {{ low }} to a rise of {{ high }}
  untested:
    lead: The last two rounds cannot be compared.
    text: One of them has no tests.
  fact: Change since the previous round
  key_rise: Up {{ size }}
  key_fall: Down {{ size }}
  key_label: Since the previous round
