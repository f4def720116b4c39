what_if:
  topic: "¿Y si…?"
  heading: Explore otras situaciones con los controles
  intro: Estos controles exploran otras situaciones. Los hallazgos anteriores no dependen de ellos.
  threshold:
    label: Si el umbral fuera
    alt: La estimación como curva, con una línea en el umbral elegido.
  capacity:
    label: "{{ Resource }}: si la cantidad disponible fuera"
    alt: El riesgo de escasez, con una marca en la cantidad elegida.
  next:
    label: Si los positivos en {{ batch }} fueran
    alt: La estimación publicada como curva, y la curva tras los resultados elegidos.
    curve: Tras estos resultados
    frame: >-
      Con {{ positive }} {{ 'positivo' if positive is one else 'positivos' }} de {{ tested }}, la
      estimación{% if alone %} de esa ronda{% endif %} sería de {{ quote }}.
  firmness:
    label: Si el supuesto inicial pesara este número de pruebas
    alt: La estimación publicada como curva, y la curva con un supuesto inicial más débil o más firme.
    curve: Con este peso
    frame: Con un peso de {{ worth }}, la estimación sería de {{ quote }}.
