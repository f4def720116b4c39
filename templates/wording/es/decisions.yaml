decision:
  short:
    lead: >-
      {{ Resource }}: solicite {{ request }}{% if available != 0 %} más, hasta un total de {{ needed }}{% endif %}.
    text: >-
      {% if available == 0 %}La probabilidad de que hagan falta{% else %}Con {{ available }}, el riesgo de
      escasez{% endif %} es de {{ risk }}, {% if just %}apenas {% endif %}por encima del límite del {{ limit }}; con
      {{ needed }}, el riesgo es de {{ risk_needed }}.
  enough:
    lead: >-
      {{ Resource }}: {% if available == 0 %}no deberían hacer falta{% else %}debería bastar con
      {{ available }}{% endif %}.
    text: >-
      El riesgo de escasez es de {{ risk }}, {% if just %}apenas {% endif %}dentro del límite del {{ limit }}.
      {% if needed != available %}El mínimo para respetar ese límite es {{ needed }}.{% endif %}
  brief: Con {{ available }}, el riesgo de escasez es de {{ risk }} ({{ verdict }}).
  demand: >-
    La demanda procede de los positivos entre {{ pending }}
    {{ 'resultado pendiente' if pending is one else 'resultados pendientes' }}{% if waiting %}, y de {{ waiting }}
    {{ 'caso conocido' if waiting is one else 'casos conocidos' }}{% endif %}. Cada caso {% if share %}tiene una
    probabilidad de {{ share }} de necesitar{% else %}necesita{% endif %} una unidad ({{ resource }}).
  wait:
    act: >-
      Si puede esperar a conocer {% if first is one %}el primer resultado pendiente{% else %}los primeros {{ first }}
      resultados pendientes{% endif %}, solicite más solo si {% if first == 1 %}es positivo{% elif reach == 1 %}alguno
      es positivo{% elif reach == first %}todos son positivos{% else %}{{ reach }} o más son positivos{% endif %}.
    always: >-
      No serviría esperar a conocer {% if first is one %}el primer resultado pendiente{% else %}los primeros
      {{ first }} resultados pendientes{% endif %}, pues harían falta más incluso sin positivos.
    never: >-
      {{ 'Sea cual sea' if first is one else 'Sean cuales sean' }} {% if first is one %}el primer resultado
      pendiente{% else %}los primeros {{ first }} resultados pendientes{% endif %}, no haría falta solicitar más.
  key_short:
    value: "+{{ request }}"
    label: "{{ Resource }} por solicitar"
    detail: Hasta un total de {{ needed }}
  key_enough:
    value: "{{ risk }}"
    label: Riesgo de escasez de {{ resource }}
    detail: El límite es del {{ limit }}
  doubted: "{{ request }}, pero {{ doubt }}."
  doubt:
    few: hay muy pocos resultados para confiar en ello
    none: sin positivos hasta ahora, es solo una precaución
  lacking: Solo los casos conocidos ya requieren {{ n }} más de lo disponible.
  fact_pending: "{{ Resource }}: resultados pendientes"
  fact_waiting: "{{ Resource }}: casos conocidos en espera"
  fact_share: "{{ Resource }}: proporción de casos que necesitan una unidad"
  fact_risk: Riesgo de escasez de {{ resource }}, con {{ available }}
  fact_needed: "{{ Resource }}: cantidad necesaria para que ese riesgo no supere el {{ limit }}"
  figure: >-
    {{ 'Hace' if needed is one else 'Hacen' }} falta {{ needed }} para que el riesgo de escasez no supere el
    {{ limit }}
  alt: >-
    El riesgo de escasez de {{ resource }} baja cuanto mayor es la cantidad disponible. Con {{ available }} es de
    {{ risk }}; con {{ needed }}, de {{ risk_needed }}.
  note: Si la tasa bruta se tomara como exacta, el riesgo con {{ available }} sería de {{ risk }}.
  axis: "{{ Resource }} disponibles"
  risk_axis: Riesgo de escasez
  limit: Límite, {{ limit }}
  point_now: "{{ available }} ahora: {{ risk }}"
  needed: "{{ 'Hace' if needed is one else 'Hacen' }} falta {{ needed }}"
  now: "(ahora)"
  table: El riesgo de escasez, según la cantidad disponible
