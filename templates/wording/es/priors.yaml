prior:
  topic: Supuesto inicial
  heading: "¿Influye el supuesto inicial?"
  uniform: >-
    Antes de los resultados, todos los valores del 0 % al 100 % se consideraban igual de probables (distribución a
    priori uniforme).
  jeffreys: >-
    Antes de los resultados no se suponía casi nada (distribución a priori de Jeffreys, que pesa como una prueba).
  single: >-
    Antes de los resultados, la {{ measure }} se situaba en torno a {{ middle }}, con un {{ interval }} de
    probabilidad de estar entre {{ lower }} y {{ upper }}. Ese supuesto equivale a alrededor de {{ worth }}
    {{ 'prueba' if worth is one else 'pruebas' }}.
  mixture: >-
    Antes de los resultados, la {{ measure }} se situaba en torno a {{ middle }}, con un {{ interval }} de
    probabilidad de estar entre {{ lower }} y {{ upper }}. Ese supuesto mezcla {{ parts }} posibilidades, que los
    resultados vuelven a ponderar.
  source: "Fuente: {{ source }}."
  finding:
    flips: Sí. Al menos una conclusión cambia con otro supuesto inicial razonable.
    moves: >-
      {% if calls %}Desplaza la estimación, pero no cambia ninguna conclusión.{% else %}Sí, desplaza la
      estimación.{% endif %}
    shifts: Apenas desplaza la estimación, pero cambia algunas probabilidades en 5 puntos o más.
    holds: >-
      Poco, entre estas alternativas. Dan estimaciones similares{% if calls %} y las mismas conclusiones{% endif %}.
  tips: Un supuesto más firme podría cambiar una conclusión, como se muestra abajo.
  share: >-
    El supuesto inicial aporta {{ prior }} de la información en que se basa la estimación, y los resultados, el resto.
  figure: Según el supuesto inicial, la estimación va de {{ least }} a {{ most }}
  figure_same: Todos los supuestos iniciales dan {{ most }}
  note: Todas las líneas usan los mismos resultados.
  table: Las respuestas con cada supuesto inicial
  cell_decision: "{{ risk }} ({{ verdict }})"

tipping:
  decision: La decisión sobre {{ resource }}
  rule: El veredicto sobre el criterio «{{ side }} de {{ level }}»
  tip: >-
    {{ subject }} cambiaría si otra evidencia, con el peso de {{ worth }}
    {{ 'prueba' if worth is one else 'pruebas' }}, hubiera situado antes el valor en {{ estimate }} o
    {% if upwards %}más{% else %}menos{% endif %}
  none: >-
    {{ subject }} se mantendría aunque otra evidencia, con el peso de {{ worth }} pruebas, hubiera situado antes el
    valor en cualquier punto hasta {{ top }}
  alt: Mapa de la conclusión, según lo que se suponía antes y con qué firmeza. {{ title }}.
  note: Cada punto del mapa es un posible supuesto inicial. Cuanto más arriba, más firme es.
  x: Valor supuesto antes de los resultados
  y: Peso de ese supuesto, en pruebas
  table: "{{ subject }}: el supuesto con el que cambia"
  column: De «{{ a }}» a «{{ b }}»
  region: "{{ verdict | capitalize }}"
  off_map: fuera del rango explorado
