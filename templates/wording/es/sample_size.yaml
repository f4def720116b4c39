sample:
  topic: Más pruebas
  aim_margin: alcanzar un margen de ±{{ margin }}
  aim_threshold: >-
    saber con un {{ certainty }} de certeza si la {{ measure }} está por encima o por debajo de {{ level }}
  more:
    lead: >-
      Analice {{ more }} {% if pool_size %}{{ 'muestra agrupada' if more is one else 'muestras agrupadas' }} más, de
      {{ pool_size }} individuos,{% else %}{{ 'individuo' if more is one else 'individuos' }} más{% endif %} para
      {{ aim }}.
    text: La probabilidad de que baste es de al menos {{ chance }}. El margen actual es de ±{{ now }}.
    figure: "{{ 'Hace' if more is one else 'Hacen' }} falta {{ more }} más para {{ aim }}"
  already:
    lead: No hacen falta más pruebas para {{ aim }}.
    text: El margen ya es de ±{{ now }}.
    figure: El objetivo ya se cumple
  never:
    lead: Es probable que ningún número de pruebas baste para {{ aim }}.
    text: >-
      El límite lo pone la incertidumbre sobre la exactitud de la prueba: con infinitas pruebas, la probabilidad de
      éxito es de {{ best_chance }}, inferior al {{ chance }} solicitado, y el margen habitual, de alrededor de
      ±{{ best }}. Es mejor validar la prueba con más muestras de estado conocido.
    figure: Hacer más pruebas pronto deja de ayudar
  too_many:
    lead: Es probable que ni mil millones de pruebas más basten para {{ aim }}.
    text: Con tantas, la probabilidad de éxito es de {{ best_chance }}. Elija un objetivo menos exigente.
    figure: El objetivo es inalcanzable
  everyone:
    lead: >-
      Analice a todos los que quedan, en {{ more }} {{ 'prueba' if more is one and not pool_size else 'muestra
      agrupada' if more is one else tests }} más, para acercarse lo más posible al objetivo.
    text: >-
      El objetivo es {{ aim }}. Aun así puede no bastar, pues estos resultados no muestran el estado real de cada
      individuo. El margen actual es de ±{{ now }}.
    figure: Incluso analizar a todos puede no bastar
  nobody_left:
    lead: Quedan muy pocos por analizar, así que no es posible {{ aim }}.
    text: Los resultados no muestran el estado real de cada individuo. El margen es de ±{{ now }}.
    figure: El objetivo es inalcanzable
  too_few_left: >-
    Solo {{ 'queda' if left is one else 'quedan' }} {{ left }} sin analizar, y completar las pruebas daría
    directamente el número de infectados.
  how: >-
    El margen es la mitad de la amplitud del intervalo del {{ interval }}. El plan considera que no se sabe cómo
    saldrán las próximas pruebas. Como los recuentos son enteros, una muestra algo mayor puede quedar justo por debajo
    de la misma probabilidad.
  x: "{{ tests | capitalize }} adicionales"
  margin: Margen habitual, ± {{ unit }}
  chance: Probabilidad de lograr el objetivo
  met: logrado
  unmet: no logrado
  aim: Objetivo
  point: "{{ more }} más"
  table: Qué aportarían más pruebas
  key: "{{ tests | capitalize }} adicionales necesarias"
  to: Para {{ aim }}
  fact: "{{ tests | capitalize }} adicionales para {{ aim }}"
  no_number: ningún número basta
