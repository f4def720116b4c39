overview:
  areas: Par {{ column }}
  reading: Aide à la lecture
  rose: La {{ measure }} a augmenté pour {{ names }}.
  fell: Elle a baissé pour {{ names }}.
  fell_only: La {{ measure }} a baissé pour {{ names }}.
  others: >-
    Pour {% if n == 1 %}l’autre{% else %}les {{ n }} autres{% endif %}, le hasard peut expliquer toute variation
    depuis {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}.
  possibly: >-
    La {{ measure }} a peut-être {% if rose %}augmenté pour {{ rose }}{% endif %}{% if rose and fell %}, et peut-être
    {% endif %}{% if fell %}baissé pour {{ fell }}{% endif %}.
  uncompared: La comparaison est impossible pour {{ n }}.
  steady: >-
    Aucune hausse ni baisse ne ressort depuis
    {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}{% if unjudged %} ({{ judged }}
    {{ 'comparable' if judged is one else 'comparables' }}, {{ unjudged }} non
    {{ 'comparable' if unjudged is one else 'comparables' }}){% endif %}.
  steady_text: De petites variations restent possibles ; elles ne se distinguent pas du hasard.
  warned: "{% if names %}Pour {{ names }}{% else %}Partout{% endif %}, attention : {{ warning }}."
  failing:
    lead: Un contrôle a échoué pour {{ names }}.
    text: "Lisez chaque rapport avant de le citer : {{ faults }}."
  failing_card: "{{ faults }}, dans {{ n }} {{ 'rapport' if n is one else 'rapports' }} sur {{ all }}"
  fault: "{{ fault | lower }}"
  close: La conclusion tient à peu de chose pour {{ names }}.
  disputed: >-
    Ces décisions suivent le critère du programme. « De justesse » signifie que les résultats ne le confirment pas
    avec {{ certainty }} de certitude.
  short:
    lead: >-
      {{ Resource }} : {% if names %}nombre insuffisant pour {{ names }}{% elif unjudged %}nombre suffisant là où l’on
      peut en juger ({{ judged }} {{ 'évaluable' if judged is one else 'évaluables' }}, {{ unjudged }} non
      {{ 'évaluable' if unjudged is one else 'évaluables' }}){% else %}nombre suffisant partout{% endif %}.
    text: "{% if names %}Soit {{ n }} sur {{ all }}.{% endif %}"
  met:
    lead: >-
      {% if names %}{% if action %}{{ action }} : le{% else %}Le{% endif %} critère « {{ side }} de {{ level }} » est
      rempli pour {{ names }}. {% elif not judged %}Le critère « {{ side }} de {{ level }} » ne peut pas être évalué :
      les résultats sont trop peu nombreux. {% else %}Le critère « {{ side }} de {{ level }} » n’est
      {% if unclear %}établi{% else %}rempli{% endif %} nulle part{% if unjudged %} où l’on peut en juger
      ({{ judged }} {{ 'évaluable' if judged is one else 'évaluables' }}, {{ unjudged }} non
      {{ 'évaluable' if unjudged is one else 'évaluables' }}){% endif %}.{% endif %}
    text: "{% if unclear %}Il n’est pas tranché pour {{ unclear }}.{% endif %}"
  not_met: >-
    {% if action %}{{ action }} : le{% else %}Le{% endif %} critère « {{ side }} de {{ level }} » n’est pas rempli
    pour {{ names }}.
  until_met: >-
    {{ action }} : il n’est pas établi que le critère « {{ side }} de {{ level }} » soit rempli pour {{ names }}.
  other_actions: Autres actions
  freedom:
    subject: Statut indemne au seuil de {{ level }}
    met:
      cell: Norme atteinte
      lead: "{{ subject }} : la norme est atteinte pour {{ names }}."
    more:
      cell: >-
        Tester {{ more }}
        {% if herds %}{{ more_herds }}{% else %}{{ 'individu' if more is one else 'individus' }}{% endif %}
        {% if over_time %}{{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }}{% else %}de
        plus{% endif %}
      lead: "{{ subject }} : testez davantage avant de le déclarer pour {{ names }}."
    never:
      cell: Indémontrable
      lead: "{{ subject }} : ce test ne permet pas de le démontrer pour {{ names }}."
    waiting:
      cell: Pas encore déclarable
      lead: >-
        {{ subject }} : il ne peut pas encore être déclaré pour {{ names }}, où les derniers résultats sont trop peu
        nombreux pour être comptés.
    positives:
      cell: Non déclarable
      lead: "{{ subject }} : il ne peut pas être déclaré pour {{ names }}, en raison de résultats positifs."
  sample:
    more:
      cell: En tester {{ more }} de plus
      lead: Il faut davantage de tests pour {{ names }}.
    already:
      cell: Aucun test requis
      lead: Aucun autre test n’est nécessaire pour {{ names }}.
    never:
      cell: Aucun nombre ne suffit
      lead: Aucun nombre de tests ne devrait suffire pour {{ names }}.
  spread:
    lead: >-
      {% if unranked and many %}Des {{ ranked }} estimations disponibles, la plus élevée{% elif unranked %}La seule
      estimation{% elif many %}L’estimation la plus élevée{% else %}L’estimation{% endif %} est de {{ highest }}, pour
      {{ top }}{% if unranked %} ; le classement est impossible pour {{ unranked }}
      {{ 'autre' if unranked is one else 'autres' }}{% endif %}.
    text: >-
      Son intervalle à {{ interval }} : {{ range }}. {% if many %}La plus faible est de {{ lowest }}, pour
      {{ bottom }}.{% endif %} {% if overlap %}Leurs intervalles se chevauchent : l’ordre peut être dû au
      hasard.{% endif %} {% if unlimited %}La valeur peut être plus élevée encore pour {{ unlimited }}, où les
      résultats ne donnent qu’une borne inférieure.{% endif %}
  none_found: Il n’y a eu aucun positif pour {{ names }}.
  still_present: Cela n’exclut pas un faible niveau. Le tableau donne chaque borne supérieure.
  missing: >-
    {{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} ne comporte aucune donnée pour
    {{ names }}.
  withheld: >-
    Par souci de confidentialité, les chiffres pour {{ names }} ne seront publiés qu’à partir de {{ least }} individus
    testés.
  too_few: Trop peu de tests
  rule:
    lead: Une variation n’est signalée que sur des preuves solides.
    text: >-
      Les effectifs bruts des deux {{ 'dernières' if period is feminine else 'derniers' }} {{ periods }} sont
      comparés, avec la correction de Holm pour comparaisons multiples. Si rien n’a changé nulle part, le risque
      d’avoir au moins un faux signal ne dépasse pas 5 %.
  key_rose: Nette hausse
  key_fell: Nette baisse
  key_steady: Nette hausse ou baisse
  key_top: Maximum, pour {{ top }}
  key_areas: Rapports par {{ column }}
  key_action: Action requise
  figure: >-
    {% if limited %}La valeur pour {{ top }} est de {{ highest }}{% else %}L’estimation la plus élevée est de
    {{ highest }}, pour {{ top }}{% if unranked %} ({{ ranked }} {{ 'évaluable' if ranked is one else 'évaluables' }},
    {{ unranked }} non {{ 'évaluable' if unranked is one else 'évaluables' }}){% endif %}{% endif %}
  figure_none: Sans aucun positif, les résultats ne fixent qu’une borne supérieure
  end: "{{ name }}, {{ middle }}"
  note_flagged: "▲ indique une hausse signalée, et ▼ une baisse signalée."
  table: >-
    {% if not round %}Résultats et estimations{% else %}{{ 'La dernière' if period is feminine else 'Le dernier' }}
    {{ period }} ({{ round }}),{% endif %} par {{ column }}
  no_data: pas de données
  change:
    up: Hausse de {{ size }}
    down: Baisse de {{ size }}
    flat: Incertaine
    possibly_up: Hausse possible
    possibly_down: Baisse possible
  call_rule: Critère « {{ side }} de {{ level }} »
  call_level: Probabilité de dépasser {{ level }}
  ask: en demander {{ request }} de plus
