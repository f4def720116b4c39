ladder:
  topic: Ajustement
  heading: Effet sur l’estimation de l’ajustement par {{ columns }}
  text: >-
    La part de {{ tests }} positifs est de {{ raw }}. Traités comme un échantillon aléatoire simple{% if corrected %}
    et corrigés des erreurs du test{% endif %}, ils donnent {{ simple }}. {% if adjusted %}En estimant chaque groupe
    et en le pondérant par son effectif dans la population, on obtient {{ final }}.{% else %}En tenant compte des
    différences par {{ columns }}, on obtient {{ final }}.{% endif %}
  figure: >-
    {% if clustered %}La prise en compte des différences{% else %}L’ajustement{% endif %} par {{ columns }}
    {% if simple == final %}laisse l’estimation proche de {{ final }}{% else %}fait passer l’estimation de
    {{ simple }} à {{ final }}{% endif %}
  simple: Comme un échantillon simple
  corrected: Après correction des erreurs du test
  adjusted: Après ajustement par {{ columns }}
  clustered: Compte tenu des différences par {{ columns }}
  fact: Avant ajustement par {{ columns }}
  table: Des résultats bruts à l’estimation finale
