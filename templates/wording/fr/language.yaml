language:
  locale: fr-FR
  feminine: semaine année série
  elides: a à â e é è ê h i î o ô œ u

number:
  per: pour {{ per }}
  with_unit: "{{ number }} {{ unit }}"
  axis: "{{ title }}, {{ unit }}"
  points: points
  gap: "{{ size }} {{ 'point' if size is one else 'points' }}"
  of: "{{ positive }} sur {{ tested }}"
  range: "{{ lower }} à {{ upper }}"
  with_range: "{{ middle }} ({{ lower }} à {{ upper }})"
  less_than: moins de {{ value }}
  more_than: plus de {{ value }}
  at_least: "{{ value }} ou plus"
  up_to: "{{ value }} au plus"
  no_lower_limit: pas de borne inférieure
  no_upper_limit: pas de borne supérieure
  none: néant
  impossible: "0 %"
  certain: "100 %"

likelihood:
  even: à peu près aussi probable qu’improbable
  likely: probable
  very_likely: très probable
  extremely_likely: extrêmement probable
  almost_certain: presque certain

list:
  and: "{{ all }}{# also: last, others #}"
  comma: "{{ a }}, {{ b }}"
  semicolon: "{{ a }} ; {{ b }}"
  others: "{{ n }} autres"

date:
  day: "{% if day == 1 %}1er {{ month }} {{ year }}{% else %}{{ date }}{% endif %}"
  month: "{{ date }}{# also: month, year #}"
  months: ""
  short_months: ""

text:
  labelled: "{{ label }} : {{ text }}"
  aside: "{{ text }}{% if aside %} ({{ aside }}){% endif %}"
  sentence: "{{ clause }}."
  clause: "{{ sentence.rstrip('.') }}"
