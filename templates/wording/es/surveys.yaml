survey:
  topic: Diseño muestral
  worth: >-
    Considerando el diseño, las {{ tested }} pruebas equivalen a unas {{ worth }} de una muestra aleatoria simple.
  check: Solo según el diseño, la proporción de positivos es de {{ share }}.
  drawn: >-
    {% if clusters %}La muestra tiene {{ clusters }}
    {{ 'conglomerado' if clusters is one else 'conglomerados' }}{% else %}Se supone que cada individuo se seleccionó
    por separado{% endif %}{% if strata %}, en {{ strata }}
    {{ 'estrato' if strata is one else 'estratos' }}{% endif %}.
  reweighted: Al ponderar, la proporción de positivos pasa de {{ raw }} a {{ share }}.
  assumed: >-
    {% if names %}En {{ names }}, los{% else %}Los{% endif %} resultados no muestran cuánto difieren los
    conglomerados, así que el intervalo supone una correlación intraconglomerado de hasta {{ correlation }}.
  lonely: >-
    {{ names }} {{ 'tiene' if n is one else 'tienen' }} un solo {% if of %}conglomerado{% else %}individuo{% endif %},
    que se compara con la media general. Eso tiende a ampliar el intervalo.
  uneven: >-
    Los pesos son muy desiguales, lo que por sí solo puede dividir por {{ times }} la información que aportan las
    pruebas.
  as_r: >-
    Las cifras de esta tabla son las del paquete survey de R: linealización de Taylor, con el intervalo de Korn y
    Graubard. No consideran ningún supuesto inicial ni los errores de la prueba.
  effective: >-
    La estimación y el intervalo del resto del informe proceden de los recuentos efectivos, así que el intervalo
    difiere un poco.
  modelled: La estimación y el intervalo del resto del informe proceden del modelo, así que pueden diferir.
  table: Cifras basadas en el diseño
  unweighted: Proporción sin ponderar
  share: Proporción ponderada
  interval: Intervalo de confianza del {{ interval }}
  error: Error estándar
  design_effect: Efecto de diseño
  df: Grados de libertad
  design: el diseño muestral
  compared: >-
    Cada grupo se estima con sus propios resultados según el diseño, y la diferencia considera los conglomerados que
    comparten. Solo se afirma una diferencia si los recuentos efectivos también la muestran (valor p inferior al 5 %).
  predict_one: >-
    Eso vale para pruebas repartidas entre muchos conglomerados. En uno solo nuevo, cabe esperar de {{ lower }} a
    {{ upper }}.
  decide_one: >-
    Eso vale para pruebas repartidas entre muchos conglomerados. Si todas proceden de uno solo nuevo, el riesgo de
    escasez es de {{ risk }}, y habría que contar con {{ needed }}.

by:
  apart: La {{ measure }} difiere según {{ column }}.
  overlap: >-
    Los intervalos de las estimaciones por {{ column }}{% if unranked %} que se pueden clasificar{% endif %} se
    superponen.
  few: Hay muy pocas estimaciones por {{ column }} para clasificarlas.
  spread: >-
    Las estimaciones van de {{ lowest }} en {{ bottom }} a {{ highest }} en {{ top }}{% if unranked %}, sin contar
    {{ unranked }} que no se {{ 'puede' if unranked is one else 'pueden' }} clasificar{% endif %}.
  own_rows: Cada fila se basa solo en sus propios resultados.
  both: >-
    La proporción ponderada y su intervalo de confianza se basan en el diseño. La estimación y su intervalo consideran
    además {% if corrected %}los errores de la prueba{% else %}el supuesto inicial{% endif %}.
  standard: "Estimaciones imprecisas, según las normas para proporciones del NCHS de los Estados Unidos: {{ names }}."
  grey: Las estimaciones imprecisas van en gris.
  withheld: Una fila cuyo recuento se da como rango no tiene estimación.
  table: Resultados por {{ column }}{% if latest %}, en la última ronda{% elif together %}, en el conjunto de {{ periods }}{% endif %}
  flag: imprecisa
  imprecise:
    few_tests: muy pocas pruebas
    wide: intervalo amplio
    all_alike: resultados todos iguales
    few_clusters: muy pocos conglomerados

official:
  name:
    estimate: Proporción de positivos
    weighted: Proporción ponderada de positivos
    cluster_mean: Media de los conglomerados
    standardised_mean: Media estandarizada de los conglomerados
    positives: Número de positivos
  figure: "{{ name }}: {{ value }}{% if cut_off != '' %}, frente a un punto de corte de {{ cut_off }}{% endif %}."
  brief: "{% if cut_off != '' %}Positivos: {{ value }}, punto de corte: {{ cut_off }}{% else %}{{ value }}{% endif %}"
  lead: >-
    {% if action %}{{ action }}: el{% else %}El{% endif %} criterio del programa «{{ side }} de {{ level }}»
    {% if not met %}no {% endif %}se cumple.
  chance: "Probabilidad de que la {{ measure }} esté {{ side }} de {{ level }}: {{ chance }}."
  short_of: "La conclusión tiene poco margen: eso no llega al {{ certainty }}."
  open: >-
    La conclusión tiene poco margen: los resultados no la resuelven en ningún sentido con un {{ certainty }} de
    certeza.
  contrary: "Ambos discrepan: con un {{ certainty }} de certeza, los resultados indican lo contrario."
  unknown: >-
    La cifra propia del programa no se puede dar con estos resultados, así que el veredicto sigue a la probabilidad.
  key: "Criterio del programa: {{ verdict }}"

plan:
  topic: Plan de encuesta
  options: >-
    {{ clusters }} conglomerados de {{ size }}{% if other %}, o bien {{ other }} de {{ other_size }},{% endif %}
  reached:
    lead: Encueste {{ options }} para {{ aim }}.
    text: La probabilidad de que baste es de alrededor de {{ chance }} o más.
  unreached:
    lead: Es probable que ni {{ most }} conglomerados basten para {{ aim }}.
    text: >-
      Con tantos, la probabilidad es de {{ best }}, inferior al {{ chance }} solicitado. Elija un objetivo menos
      exigente.
  textbook: >-
    La fórmula clásica da {{ clusters }} conglomerados de {{ size }}, con los que la probabilidad es de {{ chance }}.
  inputs: >-
    El plan es para una nueva encuesta en la que la {{ measure }} es {% if is_fitted %}tan incierta como ahora, en
    torno a{% else %}de{% endif %} {{ expected }} y la correlación intraconglomerado es de
    {{ correlation }}{% if is_measured %}, como en estos resultados{% endif %}. {% if non_response %}Prevé que no
    participe el {{ non_response }} de los invitados.{% endif %}
  how: >-
    Cada probabilidad procede de encuestas simuladas con pesos iguales, cada una juzgada por sus propios resultados.
    La fórmula clásica supone conocido el efecto de diseño y perfecta la prueba.
  floor: >-
    Menos de {{ fewest }} conglomerados dicen muy poco sobre cuánto difieren entre sí, así que ningún plan tiene
    menos.
  table: Conglomerados necesarios, según su tamaño
  column:
    size: Tamaño del conglomerado
    clusters: Conglomerados
    invited: Invitados
    chance: Probabilidad de éxito
    textbook_clusters: Conglomerados (fórmula clásica)
    textbook_invited: Invitados (fórmula clásica)
    textbook_chance: Probabilidad (fórmula clásica)
  over: más de {{ most }}
  key: Conglomerados de {{ size }}
  curve: Conglomerados de {{ size }}
  figure: Hacen falta {{ options }} para {{ aim }}
  alt: La probabilidad de éxito sube con el número de conglomerados, y alcanza {{ chance }} con los previstos.
  fact_expected: "{{ Measure }} prevista"
  fact_correlation: Correlación intraconglomerado
  fact_non_response: Falta de respuesta prevista
  cell: "{{ clusters }} conglomerados de {{ size }}"
  cell_unreached: Inalcanzable
  areas_reached: "Se prevé una nueva encuesta en {{ names }}: la tabla da el número de conglomerados."
  areas_unreached: Ninguna encuesta de tamaño viable lograría el objetivo en {{ names }}.

column:
  official: Cifra del programa

assume:
  design:
    lead: Se supone que el diseño muestral es el declarado.
    text: >-
      Con conglomerados de nivel superior, o con pesos que ignoren la falta de respuesta, los intervalos serían
      demasiado estrechos.

method:
  step:
    effective: >-
      La proporción ponderada w de la encuesta y su varianza v según el diseño dan sus recuentos efectivos: el tamaño
      n de una muestra aleatoria simple igual de precisa, y sus k positivos. Estos sustituyen a los resultados
    each_cluster: La estimación de cada conglomerado procede de un modelo aparte, basado en los recuentos reales.
  paper:
    survey: >-
      La encuesta se resumió en su tamaño muestral efectivo y su número efectivo de positivos (Korn y Graubard, 1998),
      a partir de una varianza por linealización de Taylor{% if weights %} con pesos
      muestrales{% endif %}{% if strata %}, estratificada por {{ strata }}{% endif %}{% if cluster %}, con
      «{{ cluster }}» como unidad primaria de muestreo{% endif %}{% if cells %}, tras posestratificar por
      {{ cells }}{% endif %}.
