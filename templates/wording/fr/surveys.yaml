survey:
  topic: Plan de sondage
  worth: >-
    Compte tenu du plan de sondage, les {{ tested }} tests en valent environ {{ worth }} issus d’un échantillon
    aléatoire simple.
  check: D’après le seul plan de sondage, la part de positifs est de {{ share }}.
  drawn: >-
    {% if clusters %}L’échantillon compte {{ clusters }}
    {{ 'grappe' if clusters is one else 'grappes' }}{% else %}Chaque individu est supposé tiré
    séparément{% endif %}{% if strata %}, dans {{ strata }} {{ 'strate' if strata is one else 'strates' }}{% endif %}.
  reweighted: La pondération fait passer la part de positifs de {{ raw }} à {{ share }}.
  assumed: >-
    {% if names %}Pour {{ names }}, les{% else %}Les{% endif %} résultats ne montrent pas à quel point les grappes
    diffèrent : l’intervalle suppose donc une corrélation intra-grappe allant jusqu’à {{ correlation }}.
  lonely: >-
    {{ names }} {{ 'ne compte' if n is one else 'ne comptent' }} {% if of %}qu’une grappe, comparée{% else %}qu’un
    individu, comparé{% endif %} à la moyenne générale. Cela tend à élargir l’intervalle.
  uneven: >-
    Les poids sont très inégaux, ce qui peut à soi seul diviser par {{ times }} l’information apportée par les tests.
  as_r: >-
    Les chiffres de ce tableau sont ceux du paquet survey de R : linéarisation de Taylor, avec l’intervalle de Korn et
    Graubard. Ils ne tiennent compte ni d’une hypothèse a priori ni des erreurs du test.
  effective: >-
    L’estimation et l’intervalle du reste du rapport viennent des effectifs efficaces : l’intervalle diffère donc un
    peu.
  modelled: L’estimation et l’intervalle du reste du rapport viennent du modèle, et peuvent donc différer.
  table: Chiffres fondés sur le plan de sondage
  unweighted: Proportion non pondérée
  share: Proportion pondérée
  interval: Intervalle de confiance à {{ interval }}
  error: Erreur type
  design_effect: Effet de plan
  df: Degrés de liberté
  design: plan de sondage
  compared: >-
    Chaque groupe est estimé sur ses propres résultats, selon le plan de sondage, et l’écart tient compte des grappes
    communes. Une différence n’est retenue que si les effectifs efficaces la montrent aussi (p inférieur à 0,05).
  predict_one: >-
    Cela vaut pour des tests répartis sur de nombreuses grappes. Dans une seule nouvelle grappe, on en attend de
    {{ lower }} à {{ upper }}.
  decide_one: >-
    Cela vaut pour des tests répartis sur de nombreuses grappes. Si tous viennent d’une seule nouvelle grappe, le
    risque de pénurie est de {{ risk }}, et il en faudrait {{ needed }}.

by:
  apart: La {{ measure }} varie par {{ column }}.
  overlap: >-
    Les intervalles des estimations par {{ column }}{% if unranked %} qui peuvent être classées{% endif %} se
    chevauchent.
  few: Les estimations par {{ column }} sont trop peu nombreuses pour être classées.
  spread: >-
    Les estimations vont de {{ lowest }} pour {{ bottom }} à {{ highest }} pour {{ top }}{% if unranked %}, hormis
    {{ unranked }} {{ 'impossible' if unranked is one else 'impossibles' }} à classer{% endif %}.
  own_rows: Chaque ligne repose sur ses seuls résultats.
  both: >-
    La proportion pondérée et son intervalle de confiance sont fondés sur le plan de sondage. L’estimation et son
    intervalle tiennent aussi compte {% if corrected %}des erreurs du test{% else %}de l’hypothèse a
    priori{% endif %}.
  standard: "Estimations imprécises, selon les normes du NCHS des États-Unis pour les proportions : {{ names }}."
  grey: Les estimations imprécises sont en gris.
  withheld: Une ligne dont l’effectif est donné en fourchette n’a pas d’estimation.
  table: Résultats par {{ column }}{% if latest %}, pour la dernière série{% elif together %}, sur l’ensemble des {{ periods }}{% endif %}
  flag: imprécis
  imprecise:
    few_tests: trop peu de tests
    wide: intervalle large
    all_alike: résultats tous identiques
    few_clusters: trop peu de grappes

official:
  name:
    estimate: Part de positifs
    weighted: Part pondérée de positifs
    cluster_mean: Moyenne des grappes
    standardised_mean: Moyenne standardisée des grappes
    positives: Nombre de positifs
  figure: "{{ name }} : {{ value }}{% if cut_off != '' %}, pour une valeur critique de {{ cut_off }}{% endif %}."
  brief: "{% if cut_off != '' %}Positifs : {{ value }}, valeur critique : {{ cut_off }}{% else %}{{ value }}{% endif %}"
  lead: >-
    {% if action %}{{ action }} : le{% else %}Le{% endif %} critère du programme « {{ side }} de {{ level }} »
    {% if met %}est rempli{% else %}n’est pas rempli{% endif %}.
  chance: "Probabilité que la {{ measure }} soit {{ side }} de {{ level }} : {{ chance }}."
  short_of: "La conclusion tient à peu de chose : c’est moins que {{ certainty }}."
  open: >-
    La conclusion tient à peu de chose : les résultats ne permettent pas de trancher avec {{ certainty }} de
    certitude.
  contrary: "Les deux divergent : avec {{ certainty }} de certitude, les résultats indiquent l’inverse."
  unknown: >-
    Le chiffre propre au programme ne peut pas être donné pour ces résultats : le verdict suit donc la probabilité.
  key: Critère du programme {{ verdict }}

plan:
  topic: Plan d’enquête
  options: "{{ clusters }} grappes de {{ size }}{% if other %}, ou {{ other }} de {{ other_size }},{% endif %}"
  reached:
    lead: Enquêtez dans {{ options }} pour {{ aim }}.
    text: La probabilité que cela suffise est d’environ {{ chance }} ou plus.
  unreached:
    lead: Même {{ most }} grappes ne suffiraient probablement pas pour {{ aim }}.
    text: >-
      Avec autant de grappes, la probabilité est de {{ best }}, au lieu des {{ chance }} demandés. Choisissez un
      objectif moins exigeant.
  textbook: La formule classique donne {{ clusters }} grappes de {{ size }}, pour une probabilité de {{ chance }}.
  inputs: >-
    Le plan vaut pour une nouvelle enquête où la {{ measure }} est {% if is_fitted %}aussi incertaine qu’aujourd’hui,
    autour {% endif %}de {{ expected }} et où la corrélation intra-grappe est de
    {{ correlation }}{% if is_measured %}, comme dans ces résultats{% endif %}. {% if non_response %}Il prévoit
    {{ non_response }} de non-réponse parmi les personnes sollicitées.{% endif %}
  how: >-
    Chaque probabilité vient d’enquêtes simulées à poids égaux, jugées chacune sur ses propres résultats. La formule
    classique suppose l’effet de plan connu et le test parfait.
  floor: >-
    Moins de {{ fewest }} grappes renseignent trop peu sur les différences entre grappes : aucun plan n’en compte donc
    moins.
  table: Grappes nécessaires, selon leur taille
  column:
    size: Taille des grappes
    clusters: Grappes
    invited: Personnes sollicitées
    chance: Probabilité de succès
    textbook_clusters: Grappes (formule classique)
    textbook_invited: Personnes (formule classique)
    textbook_chance: Probabilité (formule classique)
  over: plus de {{ most }}
  key: Grappes de {{ size }}
  curve: Grappes de {{ size }}
  figure: Il faut {{ options }} pour {{ aim }}
  alt: La probabilité de succès augmente avec le nombre de grappes, et atteint {{ chance }} pour le nombre prévu.
  fact_expected: "{{ Measure }} attendue"
  fact_correlation: Corrélation intra-grappe
  fact_non_response: Non-réponse attendue
  cell: "{{ clusters }} grappes de {{ size }}"
  cell_unreached: Hors de portée
  areas_reached: "Une nouvelle enquête est prévue pour {{ names }} : le tableau donne le nombre de grappes."
  areas_unreached: Aucune enquête de taille réaliste n’atteindrait l’objectif pour {{ names }}.

column:
  official: Chiffre du programme

assume:
  design:
    lead: On suppose que le plan de sondage est bien celui décrit.
    text: >-
      Des grappes à un niveau supérieur, ou des poids qui ignorent la non-réponse, rendraient les intervalles trop
      étroits.

method:
  step:
    effective: >-
      La proportion pondérée w de l’enquête et sa variance v sous le plan de sondage donnent ses effectifs efficaces :
      la taille n d’un échantillon aléatoire simple de même précision, et ses k positifs. Ils tiennent lieu de
      résultats
    each_cluster: L’estimation propre à chaque grappe provient d’un modèle distinct, fondé sur les effectifs réels.
  paper:
    survey: >-
      L’enquête a été résumée par sa taille d’échantillon efficace et son nombre efficace de positifs (Korn et
      Graubard, 1998), à partir d’une variance par linéarisation de Taylor{% if weights %} avec poids de
      sondage{% endif %}{% if strata %}, stratifiée par {{ strata }}{% endif %}{% if cluster %}, avec
      « {{ cluster }} » pour unité primaire de sondage{% endif %}{% if cells %}, après post-stratification par
      {{ cells }}{% endif %}.
