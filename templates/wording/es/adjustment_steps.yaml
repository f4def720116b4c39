ladder:
  topic: Ajuste
  heading: Efecto del ajuste por {{ columns }} en la estimación
  text: >-
    La proporción de {{ tests }} positivas fue de {{ raw }}. Tratadas como una muestra aleatoria
    simple{% if corrected %} y corregidas por los errores de la prueba{% endif %}, dan {{ simple }}.
    {% if adjusted %}Al estimar cada grupo y ponderarlo por su tamaño en la población se obtiene
    {{ final }}.{% else %}Al considerar las diferencias por {{ columns }} se obtiene {{ final }}.{% endif %}
  figure: >-
    Al {% if clustered %}considerar las diferencias{% else %}ajustar{% endif %} por {{ columns }}, la estimación
    {% if simple == final %}se mantiene cerca de {{ final }}{% else %}pasa de {{ simple }} a {{ final }}{% endif %}
  simple: Como muestra simple
  corrected: Corregida por errores de la prueba
  adjusted: Ajustada por {{ columns }}
  clustered: Con las diferencias por {{ columns }}
  fact: Antes de ajustar por {{ columns }}
  table: De los resultados brutos a la estimación final
