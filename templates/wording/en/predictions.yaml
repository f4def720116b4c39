prediction:
  topic: Next {{ batch }}
  batch: >-
    {{ '' if n == 1 else n }} {% if pool_size %}{{ 'pool' if n is one else 'pools' }} of {{ pool_size }}{% else %}{{ 'test' if n is one else 'tests' }}{% endif %}
  many:
    lead: Expect about {{ mean }} {{ 'positive' if mean is one else 'positives' }} in the next {{ batch }}.
    text: ""
  few:
    lead: Expect few positives, if any, in the next {{ batch }}.
    text: The chance of at least one is {{ chance }}.
  at_most:
    lead: "{% if upper == 0 %}Expect no positives{% else %}Expect anything from none to {{ upper }} {{ 'positive' if upper is one else 'positives' }}{% endif %} in the next {{ batch }}."
    text: ""
  at_least:
    lead: Expect at least {{ lower }} {{ 'positive' if lower is one else 'positives' }} in the next {{ batch }}.
    text: ""
  single:
    lead: The chance that the next {{ batch }} is positive is {{ chance }}.
    text: ""
  surprise:
    lowhigh: "{{ 'None at all' if lower == 1 else 'Fewer than ' ~ lower }} or more than {{ upper }} would be a surprise."
    low: "{{ 'None at all' if lower == 1 else 'Fewer than ' ~ lower }} would be a surprise."
    high: "{% if upper == 0 %}Even one{% else %}More than {{ upper }}{% endif %} would be a surprise."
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

bars:
  note: Each bar covers {{ step }} counts.
  table: The chance of each number
