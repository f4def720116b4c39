rounds:
  topic: "{{ period }} a {{ period }}"
  after: Tras {{ round }}
  forecast: >-
    El pronóstico para {{ 'la próxima' if period is feminine else 'el próximo' }} {{ period }} es de {{ quote }}.
  fact_forecast: Pronóstico para {{ 'la próxima' if period is feminine else 'el próximo' }} {{ period }}
  no_estimate: sin estimación
  unconverged: >-
    El cálculo no convergió para {{ names }}, así que ahí no se da estimación. La cifra principal no se ve afectada.
  alt: Estimaciones de {{ rounds }} {{ periods }}, desde {{ first }} hasta {{ last }}.
  figure:
    steady: >-
      La estimación acumulada {% if first == last %}se mantuvo cerca de {{ last }}{% else %}pasó de {{ first }} a
      {{ last }}{% endif %} al añadir {{ periods }}
    separate: >-
      La estimación fue de {{ first }} en {{ 'la primera' if period is feminine else 'el primer' }} {{ period }} y de
      {{ last }} en {{ 'la última' if period is feminine else 'el último' }}
    trend: La estimación suavizada era de {{ first }} al inicio y ahora es de {{ last }}
    recent: >-
      En {{ 'las últimas' if period is feminine else 'los últimos' }} {{ n }} {{ periods }}, la estimación suavizada
      pasó de {{ first }} a {{ last }}
    peaked: La estimación llegó hasta {{ peak }}, y ahora es de {{ last }}
    seasons: "Estimación más alta de cada temporada: {{ peaks }}"
  line:
    steady: Acumulado de {{ periods }}
    separate: Cada {{ period }} por separado
    trend: Estimación suavizada
  note:
    overlaid: >-
      Cada curva acumula {{ 'las' if period is feminine else 'los' }} {{ periods }} hasta ese momento. Cuanto más
      estrecha, más segura es la estimación.
    steady: Cada estimación acumula {{ 'las' if period is feminine else 'los' }} {{ periods }} hasta ese momento.
    separate: Cada {{ period }} se estima con sus propios resultados.
    trend: >-
      Las bandas más oscuras son más probables. Cada estimación se apoya en
      {{ 'las' if period is feminine else 'los' }} {{ periods }} anteriores y posteriores.
    seasons: Cada temporada empieza en el mes que suele ser más bajo. La primera y la última pueden estar incompletas.
  table:
    steady: Resultados de cada {{ period }}, y estimación con el acumulado de {{ periods }}
    separate: Resultados y estimación propia de cada {{ period }}
    trend: Resultados de cada {{ period }}, y estimación suavizada

change:
  unconverged:
    lead: >-
      {{ 'La última' if period is feminine else 'El último' }} {{ period }} no se pudo comparar con
      {{ 'la' if period is feminine else 'el' }} anterior.
    text: El cálculo de esa comparación no convergió. La cifra principal no se ve afectada.
  rise: La {{ measure }} ha aumentado desde {{ 'la' if period is feminine else 'el' }} {{ period }} anterior.
  fall: La {{ measure }} ha disminuido desde {{ 'la' if period is feminine else 'el' }} {{ period }} anterior.
  unclear: >-
    No está claro si la {{ measure }} ha aumentado o disminuido desde {{ 'la' if period is feminine else 'el' }}
    {{ period }} anterior.
  jump_up: Los últimos resultados subieron de golpe, y la estimación suavizada aún no lo refleja.
  jump_down: Los últimos resultados bajaron de golpe, y la estimación suavizada aún no lo refleja.
  jump: >-
    Si el cambio es real, la cifra suavizada lo subestima; {{ 'la próxima' if period is feminine else 'el próximo' }}
    {{ period }} lo dirá.
  expected: >-
    Según {{ 'las' if period is feminine else 'los' }} {{ periods }} anteriores, {% if expected == 0 %}no se esperaba
    casi ninguno{% else %}cabía esperar alrededor de {{ expected }}{% endif %}.
  thin: Hubo muchas menos pruebas que antes. Compruebe que han llegado todos los resultados negativos.
  beyond_range:
    lead: >-
      {{ 'La última' if period is feminine else 'El último' }} {{ period }} superó con mucho lo que predecían
      {{ 'las' if period is feminine else 'los' }} anteriores.
    text: Por eso su estimación se basa en sus propios resultados, sin suavizar.
  counts: >-
    {% if same_days %}Contando los mismos días, las{% else %}Las{% endif %} {{ tests }} positivas pasaron de
    {{ before }} ({{ previous }}) a {{ now }} ({{ latest }}).
  size: "El cambio estimado es de {{ size }} (intervalo del {{ interval }}: {{ span }})."
  fits: Los resultados son compatibles con {{ span }}.
  only_leans: Las estimaciones apuntan en un sentido, pero los resultados no bastan para mostrar una diferencia.
  rising: La probabilidad de que haya aumentado es de {{ chance }}.
  span:
    up: "un aumento de {{ least }} a {{ high }}{# also: low #}"
    down: "un descenso de {{ least }} a {{ low }}{# also: high #}"
    either: un cambio que va de un descenso de {{ low }} a un aumento de {{ high }}
  untested:
    lead: "{{ 'Las dos últimas' if period is feminine else 'Los dos últimos' }} {{ periods }} no se pueden comparar."
    text: Faltan pruebas en uno de los dos periodos.
  fact: Cambio desde {{ 'la' if period is feminine else 'el' }} {{ period }} anterior
  key_rise: Sube {{ size }}
  key_fall: Baja {{ size }}
  key_label: Desde {{ 'la' if period is feminine else 'el' }} {{ period }} anterior
