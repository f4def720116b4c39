several:
  topic: Las pruebas
  best: >-
    {% if sensitivity and sensitivity == specificity %}De las pruebas, {{ sensitivity }} es la que menos infecciones
    pasa por alto y menos falsos positivos da. {% elif sensitivity and specificity %}De las pruebas, {{ sensitivity }}
    es la que menos infecciones pasa por alto, y {{ specificity }}, la que menos falsos positivos da.
    {% elif sensitivity %}De las pruebas, {{ sensitivity }} es la que menos infecciones pasa por alto.
    {% elif specificity %}De las pruebas, {{ specificity }} es la que menos falsos positivos da. {% else %}Ninguna
    prueba es claramente la mejor.{% endif %}
  no_standard: >-
    Ninguna prueba se toma como referencia. Su exactitud se estima junto con la {{ measure }}, a partir de su
    concordancia.
  accuracy: >-
    {{ test }} detecta {{ sensitivity }} de las infecciones, y da negativo en {{ specificity }} de los no infectados.
  size: >-
    {{ tested }} {{ 'individuo analizado' if tested is one else 'individuos analizados' }}{% if rounds %} en
    {{ rounds }} {{ periods }}{% endif %}
  prior_heading: "¿Influye el supuesto inicial sobre la propia {{ measure }}?"
  line:
    sensitivity: Sensibilidad de {{ test }}
    specificity: Especificidad de {{ test }}
  axis: Proporción de resultados correctos
  note: >-
    La sensibilidad es la proporción de infectados que dan positivo. La especificidad es la proporción de no
    infectados que dan negativo.
  table: Exactitud de cada prueba, con su intervalo del {{ interval }}
  unknown: Desconocida
  patterns: Cuántos tuvieron cada combinación de resultados
  withheld: Para proteger la confidencialidad, algunos números se dan como rangos.
  counts: >-
    {% if latest %}De{% else %}En total, de{% endif %} {{ tested }}
    {{ 'individuo analizado' if tested is one else 'individuos analizados' }}, {{ positive }}
    {{ 'dio' if positive is one else 'dieron' }} positivo en al menos una prueba ({{ raw }}).
  none: Ninguno de los {{ tested }} analizados dio positivo en ninguna prueba.
  fact_counts: >-
    Positivos en al menos una prueba{% if latest %}, en {{ 'la última' if period is feminine else 'el último' }}
    {{ period }}{% endif %}
  groups_note: >-
    Cada grupo tiene su propia {{ measure }}, y las pruebas se suponen igual de exactas en todos. Un resultado bruto
    cuenta los positivos en alguna prueba.
  set_aside:
    lead: La estimación no usa la concordancia entre {{ columns }}, ni da la exactitud de cada prueba.
    text: >-
      Eso revelaría el número de positivos, que se reserva para proteger la confidencialidad. Las pruebas se leen
      juntas, como una sola.
  priors:
    fact: Parte de la precisión de la estimación debida a los supuestos iniciales
    none:
      lead: La estimación se basa solo en los resultados.
      text: No se supuso nada firme de antemano, salvo que cada prueba es mejor que el azar.
    some:
      lead: >-
        La estimación se basa sobre todo en {% if most %}los supuestos iniciales{% else %}los resultados{% endif %}.
      text: >-
        Los supuestos iniciales, incluidos los relativos a las pruebas, aportan {% if little %}una parte
        ínfima{% else %}alrededor de {{ share }}{% endif %} de su precisión. Sin ellos, {% if range %}el intervalo del
        {{ interval }} iría de {{ range }}{% else %}la {{ measure }} sería de {{ quote }}{% endif %}.
    unknown:
      lead: La estimación se basa en los supuestos iniciales.
      text: Sin ellos, los resultados no dan una respuesta estable.
  links:
    assumed:
      lead: Se supone que los errores de las pruebas son independientes.
      text: >-
        Las pruebas que buscan lo mismo, como dos serologías, suelen fallar a la vez, y entonces parecen más exactas
        de lo que son.
    moved:
      lead: Se supone que los errores de las pruebas son independientes.
      text: >-
        Si {{ pair }} fallaran juntas {% if strong %}a menudo{% else %}a veces{% endif %}, la estimación sería de
        {{ quote }}.
    overturned:
      lead: Un veredicto de este informe solo se sostiene si los errores de las pruebas son independientes.
      text: >-
        Si {{ pair }} fallaran juntas {% if strong %}a menudo{% else %}a veces{% endif %}, la estimación sería de
        {{ quote }}, y el veredicto cambiaría.
    table: "{{ Measure }} si dos pruebas fallan juntas"
    column: Supuesto
    independent: Errores independientes
    row: "{% if strong %}A menudo{% else %}A veces{% endif %} juntas: {{ pair }}"
    misfit: no se ajusta a los resultados
    unconverged: No se pudo calcular
    note: >-
      «A veces» y «a menudo» significan que los errores de las dos pruebas tienen un cuarto, o la mitad, de la mayor
      covarianza posible, tanto en infectados como en no infectados. Las pruebas que buscan lo mismo son las más
      propensas a fallar juntas.

check:
  dependence:
    short: El veredicto exige errores independientes entre pruebas
  tests_independent:
    question: "¿Son independientes los errores de las pruebas?"
    passed: >-
      {% if weak %}Nada indica lo contrario, pero este diseño podía revelar poco. Una cuarta prueba o una segunda
      población revelarían más.{% else %}Concuerdan más o menos tanto como prevé el modelo.{% endif %}
    cure: >-
      De dos pruebas que buscan lo mismo, omita una. Compruebe también que funcionan igual en todas las poblaciones.
    short: Las pruebas parecen fallar a la vez
    lead: "Los errores de las pruebas no parecen independientes: no confíe en estas estimaciones."
    text: >-
      Las combinaciones de resultados no se ajustan al modelo. El par que más supera la concordancia esperada es
      {{ suspects }}, pero la causa puede ser otro.
  accuracies_fit:
    question: "¿Son compatibles los resultados con lo supuesto sobre las pruebas?"
    passed: Unas pruebas así pueden dar esas combinaciones de resultados.
    cure: Revise cada sensibilidad y especificidad, y que sean aplicables a estas muestras y a todas las poblaciones.
    short: Resultados incompatibles con las pruebas
    lead: "Los resultados contradicen lo supuesto sobre las pruebas: no confíe en estas estimaciones."
    text: >-
      {% if suspects %}Contradicen la exactitud declarada para {{ suspects }}.{% else %}Alguna exactitud declarada
      puede ser errónea, o las pruebas pueden fallar a la vez o funcionar de forma distinta según la
      población.{% endif %}

assume:
  several_tests:
    lead: Se supone que cada prueba es igual de exacta en todos.
    text: >-
      «Infectado» designa aquí el estado que las pruebas detectan en común, que puede diferir de la enfermedad o de la
      infección activa. Un positivo, observado o previsto, lo es en al menos una prueba.

method:
  step:
    several_tests: >-
      Cada individuo está infectado con probabilidad θ. La prueba k tiene una sensibilidad Se y una especificidad Sp
      que suman más de 1. Con y = 1 para un resultado positivo y 0 para uno negativo, la probabilidad de los
      resultados de un individuo es
    each_of_several: Numerando las pruebas en el orden {{ names }}, sus exactitudes a priori son
    latent_sampled: >-
      La distribución actualizada (a posteriori) no tiene una fórmula simple. Se obtiene por muestreo de Gibbs y de
      Metropolis, con una semilla fija.
  paper:
    latent_class: >-
      Estimamos la {{ measure }} y la exactitud de cada prueba con un modelo bayesiano de clases latentes, sin prueba
      de referencia y con una distribución a priori {{ prior }}. Se supuso que las pruebas eran independientes dado el
      estado real, y cada una mejor que el azar.
    one_of_several: Para {{ test }} tomamos sensibilidad {{ sensitivity }} y especificidad {{ specificity }}.
    populations: >-
      Cada categoría de {{ columns }} tuvo su propia prevalencia, y todas compartieron la exactitud de las pruebas.
    latent_sampled: >-
      La distribución a posteriori se muestreó con pasos de Gibbs y de Metropolis ({{ draws }} extracciones; tamaño
      muestral efectivo: {{ effective }}; R-hat: {{ r_hat }}).
