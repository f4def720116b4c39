bulletin:
  about: "{{ names }}{% if who %} among {{ who }}{% endif %}"
  table: "{{ Measure }} for each condition, with its {{ interval }} range{% if weighted %}, weighted by population{% elif split and random %}, among all those tested{% endif %}"
  column:
    name: Condition
    level: Level
    direction: Direction
    recent: Recent {{ periods }}
    year_ago: A year ago
    action: Action
  without: leaving out {{ names }}
  behind: no results since {{ round }}
  point: "{{ name }}. {{ lead }}"
  action: "{{ subject }}: {{ text | lower }}"
  action_where: >-
    {{ action }}{% if overall and names %} (overall, and {{ names }}){% elif overall %} (overall){% elif names %} ({{ names }}){% endif %}
  unsettled: Not settled
  no_action: None called for{% if unjudged %}; {{ unjudged }} could not be judged{% endif %}
  count: in {{ n }} of {{ all }}
  moving: "{% if rising %}Rising: {{ rising }}. {% endif %}{% if falling %}Falling: {{ falling }}.{% endif %}"
  panel: "{{ name }}: {{ level }}{% if movement %}, {{ movement }}{% endif %}"
  together: "{{ name }} is the highest now, at {{ level }}{% if unjudged %}; {{ unjudged }} could not be compared{% endif %}"
  together_alt: Each condition over time. {{ latest }}
  grid: Each condition by {{ column }}, with {{ interval }} ranges in brackets

total:
  heading: Overall
  name: the overall results
  member: "{{ column }} {{ name }}"
  key:
    alone: "{{ Measure }}"
    tested: Among all tested
    modelled: Overall, not weighted by population
    survey: Overall
    weighted: Overall, weighted by population
  level:
    alone: "{{ Measure }} is {{ quote }}"
    tested: Overall, the share among all tested is {{ quote }}
    modelled: With the results taken together, not weighted by population, {{ measure }} is {{ quote }}
    survey: Overall, {{ measure }} is {{ quote }}
    weighted: Weighted by population, overall {{ measure }} is {{ quote }}
  lead: "{{ clause }}{% if without %}, leaving out {{ without }}{% endif %}{% if warnings %}; note: {{ warnings }}{% endif %}."
  unjudged: There are too few results for an overall figure.
  shifted: "The mix of areas tested has changed, so this total cannot be compared with earlier ones."
  unweighted: It is not weighted by population, so each {{ column }} counts by how much it tested.
  figure: The estimate is {{ now }} now, against {{ then }} a year ago
  forecast: The forecast for the next {{ period }} is {{ quote }}.
  call: "{% if total %}Overall. {% endif %}{{ subject }}: {{ text | lower }}."
  rule: >-
    {% if action %}{{ action }}: {{ 'overall, the' if total else 'the' }}{% else %}{{ 'Overall, the' if total else 'The' }}{% endif %}
    rule for {{ side }} {{ level }} is {{ {'met': 'met', 'not_met': 'not met', 'unclear': 'not settled'}[verdict] }}
    {%- if close %} (close call){% endif %}{% if overruled %}, but that does not hold for every {{ column }}{% endif %}.
  chance: The chance of being {{ side }} it is {{ chance }}.

course:
  heading: Direction
  rising: Rising
  possibly_rising: Possibly rising
  unclear: Not clear
  possibly_falling: Possibly falling
  falling: Falling
  step:
    up: "{{ '' if sure else 'possibly ' }}up on the previous {{ period }}"
    down: "{{ '' if sure else 'possibly ' }}down on the previous {{ period }}"
  lead: Over {{ n }} {{ period if n is one else periods }}, {{ measure }} is {{ clauses }}.
  key_rising: Clearly rising
  key_falling: Clearly falling
  every: every {{ column }}
  where:
    rising: rising in {{ names }}
    possibly_rising: possibly rising in {{ names }}
    possibly_falling: possibly falling in {{ names }}
    falling: falling in {{ names }}
  latest: "Since the previous {{ period }}: {{ lead[:1] | lower }}{{ lead[1:] }}"
  others: In the {{ 'remaining one' if n == 1 else 'other ' ~ n }}, the direction is not clear.
  none: >-
    No {{ column }} is clearly rising or falling{% if unjudged %}, of the {{ n }} that could be judged; {{ unjudged }}
    could not be{% endif %}.
  rule:
    lead: Rising and falling compare the level now with that of {{ n }} {{ period if n is one else periods }} ago.
    text: Where many are compared at once, "possibly" marks a direction that one of them might show by chance.

map:
  alt: A map. {{ areas }}
  unranked: There is no estimate to map
  no_data: No data
  no_estimate: No estimate
  all_positive: All positive
  not_judged: Not judged
  call:
    alert: Calls for action
    doubt: Not settled
    neutral: No action
