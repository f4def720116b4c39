about:
  untested: >-
    {% if condition and who %}{{ condition }} chez les {{ who }}, {% elif condition or who %}{{ condition or who }},
    {% endif %}avant tout test
  size: >-
    {{ tested }} {{ 'résultat' if tested is one else tests }}{% if rounds %} en {{ rounds }} {{ periods }}{% endif %}
  line: >-
    {% if condition and who %}{{ condition }} chez les
    {{ who }} :{% elif condition or who %}{{ condition or who }} :{% endif %} {{ size }}
  area_title: "{{ title }} : {{ area }}"
  date: Données arrêtées au {{ date }}
  latest_round: "Dernières données : {{ round }}"
  source: "Source : {{ title }}{% if author %}, {{ author }}{% endif %}.{% if date %} {{ date }}.{% endif %}"
  recommendation: Recommandation
  description: À propos du dépistage

main:
  heading: Points clés
  evidence: Les données probantes
  table: >-
    Principaux résultats{% if alone %}, pour {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}
    seulement sauf mention contraire{% endif %}, avec les intervalles à {{ interval }} entre parenthèses
  more: Le rapport complet contient {{ n }} {{ 'autre constat' if n is one else 'autres constats' }}.
  verdict: "{{ verdict }}{% if close %} (de justesse){% endif %}"
