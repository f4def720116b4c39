cases:
  topic: Número de casos
  point:
    lead: >-
      Hay alrededor de {{ mean }} {{ 'caso' if mean is one else 'casos' }}{% if condition %} de
      {{ condition }}{% endif %} entre {{ population }} {{ who or 'individuos' }}.
    text: >-
      {% if not exactly %}El intervalo de credibilidad del {{ interval }} va de {{ lower }} a {{ upper }}.{% endif %}
  perhaps_none:
    lead: >-
      {% if upper == 0 %}Probablemente no hay ningún caso{% else %}Podría haber hasta {{ upper }}
      {{ 'caso' if upper is one else 'casos' }}{% endif %}{% if condition %} de {{ condition }}{% endif %} entre
      {{ population }} {{ who or 'individuos' }}.
    text: >-
      Es el límite superior del intervalo del {{ interval }}{% if not bound %}; la estimación es de
      {{ mean }}{% endif %}.
  settled:
    lead: >-
      Hay {{ lower }} {{ 'caso' if lower is one else 'casos' }}{% if condition %} de {{ condition }}{% endif %} entre
      {{ population }} {{ who or 'individuos' }}.
    text: Se analizó a todos los individuos, y la prueba se supone perfecta.
  lower_limit:
    lead: >-
      Probablemente hay al menos {{ lower }} {{ 'caso' if lower is one else 'casos' }}{% if condition %} de
      {{ condition }}{% endif %} entre {{ population }} {{ who or 'individuos' }}.
    text: Los datos no fijan un límite superior.
  nobody: La probabilidad de que no haya casos es de {{ none }}.
  members: >-
    Los analizados forman parte de esta población, así que lo que muestran sus resultados se suma a una estimación
    para el resto.
  sample: Se aplica la tasa subyacente, con su incertidumbre, a toda la población.
  axis: Número de casos
  figure: >-
    Lo más probable es que el número de casos {% if lower == upper %}sea {{ lower }}{% else %}esté entre {{ lower }} y
    {{ upper }}{% endif %}
  table: El número de casos
  key: Casos entre {{ population }}
  key_up_to: Hasta {{ upper }}
  fact: Número de casos entre {{ population }}
