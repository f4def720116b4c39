threshold:
  topic: Seuils
  above: au-dessus
  below: en dessous
  plain:
    lead: Il est {{ word }} que la {{ measure }} se situe {{ side }} de {{ level }} ({{ chance }}).
    text: ""
  met:
    lead: "{% if action %}{{ action }} : le{% else %}Le{% endif %} critère « {{ side }} de {{ level }} » est rempli."
    text: >-
      La probabilité que la {{ measure }} soit {{ side }} de {{ level }} est de {{ chance }}, et le critère exige
      {{ certainty }}.
  not_met:
    lead: >-
      {% if action %}{{ action }} : le{% else %}Le{% endif %} critère « {{ side }} de {{ level }} » n’est pas rempli.
    text: La probabilité que la {{ measure }} soit {{ other_side }} de {{ level }} est de {{ other_chance }}.
  unclear:
    lead: >-
      {% if otherwise %}{{ otherwise }} : il{% else %}Il{% endif %} n’est pas établi que la {{ measure }} soit
      {{ side }} de {{ level }}.
    text: >-
      La probabilité qu’elle soit {{ side }} est de {{ chance }}, alors que le critère exige
      {{ certainty }}.{# also: otherwise #}
  unknown: Ces résultats ne permettent pas de dire si la {{ measure }} est au-dessus ou en dessous de {{ level }}.
  not_known: inconnue
  unfounded:
    few: Les résultats sont trop peu nombreux pour conclure.
    none: >-
      Il n’y a eu aucun positif, mais il faudrait plus de {{ tests }} pour établir qu’elle est en dessous de
      {{ level }}.
    all: >-
      Il n’y a eu aucun négatif, mais il faudrait plus de {{ tests }} pour établir qu’elle est au-dessus de
      {{ level }}.
  no_positives: Sans aucun positif, cela vient de l’hypothèse a priori et non des résultats.
  brief: >-
    Probabilité d’être {{ side }} de {{ level }} : {{ chance }}{% if verdict %} (critère {{ verdict }}){% endif %}.
  rule: "Critère « {{ side }} » : {{ verdict }}"
  fact: Probabilité d’être {{ side }} de {{ level }}
  key: Probabilité d’être {{ side }} de {{ level }}
  key_needs: Le critère exige {{ certainty }}
  figure: "Probabilité que la {{ measure }} soit {{ side }} de {{ level }} : {{ chance }}"
  dots_below: "{{ below }} en dessous"
  dots_above: "{{ above }} au-dessus"
  alt: >-
    {{ dots }} points sur l’échelle de la {{ measure }} : {{ below }} en dessous de {{ level }} et {{ above }}
    au-dessus.
  note: "Les 50 points sont des valeurs également probables : chacun représente une probabilité de 2 %."
  table: La probabilité que la {{ measure }} soit en dessous ou au-dessus de chaque seuil
