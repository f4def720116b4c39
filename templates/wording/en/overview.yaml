overview:
  areas: By {{ column }}
  reading: How to read this
  rose: "{{ Measure }} rose in {{ names }}."
  fell: It fell in {{ names }}.
  fell_only: "{{ Measure }} fell in {{ names }}."
  others: In the {{ 'remaining one' if n == 1 else 'other ' ~ n }}, any change since the previous round is within what chance could explain.
  steady: No rise or fall stands out since the previous round.
  steady_text: Small changes may still have happened; they cannot be told from chance.
  unfinished: The latest {{ period }} is not finished, so its figures may yet change.
  failing:
    lead: A check failed for {{ names }}.
    text: "Read each report before quoting it: {{ faults }}."
  failing_card: "{{ faults }}, in {{ n }} of {{ all }} reports"
  fault: "{{ fault | lower }}"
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
