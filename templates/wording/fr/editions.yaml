editions:
  topic: Depuis la dernière édition
  since: Ce qui a changé depuis l’édition {{ number }} ({{ released }})
  same: Les effectifs de chaque série et les hypothèses sont inchangés.
  call: "{% if where %}{{ where }}. {% endif %}{{ call }} : {{ change }}."
  change: >-
    désormais « {{ now }} »{% if overall %} dans l’ensemble{% endif %}{% if overall and areas %}
    et{% endif %}{% if areas %} pour {{ areas }}{% endif %} (auparavant{% if old_level %}, à
    {{ old_level }}{% endif %} : {{ was }})
  also: "{{ change }}."
  rule: Critère « {{ side }} de {{ level }} »
  freedom: Statut indemne
  outcome:
    met: rempli
    not_met: non rempli
    unclear: non tranché
    enough: suffisant
    not_enough: en demander {{ request }} de plus
  same_calls: Aucun verdict ni aucune demande n’a changé.
  new:
    lead: "Nouveaux résultats : {% if names %}{{ names }}{% else %}{{ n }} séries de plus{% endif %}."
    text: "{% if not names %}La plus récente : {{ last }}.{% endif %}"
  revised:
    lead: >-
      {{ round }} : révision{% if was_share %} de {{ was_share }} à {{ now_share }} de
      positifs{% endif %}{% if more %}, après {{ more }} {{ 'résultat' if more is one else 'résultats' }} de
      plus{% endif %}.
    text: "Auparavant : {{ was }} ; désormais : {{ now }}."
  revised_round: "{{ round }} : révision."
  revised_part: >-
    {{ where }} : {% if was_share %}de {{ was_share }} à {{ now_share }} de positifs{% else %}auparavant {{ was }},
    désormais {{ now }}{% endif %}{% if more %}, après {{ more }} {{ 'résultat' if more is one else 'résultats' }} de
    plus{% endif %}.
  counts: >-
    {% if not tested %}aucun résultat{% elif low == high %}{{ low }} sur {{ tested }}{% else %}{{ low }} à {{ high }}
    sur {{ tested }}{% endif %}
  also_revised: >-
    {% if n %}{{ n }} {{ 'autre effectif est aussi révisé' if n is one else 'autres effectifs sont aussi révisés'
    }}.{% endif %} {% if places %}Des révisions concernent {{ places }}.{% endif %}
  dropped: >-
    {{ n }} {{ 'série antérieure n’est plus présentée' if n is one else 'séries antérieures ne sont plus présentées'
    }}.
  new_parts: "Ajouts au rapport : {{ names }}."
  dropped_parts: "Retraits du rapport : {{ names }}."
  settings:
    lead: L’auteur a modifié {{ names }}.
    text: >-
      {% if calls and data %}{{ 'Le changement ci-dessus peut' if calls is one else 'Les changements ci-dessus
      peuvent' }} venir de là autant que des résultats.{% elif calls %}Les effectifs étant les mêmes, c’est la cause
      probable {{ 'du changement' if calls is one else 'des changements' }} ci-dessus.{% endif %}
  setting:
    prior: l’hypothèse a priori
    accuracy: les performances supposées du test
    rules: les critères
    resources: les chiffres des ressources et des besoins
    population: la population
    design: le mode d’échantillonnage supposé
    time: le traitement du temps
    reading: les résultats pris en compte
    interval: le niveau des intervalles
  recommendation: La recommandation a changé.
  forecasts:
    lead: >-
      {% if n is one %}La prévision {% if within %}s’est vérifiée{% else %}ne s’est pas
      vérifiée{% endif %}.{% else %}Prévisions vérifiées : {{ within }} sur {{ n }}.{% endif %}
    text: >-
      {% if n is one %}La part de positifs se situe {% if within %}dans{% else %}hors de{% endif %} l’intervalle de
      prévision à 95 %.{% else %}Une prévision se vérifie quand la part de positifs se situe dans son intervalle à
      95 %.{% if missed %} Elle en est sortie pour {{ missed }}.{% endif %}{% endif %}
  earlier: Éditions précédentes
  warning: >-
    Ces éditions sont remplacées. Elles sont conservées telles que publiées ; pour les chiffres actuels, utilisez
    cette page.
  table: Éditions remplacées, de la plus récente à la plus ancienne
  superseded: Édition {{ number }}, remplacée
  revisions: Tous les effectifs révisés depuis la dernière édition
  column:
    edition: Édition
    released: Parution
    figure: Chiffre principal
    calls: Verdicts et demandes
    was: Positifs, auparavant
    now: Positifs, désormais
  formats:
    pdf: PDF
    docx: Word
    json: JSON
