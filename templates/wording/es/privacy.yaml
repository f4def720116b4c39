privacy:
  topic: Recuentos pequeños
  fewer_than: menos de {{ least }}
  raw_range: Resultados brutos dados como rango
  lead: Los recuentos pequeños se dan como rangos.
  held_over: Algunos resultados se aplazan.
  rows: >-
    Para proteger la confidencialidad, todo recuento de menos de {{ least }} resultados positivos o negativos (salvo
    cero) se da como rango. Lo mismo ocurre con un total u otro recuento que lo revelaría por resta.
  fitted: Cada estimación se calcula a partir de esos rangos, y considera que no se conoce el recuento exacto.
  groups: >-
    Un grupo cuyo recuento es un rango no muestra estimación propia, pero sus resultados cuentan en la cifra global.
  merged: >-
    Algunos resultados ({{ rounds }}) se cuentan con los posteriores, pues un recuento solo se publica a partir de
    {{ least }} analizados.
  left_out: >-
    No se incluye {{ names }}, {{ 'cuya estimación se reserva' if n is one else 'cuyas estimaciones se reservan' }}
    para proteger la confidencialidad.
  highest: "El resultado bruto más alto se da en {{ name }}: {{ counts }} ({{ raw }})."
  waiting:
    lead: >-
      {% if rounds %}Algunos resultados aún no se cuentan ({{ rounds }}).{% else %}Los resultados aún no se
      cuentan.{% endif %}
    text: Para proteger la confidencialidad, un recuento solo se publica a partir de {{ least }} analizados.
  set_aside:
    lead: La estimación no considera las diferencias por {{ columns }}.
    text: >-
      Eso revelaría un recuento reservado. Los resultados se tratan como una muestra aleatoria simple, así que la
      incertidumbre real puede ser mayor.

method:
  step:
    summed: >-
      El número de positivos en n pruebas es binomial. Cuando es un rango, se suman las probabilidades de cada uno de
      sus valores k
    mixture: >-
      La distribución actualizada (a posteriori) es exactamente una mezcla de distribuciones beta, una por cada total
      posible.
  paper:
    censored: Los recuentos menores de {{ least }} se trataron como censurados por intervalo.
