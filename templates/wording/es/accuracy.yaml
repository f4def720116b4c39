accuracy:
  topic: Exactitud de la prueba
  correction: >-
    Al considerar los errores de la prueba, la estimación {% if uncorrected == middle %}se mantiene cerca de
    {{ middle }}{% else %}pasa de {{ uncorrected }} a {{ middle }}{% endif %}.
  corrected: Las cifras consideran los errores de la prueba.
  meaning: >-
    Con esta tasa, la probabilidad de que un resultado sea correcto es de {{ right_if_positive }} si es positivo y de
    {{ right_if_negative }} si es negativo.
  all_false:
    lead: >-
      {% if seen == 1 %}El único positivo podría ser falso{% else %}Todos los positivos podrían ser falsos{% endif %}.
    text: >-
      Aun sin casos verdaderos, esta prueba daría en promedio alrededor de {{ usual }}, y bien podría dar {{ seen }},
      como aquí.
  learnt: >-
    Los resultados también informan sobre la prueba: por ejemplo, no puede dar muchas más falsas alarmas que positivos
    hubo.
  figure: >-
    De cada mil analizados, alrededor de {{ positives }} {{ 'daría' if positives is one else 'darían' }} positivo,
    {% if false_positives == 0 %}sin falsos positivos{% else %}{{ false_positives }} por error{% endif %}
  alt: >-
    De cada mil, verdaderos positivos: {{ true_positives }}; falsos positivos: {{ false_positives }}; falsos
    negativos: {{ false_negatives }}; verdaderos negativos: {{ true_negatives }}.
  note: Cada símbolo es un individuo, analizado por separado.
  people:
    true_positives: "{{ n }} {{ 'verdadero positivo' if n is one else 'verdaderos positivos' }}"
    false_positives: "{{ n }} {{ 'falso positivo' if n is one else 'falsos positivos' }}"
    false_negatives: "{{ n }} {{ 'falso negativo' if n is one else 'falsos negativos' }}"
    true_negatives: "{{ n }} {{ 'verdadero negativo' if n is one else 'verdaderos negativos' }}"
  people_table: Resultados esperados en mil pruebas
  infected: Caso verdadero
  uninfected: No es caso
  sensitivity: Sensibilidad (casos verdaderos que dan positivo)
  specificity: Especificidad (los demás que dan negativo)
  fixed: valor tomado como exacto
  table: Exactitud de la prueba, con intervalos del {{ interval }}
  fact: Valor predictivo positivo
