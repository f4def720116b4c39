threshold:
  topic: Umbrales
  above: por encima
  below: por debajo
  plain:
    lead: Es {{ word }} que la {{ measure }} esté {{ side }} de {{ level }} ({{ chance }}).
    text: ""
  met:
    lead: "{% if action %}{{ action }}: el{% else %}El{% endif %} criterio «{{ side }} de {{ level }}» se cumple."
    text: >-
      La probabilidad de que la {{ measure }} esté {{ side }} de {{ level }} es de {{ chance }}, y el criterio exige
      un {{ certainty }}.
  not_met:
    lead: "{% if action %}{{ action }}: el{% else %}El{% endif %} criterio «{{ side }} de {{ level }}» no se cumple."
    text: La probabilidad de que la {{ measure }} esté {{ other_side }} de {{ level }} es de {{ other_chance }}.
  unclear:
    lead: >-
      {% if otherwise %}{{ otherwise }}: no{% else %}No{% endif %} se demuestra que la {{ measure }} esté {{ side }}
      de {{ level }}.
    text: >-
      La probabilidad de que esté {{ side }} es de {{ chance }}, y el criterio exige un
      {{ certainty }}.{# also: otherwise #}
  unknown: Estos resultados no permiten saber si la {{ measure }} está por encima o por debajo de {{ level }}.
  not_known: desconocida
  unfounded:
    few: Hay muy pocos resultados para concluir.
    none: No hubo positivos, pero harían falta más {{ tests }} para demostrar que está por debajo de {{ level }}.
    all: No hubo negativos, pero harían falta más {{ tests }} para demostrar que está por encima de {{ level }}.
  no_positives: Sin positivos, eso procede del supuesto inicial y no de los resultados.
  brief: >-
    Probabilidad de estar {{ side }} de {{ level }}: {{ chance }}{% if verdict %} (criterio {{ verdict }}){% endif %}.
  rule: "Criterio «{{ side }}»: {{ verdict }}"
  fact: Probabilidad de estar {{ side }} de {{ level }}
  key: Probabilidad de estar {{ side }} de {{ level }}
  key_needs: El criterio exige un {{ certainty }}
  figure: "Probabilidad de que la {{ measure }} esté {{ side }} de {{ level }}: {{ chance }}"
  dots_below: "{{ below }} por debajo"
  dots_above: "{{ above }} por encima"
  alt: >-
    {{ dots }} puntos en la escala de la {{ measure }}: {{ below }} por debajo de {{ level }} y {{ above }} por
    encima.
  note: Los 50 puntos son valores igual de probables, así que cada uno representa un 2 % de probabilidad.
  table: La probabilidad de que la {{ measure }} esté por debajo o por encima de cada umbral
