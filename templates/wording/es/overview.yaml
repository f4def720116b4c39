overview:
  areas: Por {{ column }}
  reading: Cómo leer esto
  rose: La {{ measure }} aumentó en {{ names }}.
  fell: Disminuyó en {{ names }}.
  fell_only: La {{ measure }} disminuyó en {{ names }}.
  others: >-
    En el resto ({{ n }}), el azar puede explicar cualquier cambio desde {{ 'la' if period is feminine else 'el' }}
    {{ period }} anterior.
  possibly: >-
    La {{ measure }} posiblemente {% if rose %}aumentó en {{ rose }}{% endif %}{% if rose and fell %}, y posiblemente
    {% endif %}{% if fell %}disminuyó en {{ fell }}{% endif %}.
  uncompared: En {{ n }} no fue posible comparar.
  steady: >-
    No destaca ningún aumento ni descenso desde {{ 'la' if period is feminine else 'el' }} {{ period }}
    anterior{% if unjudged %} ({{ judged }} {{ 'comparable' if judged is one else 'comparables' }}, {{ unjudged }} sin
    comparar){% endif %}.
  steady_text: Puede haber habido cambios pequeños, que no se distinguen del azar.
  warned: "{% if names %}En {{ names }}{% else %}En todas partes{% endif %}, atención: {{ warning }}."
  failing:
    lead: Falló una comprobación en {{ names }}.
    text: "Lea cada informe antes de citarlo: {{ faults }}."
  failing_card: "{{ faults }}, en {{ n }} de {{ all }} informes"
  fault: "{{ fault | lower }}"
  close: La conclusión tiene poco margen en {{ names }}.
  disputed: >-
    Estas decisiones siguen el criterio del programa. Donde hay poco margen, los resultados no lo respaldan con un
    {{ certainty }} de certeza.
  short:
    lead: >-
      {{ Resource }}: {% if names %}cantidad insuficiente en {{ names }}{% elif unjudged %}cantidad suficiente donde
      se pudo evaluar ({{ judged }} {{ 'evaluable' if judged is one else 'evaluables' }}, {{ unjudged }} sin
      evaluar){% else %}cantidad suficiente en todas partes{% endif %}.
    text: "{% if names %}Es decir, {{ n }} de {{ all }}.{% endif %}"
  met:
    lead: >-
      {% if names %}{% if action %}{{ action }}: el{% else %}El{% endif %} criterio «{{ side }} de {{ level }}» se
      cumple en {{ names }}. {% elif not judged %}El criterio «{{ side }} de {{ level }}» no se puede evaluar: hay muy
      pocos resultados. {% else %}{% if unclear %}No se demuestra que el criterio «{{ side }} de {{ level }}» se
      cumpla{% else %}El criterio «{{ side }} de {{ level }}» no se cumple{% endif %} en ninguna
      parte{% if unjudged %} donde se pudo evaluar ({{ judged }} {{ 'evaluable' if judged is one else 'evaluables' }},
      {{ unjudged }} sin evaluar){% endif %}.{% endif %}
    text: "{% if unclear %}Queda sin resolver en {{ unclear }}.{% endif %}"
  not_met: >-
    {% if action %}{{ action }}: el{% else %}El{% endif %} criterio «{{ side }} de {{ level }}» no se cumple en
    {{ names }}.
  until_met: "{{ action }}: no se demuestra que el criterio «{{ side }} de {{ level }}» se cumpla en {{ names }}."
  other_actions: Otras acciones
  freedom:
    subject: Ausencia de infección al nivel de {{ level }}
    met:
      cell: Norma cumplida
      lead: "{{ subject }}: la norma se cumple en {{ names }}."
    more:
      cell: >-
        Analizar {{ more }}
        {% if herds %}{{ more_herds }}{% else %}{{ 'individuo' if more is one else 'individuos' }}{% endif %}
        {% if over_time %}{{ 'la próxima' if period is feminine else 'el próximo' }}
        {{ period }}{% else %}más{% endif %}
      lead: "{{ subject }}: haga más pruebas antes de declararla en {{ names }}."
    never:
      cell: No se puede demostrar
      lead: "{{ subject }}: no se puede demostrar con esta prueba en {{ names }}."
    waiting:
      cell: Aún no se puede declarar
      lead: >-
        {{ subject }}: aún no se puede declarar en {{ names }}, donde los últimos resultados son muy pocos para
        contarlos.
    positives:
      cell: No se puede declarar
      lead: "{{ subject }}: no se puede declarar en {{ names }}, pues hubo positivos."
  sample:
    more:
      cell: Analizar {{ more }} más
      lead: Hacen falta más pruebas en {{ names }}.
    already:
      cell: No hacen falta
      lead: No hacen falta más pruebas en {{ names }}.
    never:
      cell: Ningún número basta
      lead: Es probable que ningún número de pruebas baste en {{ names }}.
  spread:
    lead: >-
      {% if unranked and many %}De las {{ ranked }} estimaciones disponibles, la más alta{% elif unranked %}La única
      estimación{% elif many %}La estimación más alta{% else %}La estimación{% endif %} es de {{ highest }}, en
      {{ top }}{% if unranked %}; {{ 'queda' if unranked is one else 'quedan' }} {{ unranked }} sin
      clasificar{% endif %}.
    text: >-
      Su intervalo del {{ interval }}: {{ range }}. {% if many %}La más baja es de {{ lowest }}, en
      {{ bottom }}.{% endif %} {% if overlap %}Sus intervalos se superponen, así que el orden puede deberse al
      azar.{% endif %} {% if unlimited %}Puede ser aún mayor en {{ unlimited }}, donde los resultados solo dan un
      límite inferior.{% endif %}
  none_found: No hubo positivos en {{ names }}.
  still_present: Eso no descarta un nivel bajo. La tabla da cada límite superior.
  missing: En {{ 'la última' if period is feminine else 'el último' }} {{ period }} no hay datos para {{ names }}.
  withheld: >-
    Para proteger la confidencialidad, las cifras de {{ names }} no se publican hasta llegar a {{ least }} analizados.
  too_few: Muy pocas pruebas
  rule:
    lead: Solo se señala un cambio si la evidencia es sólida.
    text: >-
      Se comparan los recuentos brutos de {{ 'las dos últimas' if period is feminine else 'los dos últimos' }}
      {{ periods }}, con la corrección de Holm para comparaciones múltiples. Si nada cambió en ninguna parte, la
      probabilidad de alguna falsa señal no supera el 5 %.
  key_rose: Aumento claro
  key_fell: Descenso claro
  key_steady: Aumento o descenso claro
  key_top: Máximo, en {{ top }}
  key_areas: Informes por {{ column }}
  key_action: Requieren acción
  figure: >-
    {% if limited %}El valor en {{ top }} es de {{ highest }}{% else %}La estimación más alta es de {{ highest }}, en
    {{ top }}{% if unranked %} ({{ ranked }} {{ 'evaluable' if ranked is one else 'evaluables' }}, {{ unranked }} sin
    evaluar){% endif %}{% endif %}
  figure_none: Sin positivos, los resultados solo fijan un límite superior
  end: "{{ name }}, {{ middle }}"
  note_flagged: "▲ indica un aumento señalado, y ▼ un descenso señalado."
  table: >-
    {% if not round %}Resultados y estimaciones{% else %}{{ 'La última' if period is feminine else 'El último' }}
    {{ period }} ({{ round }}),{% endif %} por {{ column }}
  no_data: sin datos
  change:
    up: Sube {{ size }}
    down: Baja {{ size }}
    flat: Incierto
    possibly_up: Posible aumento
    possibly_down: Posible descenso
  call_rule: Criterio «{{ side }} de {{ level }}»
  call_level: Probabilidad de superar {{ level }}
  ask: solicitar {{ request }} más
