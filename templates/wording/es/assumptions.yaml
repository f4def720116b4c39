assume:
  outcome: >-
    {% if failed %}No: {{ 'falló' if failed is one else 'fallaron' }} {{ failed }}
    {{ 'comprobación' if failed is one else 'comprobaciones' }}.{% else %}Se superaron todas las comprobaciones, pero
    algunos supuestos no se pueden verificar.{% endif %}
  heading: Lo que ninguna comprobación puede verificar
  brief: Supuestos
  prior: Supuesto inicial.
  typical:
    lead: Se supone que los individuos analizados son representativos.
    text: Si los más propensos a dar positivo también se analizaron más, el valor real es menor.
  census:
    lead: Se supone que cada uno de los {{ population }} individuos se analizó una vez.
    text: Si algunos se analizaron dos veces, otros quedaron fuera.
  random:
    lead: Se supone que la muestra fue realmente aleatoria.
    text: Si los seleccionados que no se analizaron difieren del resto, el valor real podría ser mayor o menor.
  routine:
    lead: Son pruebas de rutina, no una muestra aleatoria.
    text: >-
      Proceden sobre todo de quienes tenían un motivo para hacérselas, así que la positividad probablemente sobrestima
      la frecuencia real y varía con la estrategia de pruebas.
  volunteers:
    lead: Las personas analizadas se presentaron voluntariamente.
    text: >-
      Quien espera dar positivo tiende más a presentarse, así que la positividad probablemente sobrestima la
      frecuencia en el resto.
  symptomatic:
    lead: Los individuos analizados tenían síntomas.
    text: Dan positivo mucho más a menudo que los demás, así que la positividad sobrestima la frecuencia en el resto.
  adjusted: El ajuste solo corrige por {{ columns }}.
  test_perfect:
    lead: La cifra no está corregida por los errores de la prueba.
    text: Con falsos negativos, el valor real sería mayor; con falsos positivos, menor.
  test_corrected:
    lead: Se supone que la prueba rinde aquí según lo declarado.
    text: La exactitud medida en muestras inequívocas puede ser mayor que sobre el terreno.
  pending:
    lead: Se supone que las próximas pruebas serán como las anteriores.
    text: Si cambia a quién se analiza, o si la tasa está variando, la demanda puede ser otra.
  pools:
    lead: Se supone que las muestras se agrupan al azar.
    text: Además, la prueba debe detectar un caso igual de bien en un grupo grande que en uno pequeño.
  trend:
    lead: Se supone que el cambio es gradual.
    text: >-
      La cifra suavizada puede tardar en reflejar un giro brusco, y un cambio en quiénes se analizan parece un cambio
      en la {{ measure }}.
  clusters:
    lead: Se supone que los resultados son independientes dentro de cada conglomerado.
    text: Con vínculos más cercanos, como los hogares, los intervalos serían demasiado estrechos.
  independent:
    lead: Se supone que los resultados son independientes.
    text: Si vienen en conglomerados, como hogares o corrales, los intervalos son demasiado estrechos.
