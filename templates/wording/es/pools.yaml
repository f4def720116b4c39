pools:
  topic: Muestras agrupadas
  heading: >-
    Se analizaron {{ individuals }} individuos en {{ pools }}
    {{ 'muestra agrupada' if pools is one else 'muestras agrupadas' }}
  text: >-
    Cada una contenía {% if largest %}de {{ smallest }} a {{ largest }}{% else %}{{ smallest }}{% endif %}. Una
    muestra agrupada positiva puede contener más de un infectado, y la estimación lo tiene en cuenta. También lo hace
    la tasa de máxima verosimilitud, que no está definida cuando todas son positivas. La tasa mínima de infección
    cuenta solo uno por muestra positiva, así que subestima cuando la infección es frecuente.{% if corrected %}
    Ninguna de las dos tasas convencionales está corregida por los errores de la prueba.{% endif %}
  figure: La estimación es de {{ middle }}, frente a una tasa mínima de infección de {{ minimum }}
  maximum_likelihood: Tasa de máxima verosimilitud
  minimum: Tasa mínima de infección
  table: Tres formas de expresar la tasa de infección
