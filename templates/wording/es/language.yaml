language:
  locale: es-ES
  feminine: semana ronda
  elides: ""

number:
  per: por {{ per }}
  with_unit: "{{ number }} {{ unit }}"
  axis: "{{ title }}, {{ unit }}"
  points: puntos
  gap: "{{ size }} {{ 'punto' if size is one else 'puntos' }}"
  of: "{{ positive }} de {{ tested }}"
  range: "{{ lower }} a {{ upper }}"
  with_range: "{{ middle }} ({{ lower }} a {{ upper }})"
  less_than: menos de {{ value }}
  more_than: más de {{ value }}
  at_least: al menos {{ value }}
  up_to: hasta {{ value }}
  no_lower_limit: sin límite inferior
  no_upper_limit: sin límite superior
  none: sin datos
  impossible: "0 %"
  certain: "100 %"

likelihood:
  even: más o menos tan probable como improbable
  likely: probable
  very_likely: muy probable
  extremely_likely: sumamente probable
  almost_certain: casi seguro

list:
  and: >-
    {% set word = last.lower().removeprefix('h') %}{% if word.startswith(('i', 'í')) and not word.startswith(('ia',
    'ie', 'io')) %}{{ others }} e {{ last }}{% else %}{{ all }}{% endif %}
  comma: "{{ a }}, {{ b }}"
  semicolon: "{{ a }}; {{ b }}"
  others: "{{ n }} más"

date:
  day: "{{ date }}{# also: day, month, year #}"
  month: "{{ date }}{# also: month, year #}"
  months: ""
  short_months: ""

text:
  labelled: "{{ label }}: {{ text }}"
  aside: "{{ text }}{% if aside %} ({{ aside }}){% endif %}"
  sentence: "{{ clause }}."
  clause: "{{ sentence.rstrip('.') }}"
