compare:
  topic: Comparación
  group: "{{ column if level | length < 3 or level.isdigit() else '' }} {{ level }}"
  higher: La {{ measure }} es mayor en {{ first }} que en {{ second }}.
  lower: La {{ measure }} es menor en {{ first }} que en {{ second }}.
  unclear: Los resultados no muestran una diferencia clara de {{ first }} frente a {{ second }}.
  counts: >-
    Las {{ tests }} positivas{% if trend %} de todas las rondas{% endif %} fueron {{ a }} en {{ first }} y {{ b }} en
    {{ second }}.
  size: >-
    La diferencia estimada es de {{ size }} (intervalo del {{ interval }}: {{ span }}). La probabilidad de que el
    valor sea mayor en {{ first }} es de {{ chance }}.
  fits: >-
    En {{ first }}, la diferencia podría ser {{ span }}; la probabilidad de que su valor sea el mayor es de
    {{ chance }}.
  ratio: >-
    El valor en {{ first }} es aproximadamente {{ middle }} veces el de {{ second }} (de {{ lower }} a {{ upper }}
    veces).
  span:
    up: "de {{ least }} a {{ high }} más{# also: low #}"
    down: "de {{ least }} a {{ low }} menos{# also: high #}"
    either: de {{ low }} menos a {{ high }} más
  missing:
    lead: No es posible comparar {{ first }} con {{ second }}.
    text: Uno de los dos grupos no tiene resultados aquí, o están reservados.
  adjusted: Esos recuentos son brutos; las estimaciones se ajustan por {{ columns }}.
  own_rows: >-
    Cada grupo se estima con sus propios resultados, con el mismo supuesto inicial y la misma prueba. Solo se afirma
    una diferencia si los recuentos brutos también la muestran (valor p inferior al 5 %).
  joint: >-
    Ambos grupos proceden de un mismo modelo. Se afirma una diferencia cuando su intervalo del {{ interval }} excluye
    el cero.
  figure: La estimación es de {{ a }} en {{ first }} y de {{ b }} en {{ second }}
  table: Los dos grupos
  fact: "{{ first }} frente a {{ second }}"
  key_higher: Mayor en {{ first }} que en {{ second }}
  key_lower: Menor en {{ first }} que en {{ second }}
