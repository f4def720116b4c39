methods:
  topic: Cinco métodos
  agree: Cinco formas de calcular el riesgo llevan a la misma decisión
  differ: Cinco formas de calcular el riesgo no llevan todas a la misma decisión
  intro: >-
    Con {{ positive }} {{ 'positivo' if positive is one else 'positivos' }} en {{ tested }} pruebas, ¿harán falta más
    de {{ available }} tras {{ pending }} {{ 'resultado' if pending is one else 'resultados' }} más? Tres de estos
    métodos dan la misma respuesta bayesiana por vías distintas, lo que verifica los cálculos. Los otros dos son
    frecuentistas.
  table: "¿Basta con {{ available }}, para un límite del {{ limit }}?"
  name:
    plug_in: "Sustitución: tomar {{ raw }} como exacto"
    integral: "Bayesiano: integración numérica"
    beta_binomial: "Bayesiano: fórmula beta-binomial"
    simulation: "Bayesiano: simulación ({{ kept }} extracciones conservadas)"
    exact_test: Prueba exacta condicional (valor p)
  error: "{{ value }} ± {{ error }}"
  too_few: muy pocas extracciones conservadas
  why:
    heading: Por qué difieren
    plug_in: >-
      El método de sustitución toma {{ raw }} como la tasa real, así que solo cuenta el azar de los resultados
      pendientes ({{ pending }}). Pero {{ tested }} pruebas no pueden fijar la tasa con exactitud. Ignorarlo hace que
      los desenlaces extremos parezcan más raros de lo que son. Es un atajo que los frecuentistas rigurosos también
      evitan.
    bayes: >-
      Los métodos bayesianos promedian el mismo cálculo sobre todas las tasas compatibles con los resultados,
      ponderadas por su probabilidad. Dan directamente el riesgo de escasez, a cambio de un supuesto inicial. La
      simulación extrae tasas de ese supuesto, conserva cada una en proporción a su ajuste a los resultados y simula
      las pruebas pendientes; se indica su error estándar.
    exact: >-
      La prueba exacta no necesita supuesto inicial. Supone que hay justo los positivos necesarios, entre analizados y
      pendientes, para que haya escasez, y pregunta con qué frecuencia habrían aparecido tan pocos entre los primeros
      analizados. Un valor pequeño descarta la escasez. Es un valor p, no el riesgo de escasez, y tiende a la cautela.
  repeated:
    heading: Con qué frecuencia se queda corta cada regla
    text: >-
      Imagine muchos brotes con la misma tasa real. En cada uno se hacen {{ tested }} pruebas, se pide lo que la regla
      exige para un riesgo del {{ limit }} y se observan los demás resultados ({{ pending }}). Es la forma
      frecuentista de juzgar cualquier regla, incluidas las bayesianas. La regla bayesiana cumple su promesa en
      promedio sobre el supuesto inicial, no con cada tasa.
    figure: >-
      Con estas tasas, la regla de sustitución se queda corta hasta {{ plug_in }} de las veces, y la bayesiana hasta
      {{ bayesian }}
    alt: >-
      Dos curvas según la tasa real, junto al límite del {{ limit }}. La regla de sustitución alcanza un máximo de
      {{ plug_in }} y la bayesiana, de {{ bayesian }}.
    x: Tasa real
    y: Frecuencia de escasez
  intervals:
    heading: Intervalos de confianza y de credibilidad
    text: >-
      El intervalo del {{ interval }} de este informe, {{ credible }}, es un intervalo de credibilidad: dados estos
      resultados y el supuesto inicial, hay un {{ interval }} de probabilidad de que contenga la tasa real. El
      intervalo de confianza exacto (Clopper-Pearson) va de {{ confidence }}. Su garantía se refiere al método: en
      muestras repetidas, al menos el {{ interval }} de esos intervalos contiene la tasa real, sea cual sea. El
      primero habla de este brote, pero necesita un supuesto inicial; el segundo no lo necesita, pero no da ninguna
      probabilidad para este brote. Con muchos datos, casi coinciden.
