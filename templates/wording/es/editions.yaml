editions:
  topic: Desde la última edición
  since: Qué ha cambiado desde la edición {{ number }} ({{ released }})
  same: Los recuentos de cada ronda y los supuestos no han cambiado.
  call: "{% if where %}{{ where }}. {% endif %}{{ call }}: {{ change }}."
  change: >-
    ahora «{{ now }}»{% if overall %} en conjunto{% endif %}{% if overall and areas %} y{% endif %}{% if areas %} en
    {{ areas }}{% endif %} (antes{% if old_level %}, con {{ old_level }}{% endif %}: {{ was }})
  also: "{{ change }}."
  rule: Criterio «{{ side }} de {{ level }}»
  freedom: Ausencia de infección
  outcome:
    met: cumplido
    not_met: no cumplido
    unclear: sin resolver
    enough: suficiente
    not_enough: solicitar {{ request }} más
  same_calls: No ha cambiado ningún veredicto ni solicitud.
  new:
    lead: "Nuevos resultados: {% if names %}{{ names }}{% else %}{{ n }} rondas más{% endif %}."
    text: "{% if not names %}La más reciente: {{ last }}.{% endif %}"
  revised:
    lead: >-
      {{ round }}: revisión{% if was_share %} de {{ was_share }} a {{ now_share }} de
      positivos{% endif %}{% if more %}, tras {{ more }} {{ 'resultado' if more is one else 'resultados' }}
      más{% endif %}.
    text: "Antes: {{ was }}; ahora: {{ now }}."
  revised_round: "{{ round }}: revisión."
  revised_part: >-
    {{ where }}: {% if was_share %}de {{ was_share }} a {{ now_share }} de positivos{% else %}antes {{ was }}, ahora
    {{ now }}{% endif %}{% if more %}, tras {{ more }} {{ 'resultado' if more is one else 'resultados' }}
    más{% endif %}.
  counts: >-
    {% if not tested %}sin resultados{% elif low == high %}{{ low }} de {{ tested }}{% else %}{{ low }} a {{ high }}
    de {{ tested }}{% endif %}
  also_revised: >-
    {% if n %}También se {{ 'revisó' if n is one else 'revisaron' }} {{ n }}
    {{ 'recuento' if n is one else 'recuentos' }} más.{% endif %} {% if places %}Hay revisiones en
    {{ places }}.{% endif %}
  dropped: >-
    Ya no se {{ 'muestra' if n is one else 'muestran' }} {{ n }}
    {{ 'ronda anterior' if n is one else 'rondas anteriores' }}.
  new_parts: "Se añade al informe: {{ names }}."
  dropped_parts: "Se retira del informe: {{ names }}."
  settings:
    lead: El autor cambió {{ names }}.
    text: >-
      {% if calls and data %}{{ 'El cambio anterior puede' if calls is one else 'Los cambios anteriores pueden' }}
      deberse tanto a esto como a los resultados.{% elif calls %}Los recuentos son los mismos, así que esta es la
      causa probable {{ 'del cambio anterior' if calls is one else 'de los cambios anteriores' }}.{% endif %}
  setting:
    prior: el supuesto inicial
    accuracy: la exactitud supuesta de la prueba
    rules: los criterios
    resources: las cifras de recursos y demanda
    population: la población
    design: el tipo de muestreo supuesto
    time: el tratamiento del tiempo
    reading: los resultados que se cuentan
    interval: el nivel de los intervalos
  recommendation: La recomendación ha cambiado.
  forecasts:
    lead: >-
      {% if n is one %}El pronóstico {% if not within %}no {% endif %}se cumplió.{% else %}Pronósticos cumplidos:
      {{ within }} de {{ n }}.{% endif %}
    text: >-
      {% if n is one %}La proporción de positivos quedó {% if within %}dentro{% else %}fuera{% endif %} del intervalo
      pronosticado del 95 %.{% else %}Un pronóstico se cumple cuando la proporción de positivos queda dentro de su
      intervalo del 95 %.{% if missed %} Quedó fuera en {{ missed }}.{% endif %}{% endif %}
  earlier: Ediciones anteriores
  warning: >-
    Estas ediciones han sido sustituidas. Se conservan tal como se publicaron; para las cifras vigentes, use esta
    página.
  table: Ediciones sustituidas, de la más reciente a la más antigua
  superseded: Edición {{ number }}, sustituida
  revisions: Todos los recuentos revisados desde la última edición
  column:
    edition: Edición
    released: Publicación
    figure: Cifra principal
    calls: Veredictos y solicitudes
    was: Positivos, antes
    now: Positivos, ahora
  formats:
    pdf: PDF
    docx: Word
    json: JSON
