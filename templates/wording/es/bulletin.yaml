bulletin:
  about: "{{ names }}{% if who %} en {{ who }}{% endif %}"
  table: >-
    {{ Measure }} por enfermedad, con su intervalo del {{ interval }}{% if weighted %}, con ponderación por
    población{% elif split and random %}, en el total de analizados{% endif %}
  column:
    name: Enfermedad
    level: Nivel
    direction: Tendencia
    recent: "{{ 'Últimas' if period is feminine else 'Últimos' }} {{ periods }}"
    year_ago: Hace un año
    action: Acción
  without: sin incluir {{ names }}
  behind: "sin resultados desde: {{ round }}"
  point: "{{ name }}. {{ lead }}"
  action: "{{ subject }}: {{ text | lower }}"
  action_where: >-
    {{ action }}{% if overall and names %} (en conjunto, y {{ names }}){% elif overall %} (en
    conjunto){% elif names %} ({{ names }}){% endif %}
  unsettled: Sin resolver
  no_action: No se requiere{% if unjudged %}; {{ unjudged }} sin evaluar{% endif %}
  count: en {{ n }} de {{ all }}
  moving: "{% if rising %}En aumento: {{ rising }}. {% endif %}{% if falling %}En descenso: {{ falling }}.{% endif %}"
  panel: "{{ name }}: {{ level }}{% if movement %}, {{ movement }}{% endif %}"
  together: >-
    {{ name }}: el nivel actual más alto, con {{ level }}{% if unjudged %}; {{ unjudged }} sin comparar{% endif %}
  together_alt: Evolución de cada enfermedad. {{ latest }}
  grid: Cada enfermedad por {{ column }}, con los intervalos del {{ interval }} entre paréntesis

total:
  heading: En conjunto
  name: el conjunto
  member: "{{ column }} {{ name }}"
  key:
    alone: "{{ Measure }}"
    tested: En el total de analizados
    modelled: En conjunto, sin ponderar por población
    survey: En conjunto
    weighted: En conjunto, ponderada por población
  level:
    alone: La {{ measure }} es de {{ quote }}
    tested: En el total de analizados, la proporción es de {{ quote }}
    modelled: Con todos los resultados juntos, sin ponderar por población, la {{ measure }} es de {{ quote }}
    survey: En conjunto, la {{ measure }} es de {{ quote }}
    weighted: En conjunto, al ponderar por población, la {{ measure }} es de {{ quote }}
  lead: >-
    {{ clause }}{% if without %}, sin incluir {{ without }}{% endif %}{% if warnings %}; atención:
    {{ warnings }}{% endif %}.
  unjudged: Hay muy pocos resultados para dar una cifra global.
  shifted: "Ha cambiado el reparto de las pruebas entre zonas, así que este total no es comparable con los anteriores."
  unweighted: No está ponderada por población, así que cada {{ column }} pesa según su número de pruebas.
  figure: La estimación es ahora de {{ now }}, frente a {{ then }} hace un año
  forecast: >-
    El pronóstico para {{ 'la próxima' if period is feminine else 'el próximo' }} {{ period }} es de {{ quote }}.
  call: "{% if total %}En conjunto. {% endif %}{{ subject }}: {{ text | lower }}."
  rule: >-
    {% if action %}{{ action }}: {% if total %}en conjunto, {% endif %}el{% elif total %}En conjunto,
    el{% else %}El{% endif %} criterio «{{ side }} de {{ level }}» {% if verdict == 'met' %}se
    cumple{% elif verdict == 'not_met' %}no se cumple{% else %}queda sin resolver{% endif %}{% if close %} (por
    poco){% endif %}{% if overruled %}, pero eso no vale para cada {{ column }}{% endif %}.
  chance: "Probabilidad de estar {{ side }} de ese umbral: {{ chance }}."

course:
  heading: Tendencia
  rising: En aumento
  possibly_rising: Posiblemente en aumento
  unclear: Incierta
  possibly_falling: Posiblemente en descenso
  falling: En descenso
  step:
    up: >-
      {% if not sure %}posible {% endif %}aumento desde {{ 'la' if period is feminine else 'el' }} {{ period }}
      anterior
    down: >-
      {% if not sure %}posible {% endif %}descenso desde {{ 'la' if period is feminine else 'el' }} {{ period }}
      anterior
  lead: En {{ n }} {{ period if n is one else periods }}, la {{ measure }} está {{ clauses }}.
  key_rising: En claro aumento
  key_falling: En claro descenso
  every: cada {{ column }}
  where:
    rising: aumentando en {{ names }}
    possibly_rising: posiblemente aumentando en {{ names }}
    possibly_falling: posiblemente disminuyendo en {{ names }}
    falling: disminuyendo en {{ names }}
  latest: "Desde {{ 'la' if period is feminine else 'el' }} {{ period }} anterior: {{ lead[:1] | lower }}{{ lead[1:] }}"
  others: En el resto ({{ n }}), la tendencia es incierta.
  none: >-
    No hay aumentos ni descensos claros por {{ column }}{% if unjudged %} ({{ n }}
    {{ 'evaluable' if n is one else 'evaluables' }}, {{ unjudged }} sin evaluar){% endif %}.
  rule:
    lead: >-
      El aumento y el descenso comparan el nivel actual con el de hace {{ n }} {{ period if n is one else periods }}.
    text: Cuando hay muchas comparaciones, «posiblemente» señala una tendencia que alguna podría mostrar por azar.

map:
  alt: Mapa. {{ areas }}
  unranked: No hay estimaciones que representar
  no_data: Sin datos
  no_estimate: Sin estimación
  all_positive: Todos positivos
  not_judged: Sin evaluar
  call:
    alert: Requiere acción
    doubt: Sin resolver
    neutral: Sin acción
