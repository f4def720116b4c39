freedom:
  topic: Ausencia de infección
  met:
    lead: La muestra cumple la norma de ausencia de infección, con una prevalencia de diseño de {{ level }}.
    text: >-
      Con esa prevalencia, habría detectado la infección con una probabilidad de {{ detection }}; el objetivo es del
      {{ confidence }}.
  more:
    lead: >-
      Analice {{ more }}
      {% if herds %}{{ more_herds }}{% else %}{{ 'individuo' if more is one else 'individuos' }}{% endif %}{% if tested != 0 %}
      más, hasta un total de {{ total }},{% endif %} antes de declarar la ausencia de infección con una prevalencia de
      diseño de {{ level }}.
    text: >-
      {% if tested != 0 %}Con esa prevalencia, la probabilidad de haberla detectado ya es de {{ detection }}; el
      objetivo es del {{ confidence }}.{% else %}Así habrá un {{ confidence }} de probabilidad de detectar la
      infección si tiene esa prevalencia.{% endif %} Todos los resultados deben ser negativos.
  never:
    lead: >-
      Ni analizando una vez la totalidad de {{ herds or 'individuos' }} se puede demostrar la ausencia de infección
      con una prevalencia de diseño de {{ level }}.
    text: >-
      La probabilidad de detectar la infección a ese nivel es hasta ahora de {{ detection }}, y como máximo de
      {{ best }}; el objetivo es del {{ confidence }}. Hace falta {% if herds %}analizar más en cada unidad, o
      {% endif %}una prueba más sensible.
  positives:
    lead: No se puede declarar la ausencia de infección.
    text: Hubo al menos un resultado positivo. Si la confirmación demuestra que era falso, regístrelo como negativo.
  how: >-
    {% if infected %}En esta población, {{ level }} equivale a {{ infected }}
    {{ 'caso' if infected is one else 'casos' }}, y ninguna unidad se analiza dos veces{% if over_time %} en una
    ronda{% endif %}.{% endif %} Este cálculo omite los falsos positivos, pues todo positivo se sometería a
    confirmación.
  figure: Hasta ahora, la muestra tenía una probabilidad de {{ detection }} de detectar una prevalencia de {{ level }}
  x: "{% if herds %}{{ herds | capitalize }} (número analizado){% else %}Número de analizados{% endif %}"
  y: Probabilidad de detección
  aim: Objetivo, {{ confidence }}
  point_now: "{{ tested }} hasta ahora"
  needed: "{{ 'Hace' if total is one else 'Hacen' }} falta {{ total }}"
  table: La probabilidad de detectar una prevalencia de {{ level }}
  key: Probabilidad de detectar una prevalencia de {{ level }}
  key_aim: El objetivo es del {{ confidence }}
  fact: >-
    Probabilidad de que {% if over_time %}la última ronda{% else %}esta muestra{% endif %} detecte una prevalencia de
    {{ level }}
  key_free: Probabilidad de ausencia, al nivel de {{ level }}
  herds: >-
    {% set noun = {'herd': 'rebaño', 'flock': 'rebaño', 'rebano': 'rebaño', 'farm': 'granja', 'pen': 'corral', 'pond':
    'estanque', 'village': 'aldea', 'school': 'escuela', 'household': 'hogar'}.get(word) or (word if word in ['hato',
    'granja', 'finca', 'predio', 'corral', 'estanque', 'jaula', 'sitio', 'aldea', 'escuela', 'hogar', 'colmena'] else
    'conglomerado') %}{{ noun }}{{ '' if n is one else 's' if noun[-1] in 'aeo' else 'es' }}
  level_of_herds: "{{ level }} de {{ herds }}"
  each: Analice {{ each }} {{ 'individuo' if each is one else 'individuos' }} por {{ herd }}.
  ended: >-
    Último resultado positivo: {{ round }}. Una nueva declaración solo puede basarse en {{ periods }} posteriores.
  waiting:
    lead: Aún no se puede declarar la ausencia de infección.
    text: >-
      Los últimos resultados son muy pocos para publicarlos, así que no se cuentan, y un solo positivo entre ellos
      anularía la declaración.
  reached:
    lead: Se cumple la norma de ausencia de infección, con una prevalencia de diseño de {{ level }}.
    text: >-
      Tras {{ rounds }} {{ period if rounds is one else periods }} sin positivos, la probabilidad de ausencia es de
      {{ free }}.
  not_reached:
    lead: No se cumple la norma de ausencia de infección, con una prevalencia de diseño de {{ level }}.
    text: >-
      {% if rounds == 0 %}Aún sin pruebas{% else %}Tras {{ rounds }} {{ period if rounds is one else periods }} sin
      positivos{% endif %}, la probabilidad de ausencia es de {{ free }}, y se necesita un {{ confidence }}.
  next:
    more: >-
      Para {% if met %}mantenerla{% else %}alcanzarla{% endif %}
      {{ 'la próxima' if period is feminine else 'el próximo' }} {{ period }}, analice {{ more }}
      {% if herds %}{{ more_herds }}, con {{ each }} {{ 'individuo' if each is one else 'individuos' }} por
      unidad{% else %}{{ 'individuo' if more is one else 'individuos' }}{% endif %}.
    none: >-
      Con estos supuestos, la probabilidad seguiría siendo del {{ confidence }} o más
      {{ 'la próxima' if period is feminine else 'el próximo' }} {{ period }}, antes de cualquier prueba.
    never: >-
      Aun analizando la totalidad de {{ herds or 'individuos' }}
      {{ 'la próxima' if period is feminine else 'el próximo' }} {{ period }}, solo se obtendría {{ best }}.
    hold: >-
      A largo plazo, bastaría analizar {{ hold }}
      {% if herds %}{{ herds }}{% else %}{{ 'individuo' if hold is one else 'individuos' }}{% endif %} por
      {{ period }} para mantenerla.
  standard:
    lead: >-
      La norma es un {{ confidence }} de probabilidad {% if over_time %}de ausencia de infección, con una prevalencia
      de diseño{% else %}de detectar la infección, si su prevalencia fuera{% endif %} de {{ level }}.
    text: >-
      {% if within %}En cada {{ herd }} con infección se supone un {{ within }} de individuos infectados.{% endif %}
      {% if herds and population %}La declaración solo abarca la lista de {{ population }} {{ herds }}.{% endif %} No
      se descarta una infección de menor prevalencia.
  assumed:
    lead: >-
      Se supone un muestreo aleatorio{% if herds %} de {{ herds }} y dentro de cada unidad{% endif %}, y una prueba
      que {% if perfect %}detecta todas las infecciones{% else %}detecta {% if not fixed %}aproximadamente
      {% endif %}el {{ sensitivity }} de las infecciones{% endif %}.
    text: Se supone el mismo riesgo para todos, y que todo positivo se somete a confirmación.
    over_time: >-
      La probabilidad de ausencia se fijó en {{ prior_free }} antes
      {{ 'de la primera' if period is feminine else 'del primer' }} {{ period }}, y el riesgo de introducción en
      {{ introduction }} entre {{ 'una' if period is feminine else 'un' }} {{ period }} y
      {{ 'la' if period is feminine else 'el' }} siguiente{% if uneven %}, sea cual sea el lapso{% endif %}.
    pooled: >-
      {{ 'Las' if period is feminine else 'Los' }} {{ periods }} se suman, como si la infección no hubiera podido
      introducirse entretanto.
  chance_free: Si la probabilidad de ausencia era antes de {{ prior_free }}, ahora es de {{ free }}.
  method: >-
    {% if herds %}Las probabilidades de detección por unidad se combinan en el conjunto de {{ herds }} de la muestra
    (Cameron y Baldock, 1998).{% endif %} {% if over_time %}Cada {{ period }} actualiza la probabilidad de ausencia
    con el teorema de Bayes, tras descontar el riesgo de introducción (Martin, Cameron y Greiner, 2007).{% endif %}
  series:
    figure: La probabilidad de ausencia, al nivel de {{ level }}, es de {{ free }}
    y: Probabilidad
    free: Probabilidad de ausencia
    detection: Probabilidad de detección
    note: >-
      Cada {{ period }} sin positivos eleva la probabilidad de ausencia, que luego baja por el riesgo de introducción.
      La probabilidad de detección es la de que {{ 'una sola' if period is feminine else 'un solo' }} {{ period }}
      revele la infección, si estuviera presente.
    table: La probabilidad de ausencia, al nivel de {{ level }}, tras cada {{ period }}
