stale:
  lead: >-
    Estas cifras están desactualizadas: no hay resultados para
    {{ 'la última' if period is feminine else 'el último' }} {{ period }} ({{ missed }}).
  text: >-
    Todo lo que sigue describe {{ 'la última' if period is feminine else 'el último' }} {{ period }} con resultados
    ({{ own }}).

check:
  stale:
    short: Datos desactualizados
