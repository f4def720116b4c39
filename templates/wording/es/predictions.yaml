prediction:
  topic: En {{ batch }}
  batch: >-
    {% if n == 1 %}la próxima{% else %}las próximas {{ n }}{% endif %}
    {% if pool_size %}{{ 'muestra agrupada' if n is one else 'muestras agrupadas' }} de
    {{ pool_size }}{% else %}{{ 'prueba' if n is one else 'pruebas' }}{% endif %}
  many:
    lead: Cabe esperar alrededor de {{ mean }} {{ 'positivo' if mean is one else 'positivos' }} en {{ batch }}.
    text: ""
  few:
    lead: Cabe esperar pocos positivos, o ninguno, en {{ batch }}.
    text: La probabilidad de que haya al menos uno es de {{ chance }}.
  at_most:
    lead: >-
      {% if upper == 0 %}No se esperan positivos{% else %}Cabe esperar de 0 a {{ upper }} positivos{% endif %} en
      {{ batch }}.
    text: ""
  at_least:
    lead: Cabe esperar al menos {{ lower }} {{ 'positivo' if lower is one else 'positivos' }} en {{ batch }}.
    text: ""
  single:
    lead: La probabilidad de que {{ batch }} sea positiva es de {{ chance }}.
    text: ""
  surprise:
    lowhigh: >-
      Sorprendería que {% if lower == 1 %}no hubiera ninguno, o que hubiera{% else %}hubiera menos de {{ lower }}
      o{% endif %} más de {{ upper }}.
    low: Sorprendería que {% if lower == 1 %}no hubiera ninguno{% else %}hubiera menos de {{ lower }}{% endif %}.
    high: Sorprendería que hubiera {% if upper == 0 %}siquiera uno{% else %}más de {{ upper }}{% endif %}.
  why: >-
    El intervalo considera tanto el azar como la incertidumbre sobre la {{ measure }}{% if trend %}, que puede variar
    antes de la próxima ronda{% endif %}.{% if corrected %} Cuenta los resultados positivos, verdaderos o
    falsos.{% endif %}
  axis: Positivos en {{ batch }}
  figure: >-
    Lo más probable es que haya {% if lower == upper %}{{ lower }}{% else %}entre {{ lower }} y {{ upper }}{% endif %}
    {{ 'positivo' if upper is one else 'positivos' }} en {{ batch }}
  alt: >-
    Las barras muestran la probabilidad de cada número de positivos. Cabe esperar alrededor de {{ mean }}, y el
    intervalo del {{ interval }} va de {{ lower }} a {{ upper }}.
  table: Positivos esperados
  key: Positivos esperados en {{ batch }}
  key_any: Probabilidad de un positivo en {{ batch }}

bars:
  note: Cada barra abarca {{ step }} valores.
  table: La probabilidad de cada número
