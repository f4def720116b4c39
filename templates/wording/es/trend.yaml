period:
  day:
    one: día
    many: días
  week:
    one: semana
    many: semanas
  month:
    one: mes
    many: meses
  quarter:
    one: trimestre
    many: trimestres
  year:
    one: año
    many: años
  round:
    one: ronda
    many: rondas

trend:
  rising: La {{ measure }} está aumentando.
  falling: La {{ measure }} está disminuyendo.
  unclear: No está claro si la {{ measure }} está aumentando o disminuyendo.
  unknown: Aún no se puede evaluar si hay aumento o descenso.
  went: >-
    En {% if n is one %}{{ 'la última' if period is feminine else 'el último' }}
    {{ period }}{% else %}{{ 'las últimas' if period is feminine else 'los últimos' }} {{ n }}
    {{ periods }}{% endif %} pasó de {{ then }} a {{ now }}{% if same_days %}, contando los mismos
    días{% endif %}.{# also: span #}
  fits: >-
    En {% if n is one %}{{ 'la última' if period is feminine else 'el último' }}
    {{ period }}{% else %}{{ 'las últimas' if period is feminine else 'los últimos' }} {{ n }}
    {{ periods }}{% endif %}{% if same_days %}, contando los mismos días{% endif %}, los resultados son compatibles
    con {{ span }}.{# also: now, then #}
  peak: Su último pico fue de {{ middle }} ({{ round }}).
  year_ago: Hace un año era de {{ middle }}.
  level: Estas estimaciones excluyen el efecto del día de la semana y las fluctuaciones diarias.
  chance: >-
    Sin contar los altibajos propios de cada {{ period }}, la probabilidad de que el nivel sea mayor que antes
    ({{ round }}) es de {{ chance }}. Se habla de aumento o descenso a partir de un 95 % de certeza.
  fact: Cambio en {{ n }} {{ period if n is one else periods }}
  fact_year_ago: Hace un año
  key: En {{ n }} {{ period if n is one else periods }}
  season: "{{ first }}{% if second %}-{{ second }}{% endif %}"

forecast:
  topic: Pronóstico
  further: A {{ n }} {{ periods }} es de {{ quote }}.
  unforeseen: Ningún pronóstico puede prever una nueva cepa, una nueva medida o un cambio en quiénes se analizan.
  basis: >-
    El pronóstico prolonga el aumento o descenso reciente, lo atenúa y vuelve hacia el nivel habitual{% if season %}
    para la época del año{% endif %}.{% if not season %} No considera la estacionalidad.{% endif %}{% if daily %} La
    estimación excluye el efecto del día de la semana y las fluctuaciones diarias; la proporción de {{ tests }}
    positivas los incluye.{% endif %}
  table: El pronóstico para cada {{ period }}, y los resultados esperados
  observed: Proporción de positivos en {{ tested }} {{ tests }}, intervalo del 95 %
  ahead: A {{ n }} {{ period if n is one else periods }}
  fact: Pronóstico a {{ n }} {{ periods }}

unfinished:
  lead: >-
    {{ 'La última' if period is feminine else 'El último' }} {{ period }} está
    {{ 'incompleta' if period is feminine else 'incompleto' }}.
  text: >-
    Sus cifras cambiarán cuando lleguen los días que faltan. {% if compared %}Solo se compara con los mismos días de
    {{ periods }} anteriores.{% else %}Hasta entonces, no se afirma ningún aumento ni descenso.{% endif %}
  label: en curso
