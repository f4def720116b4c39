sample:
  topic: Tests supplémentaires
  aim_margin: atteindre une marge de ±{{ margin }}
  aim_threshold: >-
    savoir avec {{ certainty }} de certitude si la {{ measure }} est au-dessus ou en dessous de {{ level }}
  more:
    lead: >-
      Testez {{ more }} {% if pool_size %}{{ 'pool' if more is one else 'pools' }} de {{ pool_size }} en
      plus{% else %}{{ 'individu' if more is one else 'individus' }} de plus{% endif %} pour {{ aim }}.
    text: La probabilité que cela suffise est d’au moins {{ chance }}. La marge actuelle est de ±{{ now }}.
    figure: Il en faut {{ more }} de plus pour {{ aim }}
  already:
    lead: Aucun autre test n’est nécessaire pour {{ aim }}.
    text: La marge est déjà de ±{{ now }}.
    figure: L’objectif est déjà atteint
  never:
    lead: Aucun nombre de tests ne devrait suffire pour {{ aim }}.
    text: >-
      La limite vient de l’incertitude sur les performances du test : avec une infinité de tests, la probabilité de
      succès est de {{ best_chance }}, au lieu des {{ chance }} demandés, et la marge habituelle d’environ
      ±{{ best }}. Validez plutôt le test sur davantage de prélèvements de statut connu.
    figure: Tester davantage cesse vite d’être utile
  too_many:
    lead: Même un milliard de tests de plus ne suffiraient probablement pas pour {{ aim }}.
    text: >-
      Avec autant de tests, la probabilité de succès est de {{ best_chance }}. Choisissez un objectif moins exigeant.
    figure: L’objectif est hors de portée
  everyone:
    lead: >-
      Testez tous les individus restants, soit {{ more }} {{ 'test' if more is one and not pool_size else 'pool' if
      more is one else tests }} de plus, pour approcher au mieux de l’objectif.
    text: >-
      Objectif : {{ aim }}. Même cela peut ne pas suffire, car ces résultats ne donnent pas le statut réel de chaque
      individu. La marge actuelle est de ±{{ now }}.
    figure: Même tester tous les individus peut ne pas suffire
  nobody_left:
    lead: Il reste trop peu d’individus à tester pour {{ aim }}.
    text: Les résultats ne donnent pas le statut réel de chaque individu. La marge est de ±{{ now }}.
    figure: L’objectif est hors de portée
  too_few_left: Il n’en reste que {{ left }} à tester, ce qui donnerait directement le nombre d’infectés.
  how: >-
    La marge est la demi-largeur de l’intervalle à {{ interval }}. Le calcul tient compte de l’incertitude sur les
    résultats à venir. Les effectifs étant entiers, un échantillon un peu plus grand peut manquer de peu la même
    probabilité.
  x: "{{ tests | capitalize }} supplémentaires"
  margin: Marge habituelle, ± {{ unit }}
  chance: Probabilité d’atteindre l’objectif
  met: atteint
  unmet: non atteint
  aim: Objectif
  point: "{{ more }} de plus"
  table: Ce qu’apporteraient des tests supplémentaires
  key: "{{ tests | capitalize }} supplémentaires requis"
  to: Pour {{ aim }}
  fact: "{{ tests | capitalize }} supplémentaires pour {{ aim }}"
  no_number: aucun nombre ne suffit
