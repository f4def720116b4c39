check:
  topic: Supuestos
  heading: "¿Se cumplen los supuestos?"
  table: Las comprobaciones que permiten los resultados
  passed: Superada
  failed: No superada
  close_call:
    short: Por poco
  data_informative:
    question: "¿Son informativos los resultados?"
    passed: >-
      Hay suficientes para {% if side %}fijar un límite
      {% if side == 'upper' %}superior{% else %}inferior{% endif %}{% else %}acotar la estimación por ambos
      lados{% endif %}.
    cure: "{% if tested %}Agrupe menos muestras.{% else %}Haga más pruebas.{% endif %}"
    short: >-
      {% if tested %}Muestras agrupadas saturadas{% elif few %}Información insuficiente{% else %}Sin
      pruebas{% endif %}
    few:
      lead: Hay muy pocos resultados para que sean fiables.
      text: >-
        {% if tested == 0 %}{{ 'La última' if period is feminine else 'El último' }} {{ period }} no tiene
        pruebas{% else %}{% if latest %}{{ 'La última' if period is feminine else 'El último' }} {{ period }}
        tiene{% else %}Estas cifras se basan en{% endif %} solo {{ tested }}
        {{ 'resultado' if tested is one else tests }}{% endif %}, y se necesitan {{ least }} individuos para concluir.
    outweighed:
      lead: Unos pocos resultados llevan casi todo el peso, así que estas cifras no son fiables.
      text: >-
        Tras ponderar, {{ tested }} {{ tests }} valen menos que los {{ least }} individuos necesarios para concluir.
        Revise los pesos más altos.
    no_tests:
      lead: Estas cifras no se basan en ninguna prueba.
      text: >-
        {% if earlier %}{{ 'La última' if period is feminine else 'El último' }} {{ period }} no tiene ninguna, así
        que solo{% else %}Solo{% endif %} describen el supuesto inicial.
    saturated:
      lead: >-
        {% if all %}Todas{% else %}Casi todas{% endif %} las muestras agrupadas fueron positivas, así que solo se
        puede dar un límite inferior.
      text: >-
        Positivas: {{ positive }} de {{ tested }}. Con grupos tan grandes no se distingue una tasa alta de una muy
        alta; agrupe menos muestras.
  test_fits_data:
    question: "¿Son compatibles los resultados con la exactitud de la prueba?"
    passed: Una prueba así puede dar ese número de positivos.
    cure: Revise la sensibilidad y la especificidad, y que sean aplicables a estas muestras.
    short: Resultados incompatibles con la prueba
    too_few:
      lead: "Hay muy pocos positivos para la especificidad declarada: no confíe en la cifra corregida."
      text: >-
        Solo los falsos positivos ya deberían ser alrededor de {{ expected }}. Probablemente la prueba es más
        específica de lo declarado, y la estimación, demasiado baja.
    too_many:
      lead: "Hay demasiados positivos para la sensibilidad declarada: no confíe en la cifra corregida."
      text: >-
        Aunque todos fueran casos verdaderos, esta prueba debería detectar menos. Probablemente es más sensible de lo
        declarado.
  unfinished:
    short: >-
      {{ 'La última' if period is feminine else 'El último' }} {{ period }} está
      {{ 'incompleta' if period is feminine else 'incompleto' }}
  rounds_agree:
    question: "¿Concuerdan {{ 'las' if period is feminine else 'los' }} {{ periods }}?"
    passed: No difieren más de lo que explica el azar.
    cure: Este informe usa solo la última ronda. Un análisis de tendencia seguiría el cambio.
    short: Rondas discordantes
    lead: >-
      {{ 'Las' if period is feminine else 'Los' }} {% if two %}dos {% endif %}{{ periods }} no concuerdan: no cite una
      cifra combinada.
    text: >-
      {{ counts }} Este informe usa solo los últimos resultados, que dan {{ latest }}{% if alone %} con el supuesto
      inicial y {{ alone }} sin él{% endif %}. {{ together }}
    figure: La última ronda por sí sola da {{ middle }}, a diferencia de las rondas combinadas
    fell: Los positivos bajaron de {{ first }} a {{ second }}.
    rose: Los positivos subieron de {{ first }} a {{ second }}.
    ranged: Los positivos oscilaron entre {{ lowest }} y {{ highest }}.
  prior_fits_data:
    question: "¿Son compatibles los resultados con el supuesto inicial?"
    passed: >-
      {% if vague %}Es demasiado vago para contradecir ningún resultado.{% else %}No son sorprendentes con ese
      supuesto.{% endif %}
    cure: Revise ambos. Si el supuesto era demasiado firme, dele menos peso o mézclelo con uno uniforme.
    short: Los resultados contradicen el supuesto inicial
    compromise:
      lead: Los resultados contradicen el supuesto inicial, así que la estimación puede ser engañosa.
      text: >-
        El supuesto era de {{ prior }}. {% if alone %}Los resultados por sí solos dan {{ alone }}, y
        la{% else %}La{% endif %} estimación es un término medio que quizá no se ajuste a ninguno.
    outweighed:
      lead: "Los resultados contradicen el supuesto inicial: revise ambos."
      text: El supuesto era de {{ prior }}. Los resultados por sí solos dan {{ alone }}, y la estimación los sigue.
  rows_agree:
    question: "¿Concuerdan las filas de datos?"
    passed: No varían más de lo que admite el modelo.
    cure: Considere aquello en lo que difieren, o informe de cada grupo por separado.
    short: Las filas varían más de lo que admite el modelo
    rows:
      lead: >-
        Los resultados varían más de lo que admite el modelo, así que los intervalos probablemente son demasiado
        estrechos.
      text: >-
        {% if column %}Parecen diferir por {{ column }}. El análisis debería tenerlo en cuenta.{% else %}Los agrupa
        algo que el modelo no incluye.{% endif %}
    trends:
      lead: Los grupos no evolucionan a la par, así que una tendencia común puede ser engañosa.
      text: Cada {{ column or 'grupo' }} necesita su propio informe.
  sampler:
    question: "¿Es el cálculo suficientemente preciso?"
    passed: La simulación convergió, con suficientes extracciones independientes.
    cure: Se muestran menos decimales. Ayudaría un modelo más simple, o datos más firmes sobre la prueba.
    short: Cálculo menos preciso de lo previsto
    lead: El cálculo es menos preciso de lo previsto.
    text: >-
      {% if untried %}No convergió con otro supuesto inicial ({{ untried }}), que se omite.{% else %}Equivale a unas
      {{ draws }} extracciones independientes.{% endif %} Extreme la cautela con las conclusiones de poco margen.
