counts:
  some: >-
    {% if latest %}Sur{% else %}Au total, sur{% endif %} {{ tested }} {{ tests }}, {{ positive }}
    {{ 'était positif' if positive is one else 'étaient positifs' }} ({{ raw }}).
  none: Aucun des {{ tested }} {{ tests }} n’était positif.
  all: Les {{ tested }} {{ tests }} étaient {% if tested != 2 %}tous {% endif %}positifs.
  one: >-
    Le seul {% if pooled %}pool{% else %}test{% endif %} était
    {% if positive == 1 %}positif{% else %}négatif{% endif %}.
  untested: Aucun test n’a été réalisé.
  in_round: >-
    Pour {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}{% if stale %} avec des
    résultats{% endif %} ({{ round }}), {{ sentence[:1] | lower }}{{ sentence[1:] }}

estimate:
  topic: Estimation
  lead:
    prevalence: >-
      La prévalence{% if condition %}
      {{ 'd’' if condition is elided else 'de ' }}{{ condition }}{% endif %}{% if who %} chez les {{ who }}{% endif %}
      est d’environ {{ middle }}{% if one_in %} (1 sur {{ one_in }}){% endif %}.{# also: per #}
    underlying: Le taux sous-jacent est d’environ {{ middle }}{% if one_in %} (1 sur {{ one_in }}){% endif %}.
    positivity: >-
      La positivité parmi les individus testés est d’environ {{ middle }}{% if corrected %}, après correction des
      erreurs du test{% endif %}.
    adjusted_positivity: Redressée sur la population par {{ columns }}, la positivité est d’environ {{ middle }}.
    combined: Si rien n’a réellement changé, la {{ measure }} est d’environ {{ middle }}.
  range: La valeur réelle a {{ interval }} de chances de se situer entre {{ lower }} et {{ upper }}.
  not_community: Cela n’indique pas la fréquence chez les individus non testés.
  still_not_community: Même redressé, ce chiffre peut ne pas refléter la fréquence chez les individus non testés.
  upper_limit: "Cela n’exclut pas sa présence : la {{ measure }} pourrait être de {{ middle }}."
  none_found: >-
    Cela n’exclut pas sa présence : la {{ measure }} pourrait atteindre environ {{ upper }}. Avec l’hypothèse a
    priori, l’estimation est de {{ middle }}.
  prior_only:
    lead: L’hypothèse a priori situe la {{ measure }} autour de {{ middle }}.
    text: >-
      Sous cette hypothèse, la valeur réelle a {{ interval }} de chances de se situer entre {{ lower }} et
      {{ upper }}.
  lower_limit:
    lead: La {{ measure }} est de {{ middle }}.
    text: >-
      La probabilité en est de {{ chance }}, compte tenu de l’hypothèse a priori. Les données ne fixant aucune borne
      supérieure, il n’y a pas d’estimation ponctuelle.
  scope:
    steady: >-
      Ce chiffre réunit {{ 'toutes' if period is feminine else 'tous' }} les {{ periods }}, en supposant que rien n’a
      changé entre-temps.
    separate: Ce chiffre ne porte que sur {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}.
    trend: >-
      Ce chiffre porte sur {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}, après lissage à
      l’aide des {{ 'précédentes' if period is feminine else 'précédents' }}.
    corrected: L’estimation est corrigée des erreurs du test.
    head_count: >-
      Il s’agit de la proportion parmi ces {{ population }} individus : plus on en teste, moins il reste
      d’incertitude. Les chiffres par série et par groupe portent sur le taux sous-jacent, qui vaut pour d’autres
      individus semblables.
    median: Le chiffre cité est la médiane, car les pools laissent une longue queue de distribution vers le haut.
  key: "{{ Measure }}"
  key_combined: Toutes séries réunies, si rien n’a changé
  key_latest: "{{ Measure }}, {{ 'dernière' if period is feminine else 'dernier' }} {{ period }} seulement"
  key_prior: Hypothèse a priori, sans aucun test
  key_range: "Intervalle à {{ interval }} : {{ range }}"
  fact_counts: "{{ tests | capitalize }} positifs"
  fact_latest: >-
    {{ tests | capitalize }} positifs pour {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}
  figure: La {{ measure }} se situe très probablement entre {{ lower }} et {{ upper }}
  figure_lower_limit: La {{ measure }} est de {{ middle }}, et pourrait être bien plus élevée
  figure_upper_limit: Sans aucun positif, la {{ measure }} pourrait être de {{ middle }}
  curve: "Estimation : {{ middle }}"
  alt: Courbe de la probabilité de chaque valeur de la {{ measure }}. L’estimation est de {{ quote }}.
  note: >-
    Plus la courbe est haute, plus la valeur est probable. La zone colorée contient {{ interval }} de la probabilité.
  table: "{{ Measure }}, avant et après les résultats"
