counts:
  some: >-
    {% if latest %}De{% else %}En total, de{% endif %} {{ tested }} {{ tests }}, {{ positive }}
    {{ 'fue positiva' if positive is one else 'fueron positivas' }} ({{ raw }}).
  none: Ninguna de las {{ tested }} {{ tests }} fue positiva.
  all: Las {{ tested }} {{ tests }} fueron positivas.
  one: >-
    La única {% if pooled %}muestra agrupada{% else %}prueba{% endif %} fue
    {% if positive == 1 %}positiva{% else %}negativa{% endif %}.
  untested: No se hicieron pruebas.
  in_round: >-
    En {{ 'la última' if period is feminine else 'el último' }} {{ period }}{% if stale %} con resultados{% endif %}
    ({{ round }}), {{ sentence[:1] | lower }}{{ sentence[1:] }}

estimate:
  topic: Estimación
  lead:
    prevalence: >-
      La prevalencia{% if condition %} de {{ condition }}{% endif %}{% if who %} en {{ who }}{% endif %} es de
      alrededor de {{ middle }}{% if one_in %} (1 de cada {{ one_in }}){% endif %}.{# also: per #}
    underlying: La tasa subyacente es de alrededor de {{ middle }}{% if one_in %} (1 de cada {{ one_in }}){% endif %}.
    positivity: >-
      La positividad entre los analizados es de alrededor de {{ middle }}{% if corrected %}, corregida por los errores
      de la prueba{% endif %}.
    adjusted_positivity: Ponderada a la población por {{ columns }}, la positividad es de alrededor de {{ middle }}.
    combined: Si en realidad nada cambió, la {{ measure }} es de alrededor de {{ middle }}.
  range: Hay un {{ interval }} de probabilidad de que el valor real esté entre {{ lower }} y {{ upper }}.
  not_community: Esto no indica la frecuencia entre los no analizados.
  still_not_community: Aun así, puede no reflejar la frecuencia entre los no analizados.
  upper_limit: "Eso no descarta su presencia: la {{ measure }} podría ser de {{ middle }}."
  none_found: >-
    Eso no descarta su presencia: la {{ measure }} podría llegar a cerca de {{ upper }}. Con el supuesto inicial, la
    estimación es de {{ middle }}.
  prior_only:
    lead: El supuesto inicial sitúa la {{ measure }} en torno a {{ middle }}.
    text: >-
      Con ese supuesto, hay un {{ interval }} de probabilidad de que el valor real esté entre {{ lower }} y
      {{ upper }}.
  lower_limit:
    lead: La {{ measure }} es de {{ middle }}.
    text: >-
      La probabilidad de que así sea es de {{ chance }}, dado el supuesto inicial. Los datos no fijan un límite
      superior, así que no hay estimación puntual.
  scope:
    steady: >-
      La cifra combina {{ 'todas las' if period is feminine else 'todos los' }} {{ periods }}, suponiendo que nada
      cambió entretanto.
    separate: La cifra refleja solo {{ 'la última' if period is feminine else 'el último' }} {{ period }}.
    trend: >-
      La cifra refleja {{ 'la última' if period is feminine else 'el último' }} {{ period }}, con un suavizado que se
      apoya en {{ 'las' if period is feminine else 'los' }} anteriores.
    corrected: La estimación está corregida por los errores de la prueba.
    head_count: >-
      Es la proporción entre estos {{ population }} individuos, así que cuantos más se analizan, menor es la
      incertidumbre. Las cifras por ronda y por grupo son de la tasa subyacente, aplicable a otros semejantes.
    median: La cifra citada es la mediana, porque las muestras agrupadas dejan una larga cola superior.
  key: "{{ Measure }}"
  key_combined: Todas las rondas combinadas, si nada cambió
  key_latest: "{{ Measure }}, solo {{ 'la última' if period is feminine else 'el último' }} {{ period }}"
  key_prior: Supuesto inicial, sin pruebas
  key_range: "Intervalo del {{ interval }}: {{ range }}"
  fact_counts: "{{ tests | capitalize }} positivas"
  fact_latest: >-
    {{ tests | capitalize }} positivas en {{ 'la última' if period is feminine else 'el último' }} {{ period }}
  figure: Lo más probable es que la {{ measure }} esté entre {{ lower }} y {{ upper }}
  figure_lower_limit: La {{ measure }} es de {{ middle }}, y podría ser mucho mayor
  figure_upper_limit: Sin positivos, la {{ measure }} podría ser de {{ middle }}
  curve: "Estimación: {{ middle }}"
  alt: Curva de la probabilidad de cada valor de la {{ measure }}. La estimación es de {{ quote }}.
  note: >-
    Cuanto más alta es la curva, más probable es el valor. La zona sombreada contiene el {{ interval }} de la
    probabilidad.
  table: "{{ Measure }}, antes y después de los resultados"
