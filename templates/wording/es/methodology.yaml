method:
  topic: Método
  heading: Método
  step:
    prior: Sea θ la {{ measure }}. El supuesto inicial (distribución a priori) es
    prior_first: Sea θ la {{ measure }}. El supuesto inicial (distribución a priori), en la primera ronda, es
    pools: Una muestra agrupada de m individuos contiene algún caso con probabilidad
    test: Con sensibilidad Se y especificidad Sp, la probabilidad de un resultado positivo es
    counts: El número de positivos sigue una distribución binomial
    rows: En cada fila de datos, el número de positivos sigue una distribución binomial
    structure: >-
      La fila i tiene su propio θ, construido en la escala logit; la distribución a priori se aplica a su promedio
      poblacional
    trend: >-
      La deriva w tiene una pendiente v que se atenúa, y vuelve hacia cero. W es un movimiento browniano. El tiempo se
      mide en semanas, o en lapsos habituales entre rondas si son más largos
    recent: >-
      Desde cuatro pasos antes de la última ronda hay más deriva del mismo tipo, con escala ρ, para que ningún periodo
      de calma descarte un cambio. m son los positivos de un paso justo anterior, o los negativos si son menos
    season: La estacionalidad se repite cada año, donde y es la fecha en años
    weekday: Cada día de la semana tiene un efecto, de promedio cero en el total de pruebas. La estimación los excluye
    round: Cada ronda se aparta del nivel por un efecto propio
    jump: >-
      Las rondas anteriores no permitían predecir la última, así que el nivel puede dar ahí un salto de cualquier
      tamaño
    unfinished: Los días transcurridos de la última ronda pueden diferir de la ronda completa
    effects: >-
      Cada columna c añade un efecto para la categoría de la fila, con una dispersión estimada a partir de los datos
    clusters: >-
      Cada columna de conglomerados k añade un efecto para el conglomerado de la fila. Su dispersión se estima a
      partir de los datos, y puede ser grande
    cells: Cada celda j de la tabla de población puede apartarse de la suma de los efectos de sus columnas
    cluster_size: >-
      Los conglomerados grandes pueden diferir de los pequeños. Aquí n es el tamaño de un conglomerado, y el promedio
      cuenta individuos, no conglomerados
    head_count: >-
      El número de casos suma a lo que muestran los resultados de los analizados un recuento binomial, con
      probabilidad θ, para el resto.
    exact: Por el teorema de Bayes, la distribución actualizada (a posteriori) es exactamente
    integrated: >-
      La distribución actualizada (a posteriori) no tiene una fórmula simple. Se obtiene por integración numérica, sin
      muestreo aleatorio.
    sampled: >-
      La distribución actualizada (a posteriori) no tiene una fórmula simple. Se obtiene por Monte Carlo hamiltoniano,
      con una semilla fija.
    further: El número K de positivos en n pruebas más es binomial, promediado sobre la distribución a posteriori
  paper:
    heading: Para un artículo
    model: >-
      Estimamos la {{ measure }} con un modelo binomial bayesiano{% if pooled %} para muestras agrupadas{% endif %} y
      una distribución a priori {{ prior }}.
    beta: "{{ '' if weight is none else weight }} Beta({{ alpha }}; {{ beta }})"
    perfect: Se supuso que la prueba era perfecta.
    test: "Se modelaron los errores de la prueba (sensibilidad: {{ sensitivity }}; especificidad: {{ specificity }})."
    steady: Las {{ rounds }} rondas se combinaron como muestras de una misma tasa constante.
    separate: Cada una de las {{ rounds }} rondas se analizó por separado, y presentamos la última.
    trend: >-
      A lo largo de {{ rounds }} rondas, el logit siguió un proceso autorregresivo estacionario de orden 2 en tiempo
      continuo, que conserva en cada paso el 70 % de su pendiente y el 92 % de su distancia a la media, con una
      distribución a priori exponencial para su escala.
    recent: Su escala podía aumentar en los últimos cuatro pasos.
    season: >-
      La estacionalidad se describió con hasta tres armónicos anuales, con distribuciones a priori de contracción.
    weekday: Cada día de la semana tuvo un efecto aleatorio normal, y presentamos el nivel sin efectos diarios.
    round: Cada ronda tuvo su propio efecto aleatorio normal.
    jump: La última ronda superó su intervalo de predicción del 99,9 %, por lo que se admitió ahí un cambio de nivel.
    unfinished: La última ronda estaba incompleta, y tuvo un efecto adicional por los días que le faltaban.
    clusters: >-
      Incluimos efectos aleatorios normales por {{ columns }}, con distribuciones a priori semi-t de Student(4; 1)
      para sus desviaciones estándar.
    cells: >-
      Cada combinación de {{ columns }} tuvo su propio efecto aleatorio normal, con una distribución a priori
      seminormal para su desviación estándar.
    cluster_size: >-
      El logit dependió linealmente del logaritmo del tamaño de cada {{ columns }}, y ponderamos los tamaños por su
      número de individuos.
    adjust_for: >-
      Usamos regresión multinivel por {{ columns }}, con distribuciones a priori seminormales(1) para las desviaciones
      estándar de los efectos, y posestratificamos según la tabla de población.
    exact: La distribución a posteriori se obtuvo de forma analítica.
    integrated: La distribución a posteriori se obtuvo por integración numérica determinista.
    sampled: >-
      La distribución a posteriori se muestreó por Monte Carlo hamiltoniano ({{ draws }} extracciones; tamaño muestral
      efectivo: {{ effective }}; R-hat: {{ r_hat }}; transiciones divergentes: {{ divergences }}).
    result: >-
      La {% if pooled %}mediana{% else %}media{% endif %} a posteriori fue de {{ middle }} (intervalo de credibilidad
      del {{ interval }} de colas iguales: {{ lower }} a {{ upper }}).
    software: El análisis se realizó con Prevalens {{ version }}.
  made: "Prevalens {{ version }}. Huella de los datos de entrada: {{ fingerprint }}."

formula:
  comma: ";"
  positive: positivos
  tested: analizados
  results: resultados

glossary:
  heading: Glosario
  measure:
    lead: "{{ Measure }}."
    text: >-
      {% if random %}La proporción de la población que tiene lo que busca la prueba.{% else %}La proporción de
      afectados entre individuos semejantes a los analizados.{% endif %}
  prior:
    lead: Supuesto inicial (distribución a priori).
    text: >-
      Lo que se creía antes de estos resultados. Su peso es el número de pruebas que aportarían la misma información.
  posterior:
    lead: Distribución a posteriori.
    text: >-
      El supuesto inicial actualizado con los resultados. De ella salen todas las estimaciones y probabilidades de
      este informe.
  interval:
    lead: Intervalo de credibilidad del {{ interval }}.
    text: >-
      Tiene un {{ interval }} de probabilidad de contener el valor real, que es tan probable que quede por debajo como
      por encima.
  shortest:
    lead: Intervalo más corto (intervalo de máxima densidad).
    text: >-
      El intervalo más estrecho con la misma probabilidad. Difiere sobre todo cuando el valor está cerca del 0 % o del
      100 %.
  accuracy:
    lead: Sensibilidad y especificidad.
    text: Las proporciones de casos verdaderos, y de los demás, que una prueba clasifica bien.
  pooling:
    lead: Agrupamiento parcial.
    text: >-
      Estimar los grupos a la vez, de modo que cada uno se apoye en los demás en la medida en que los datos los
      muestren parecidos.

rows:
  all_used: "Filas de datos leídas y usadas: {{ read }}."
  table: Qué se hizo con cada fila de datos
  read: Leídas
  used: Usadas
  filtered: Excluidas por un filtro
  ignored: Ignoradas, sin resultado utilizable
  repeats: Pruebas repetidas de una persona
  totals: Filas de totales
