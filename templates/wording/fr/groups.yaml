groups:
  topic: Par {{ column }}
  apart: La {{ measure }} varie par {{ column }}, avec l’estimation la plus élevée pour {{ top }}.
  overlap: Les intervalles des estimations par {{ column }} se chevauchent.
  unconverged:
    lead: Il n’y a pas d’estimation par {{ columns }}.
    text: Ce calcul n’a pas convergé. Le chiffre principal n’est pas affecté.
  all_rounds: Elles regroupent l’ensemble des {{ periods }} et peuvent donc ne pas refléter la situation récente.
  spread: Les estimations vont de {{ b }} pour {{ bottom }} à {{ a }} pour {{ top }}.
  hot: "Très probablement (90 % ou plus) au-dessus de {{ level }} : {{ names }}."
  none_hot: Aucune n’a une forte probabilité (90 % ou plus) de dépasser {{ level }}.
  balance: >-
    Par {{ column }}, « {{ level }} » représente {{ sample }} de l’échantillon, mais {{ population }} de la
    population.
  clustering: >-
    Là où rien n’a encore été prélevé, on peut attendre {{ fresh }}. La corrélation intra-grappe, qui mesure la
    ressemblance des résultats au sein de chaque {{ column }}, est de {{ correlation }} ({{ lower }} à {{ upper }}).
    L’effet de plan est d’environ {{ design_effect }} : l’échantillon équivaut à un échantillon aléatoire simple
    autant de fois plus petit.
  too_few: >-
    Les grappes sont trop peu nombreuses pour bien juger de leur dispersion, qui repose donc en partie sur l’hypothèse
    du modèle.
  is_sample: >-
    Le chiffre principal les traite comme un échantillon d’une zone plus vaste, et fait la moyenne sur toute cette
    zone.
  figure: >-
    {% if lowest == highest %}Toutes les estimations par {{ column }} sont proches de {{ highest }}{% else %}Les
    estimations par {{ column }} vont de {{ lowest }} à {{ highest }}{% endif %}
  note: >-
    Chaque estimation s’appuie sur les autres : celles qui reposent sur peu de tests sont ramenées vers la moyenne.
  note_adjusted: "À la différence des résultats bruts, les estimations tiennent compte de ceci : {{ columns }}."
  note_corrected: erreurs du test
  cut: La figure montre les {{ shown }} valeurs les plus élevées sur {{ all }}.
  table: >-
    Résultats{% if trend %} de toutes les séries{% endif %} et estimations{% if together %} sur les séries
    réunies{% endif %}{% if trend %} pour la dernière{% endif %}, par {{ column }}
  over_level: Probabilité de dépasser {{ level }}
  fact_fresh: Estimation par {{ column }} hors échantillon
