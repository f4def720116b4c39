overview:
  areas: By {{ column }}
  reading: How to read this
  rose: "{{ Measure }} rose in {{ names }}."
  fell: It fell in {{ names }}.
  fell_only: "{{ Measure }} fell in {{ names }}."
  others: In the {{ 'remaining one' if n == 1 else 'other ' ~ n }}, any change since the previous {{ period }} is within what chance could explain.
  possibly: >-
    {{ Measure }} possibly {% if rose %}rose in {{ rose }}{% endif %}{{ ', and possibly ' if rose and fell else '' }}{% if fell %}fell in {{ fell }}{% endif %}.
  uncompared: "{{ n }} could not be compared."
  steady: >-
    No rise or fall stands out since the previous {{ period }}{% if unjudged %}, in the {{ judged }} that could be
    compared; {{ unjudged }} could not be{% endif %}.
  steady_text: Small changes may still have happened; they cannot be told from chance.
  warned: "{% if names %}For {{ names }}{% else %}For all of them{% endif %}, note: {{ warning }}."
  failing:
    lead: A check failed for {{ names }}.
    text: "Read each report before quoting it: {{ faults }}."
  failing_card: "{{ faults }}, in {{ n }} of {{ all }} reports"
  fault: "{{ fault | lower }}"
  close: It is a close call in {{ names }}.
  disputed: >-
    These calls follow the programme's rule. In a close call, the results do not back it with {{ certainty }} certainty.
  short:
    lead: >-
      {{ Resource }}: {% if names %}not enough in {{ names }}{% elif unjudged %}enough in the {{ judged }} that could be judged;
      {{ unjudged }} could not be{% else %}enough everywhere{% endif %}.
    text: "{% if names %}That is {{ n }} of {{ all }}.{% endif %}"
  met:
    lead: >-
      {% if names %}{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is met in {{ names }}.
      {% elif not judged %}The rule for {{ side }} {{ level }} cannot be judged: there are too few results.
      {% elif unjudged %}The rule for {{ side }} {{ level }} is not {{ 'shown to be' if unclear else '' }} met in the {{ judged }}
      that could be judged; {{ unjudged }} could not be.
      {% else %}The rule for {{ side }} {{ level }} is not {{ 'shown to be' if unclear else '' }} met anywhere.{% endif %}
    text: "{% if unclear %}It is not settled in {{ unclear }}.{% endif %}"
  not_met: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is not met in {{ names }}."
  until_met: "{{ action }}: the rule for {{ side }} {{ level }} is not shown to be met in {{ names }}."
  other_actions: Other actions
  freedom:
    subject: Freedom at {{ level }}
    met:
      cell: Standard met
      lead: "{{ subject }}: the standard is met in {{ names }}."
    more:
      cell: Test {{ more }}{{ ' more' if not over_time }}{{ ' ' ~ more_herds if herds }}{{ ' next ' ~ period if over_time }}
      lead: "{{ subject }}: test more before claiming it in {{ names }}."
    never:
      cell: Cannot be shown
      lead: "{{ subject }} cannot be shown with this test in {{ names }}."
    waiting:
      cell: Cannot be claimed yet
      lead: "{{ subject }} cannot be claimed yet in {{ names }}, where the latest results are too few to count."
    positives:
      cell: Cannot be claimed
      lead: "{{ subject }} cannot be claimed in {{ names }}, as there were positives."
  sample:
    more:
      cell: Test {{ more }} more
      lead: More tests are needed in {{ names }}.
    already:
      cell: None needed
      lead: No more tests are needed in {{ names }}.
    never:
      cell: No number is enough
      lead: No number of tests is likely to be enough in {{ names }}.
  spread:
    lead: >-
      {% if unranked and many %}Of the {{ ranked }} with an estimate, the highest is {{ highest }}, in {{ top }};
      {{ unranked }} could not be ranked.
      {% elif unranked %}The only estimate is {{ highest }}, in {{ top }}; {{ unranked }} could not be ranked.
      {% else %}{{ 'The highest estimate' if many else 'The estimate' }} is {{ highest }}, in {{ top }}.{% endif %}
    text: >-
      Its {{ interval }} range is {{ range }}.
      {% if many %}The lowest is {{ lowest }}, in {{ bottom }}.{% endif %}
      {% if overlap %}Their ranges overlap, so the order may be down to chance.{% endif %}
      {% if unlimited %}It may be higher still in {{ unlimited }}, where the results give only a lower limit.{% endif %}
  none_found: There were no positives in {{ names }}.
  still_present: That does not rule out a low level. The table gives each one's upper limit.
  missing: There are no data in the latest {{ period }} for {{ names }}.
  withheld: Figures for {{ names }} wait until {{ least }} have been tested, to protect privacy.
  too_few: Too few tests
  rule:
    lead: A change is flagged only on strong evidence.
    text: >-
      The raw counts of the last two {{ periods }} are compared, with Holm's correction for making many comparisons. If
      nothing changed anywhere, the chance of any false flag is at most 5%.
  key_rose: Clearly rose
  key_fell: Clearly fell
  key_steady: Clearly rose or fell
  key_top: Highest, in {{ top }}
  key_areas: Reports by {{ column }}
  key_action: Call for action
  figure: >-
    {% if limited %}The figure for {{ top }} is {{ highest }}{% elif unranked %}Of the {{ ranked }} that could be judged,
    {{ top }} has the highest estimate, at {{ highest }}; {{ unranked }} could not be{% else %}{{ top }} has the highest
    estimate, at {{ highest }}{% endif %}
  figure_none: With no positives, the results set only an upper limit
  end: "{{ name }}, {{ middle }}"
  note_flagged: ▲ marks a flagged rise, and ▼ a flagged fall.
  table: "{% if not round %}Results and estimates{% else %}The latest {{ period }}, {{ round }},{% endif %} by {{ column }}"
  no_data: no data
  change:
    up: Up {{ size }}
    down: Down {{ size }}
    flat: Not clear
    possibly_up: Possibly up
    possibly_down: Possibly down
  call_rule: "Rule: {{ side }} {{ level }}"
  call_level: Chance above {{ level }}
  ask: ask for {{ request }} more
