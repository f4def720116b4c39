language:
  # Whose digits, dates, lists and plurals to use.
  locale: en-GB
  # The nouns of this wording for which `period is feminine` holds.
  feminine: ""
  # The first letters for which `condition is elided` holds, as in the French "d’anticorps".
  elides: ""

number:
  per: per {{ per }}
  with_unit: "{{ number }} {{ unit }}"
  axis: "{{ title }}, {{ unit }}"
  points: points
  gap: "{{ size }} {{ 'point' if size is one else 'points' }}"
  of: "{{ positive }} of {{ tested }}"
  range: "{{ lower }} to {{ upper }}"
  with_range: "{{ middle }} ({{ lower }} to {{ upper }})"
  less_than: less than {{ value }}
  more_than: more than {{ value }}
  at_least: at least {{ value }}
  up_to: up to {{ value }}
  no_lower_limit: no lower limit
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
  and: "{{ all }}{# also: others, last #}"
  comma: "{{ a }}, {{ b }}"
  semicolon: "{{ a }}; {{ b }}"
  others: "{{ n }} others"

date:
  day: "{{ date }}{# also: day, month, year #}"
  month: "{{ date }}{# also: month, year #}"
  # Twelve names replace the locale's own.
  months: ""
  short_months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

text:
  labelled: "{{ label }}: {{ text }}"
  aside: "{{ text }}{% if aside %} ({{ aside }}){% endif %}"
  sentence: "{{ clause }}."
  clause: "{{ sentence.rstrip('.') }}"
