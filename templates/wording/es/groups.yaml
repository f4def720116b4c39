groups:
  topic: Por {{ column }}
  apart: La {{ measure }} difiere según {{ column }}, con la estimación más alta en {{ top }}.
  overlap: Los intervalos de las estimaciones por {{ column }} se superponen.
  unconverged:
    lead: No hay estimaciones por {{ columns }}.
    text: Ese cálculo no convergió. La cifra principal no se ve afectada.
  all_rounds: Reúnen el conjunto de {{ periods }}, por lo que pueden no reflejar la situación más reciente.
  spread: Las estimaciones van de {{ b }} en {{ bottom }} a {{ a }} en {{ top }}.
  hot: "Muy probablemente (90 % o más) por encima de {{ level }}: {{ names }}."
  none_hot: Ninguna tiene una probabilidad alta (90 % o más) de superar {{ level }}.
  balance: >-
    Por {{ column }}, «{{ level }}» representa {{ sample }} de la muestra, pero {{ population }} de la población.
  clustering: >-
    Donde aún no se ha muestreado, cabe esperar {{ fresh }}. La correlación intraconglomerado, que mide cuánto se
    parecen los resultados dentro de cada {{ column }}, es de {{ correlation }} ({{ lower }} a {{ upper }}). El efecto
    de diseño es de alrededor de {{ design_effect }}: la muestra equivale a una aleatoria simple esas veces menor.
  too_few: >-
    Hay muy pocos conglomerados para evaluar bien su dispersión, que por eso depende en parte del supuesto del modelo.
  is_sample: La cifra principal los trata como una muestra de una zona más amplia, y promedia sobre toda esa zona.
  figure: >-
    {% if lowest == highest %}Todas las estimaciones por {{ column }} están cerca de {{ highest }}{% else %}Las
    estimaciones por {{ column }} van de {{ lowest }} a {{ highest }}{% endif %}
  note: Cada estimación se apoya en las demás, así que las que tienen pocas pruebas se acercan al promedio.
  note_adjusted: Las estimaciones se ajustan por {{ columns }}; los resultados brutos, no.
  note_corrected: los errores de la prueba
  cut: La figura muestra los {{ shown }} valores más altos de {{ all }}.
  table: >-
    Resultados{% if trend %} de todas las rondas{% endif %} y estimaciones{% if together %} con las rondas
    combinadas{% endif %}{% if trend %} en la última{% endif %}, por {{ column }}
  over_level: Probabilidad de superar {{ level }}
  fact_fresh: Estimación para cualquier {{ column }} fuera de la muestra
