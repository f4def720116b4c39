cases:
  topic: Nombre de cas
  point:
    lead: >-
      On compte environ {{ mean }} cas{% if condition %}
      {{ 'd’' if condition is elided else 'de ' }}{{ condition }}{% endif %} parmi les {{ population }}
      {{ who or 'individus' }}.
    text: "{% if not exactly %}L’intervalle de crédibilité à {{ interval }} va de {{ lower }} à {{ upper }}.{% endif %}"
  perhaps_none:
    lead: >-
      {% if upper == 0 %}Il n’y a probablement aucun{% else %}Il pourrait y avoir jusqu’à {{ upper }}{% endif %}
      cas{% if condition %} {{ 'd’' if condition is elided else 'de ' }}{{ condition }}{% endif %} parmi les
      {{ population }} {{ who or 'individus' }}.
    text: >-
      C’est la borne supérieure de l’intervalle à {{ interval }}{% if not bound %} ; l’estimation est de
      {{ mean }}{% endif %}.
  settled:
    lead: >-
      On compte {{ lower }} cas{% if condition %}
      {{ 'd’' if condition is elided else 'de ' }}{{ condition }}{% endif %} parmi les {{ population }}
      {{ who or 'individus' }}.
    text: Tous les individus ont été testés, et le test est supposé parfait.
  lower_limit:
    lead: >-
      Il y a probablement au moins {{ lower }} cas{% if condition %}
      {{ 'd’' if condition is elided else 'de ' }}{{ condition }}{% endif %} parmi les {{ population }}
      {{ who or 'individus' }}.
    text: Les données ne fixent aucune borne supérieure.
  nobody: La probabilité qu’il n’y ait aucun cas est de {{ none }}.
  members: >-
    Les individus testés font partie de cette population : ce que montrent leurs résultats s’ajoute à une estimation
    pour les autres.
  sample: Le taux sous-jacent, avec son incertitude, est appliqué à toute la population.
  axis: Nombre de cas
  figure: >-
    Le nombre de cas est très probablement {% if lower == upper %}de {{ lower }}{% else %}compris entre {{ lower }} et
    {{ upper }}{% endif %}
  table: Le nombre de cas
  key: Cas sur {{ population }}
  key_up_to: Jusqu’à {{ upper }}
  fact: Nombre de cas sur {{ population }}
