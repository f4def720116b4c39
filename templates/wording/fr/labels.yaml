noun:
  prevalence: prévalence
  rate: proportion de cas
  positivity: positivité parmi les individus testés
  weighted_positivity: positivité redressée sur la population
  tests: tests
  pools: pools
  week: semaine
  month: mois

name:
  prior: Hypothèse a priori
  first_prior: Hypothèse a priori, {{ 'première' if period is feminine else 'premier' }} {{ period }}
  as_stated: Hypothèse retenue
  uniform: Plate (uniforme)
  jeffreys: Vague (Jeffreys)
  data_alone: Résultats seuls
  this_report: Estimation de ce rapport
  reported: Valeur publiée
  latest_alone: Dernière série seule
  range: Estimation et intervalle à {{ interval }}
  raw: Résultats bruts
  forecast: Prévision
  chance: Probabilité
  withheld: masqué
  plug_in: Taux brut tenu pour exact
  bayesian: Incertitude prise en compte

column:
  stage: Étape
  round: "{{ period | capitalize }}"
  group: Groupe
  tested: Testés
  positive: Positifs
  negative: Négatifs
  truth: Statut réel
  plug_in: Probabilité si le taux brut était exact
  positives: Résultats positifs
  raw: Taux brut
  estimate: Estimation
  interval: Intervalle à {{ interval }}
  shortest: Plus court intervalle à {{ interval }}
  threshold: Seuil
  below: Probabilité en dessous
  above: Probabilité au-dessus
  verdict: Verdict
  further: Résultats à venir
  expected: Positifs attendus
  risk: Risque de pénurie
  shortfall: Déficit moyen
  method: Méthode
  risk_or_p: Réponse
  prior: Hypothèse a priori
  check: Contrôle
  result: Résultat
  meaning: Interprétation
  sample_share: Part de l’échantillon
  population_share: Part de la population
  accuracy: Performance
  stated: Valeur annoncée
  learnt: Au vu de ces résultats
  population: Population
  infected: Cas
  nobody: Probabilité de zéro cas
  rows: Lignes
  number: Nombre
  question: Indicateur
  answer: Résultat
  change: Variation
  trend: Tendance

verdict:
  met: rempli
  not_met: non rempli
  unclear: non tranché
  enough: suffisant
  not_enough: insuffisant

close_call:
  prior: "La conclusion tient à peu de chose : une autre hypothèse a priori raisonnable donne {{ chance }}."
  far: "Cette conclusion dépend de l’hypothèse a priori : une autre donne {{ chance }}."
  simulation: "La conclusion tient à peu de chose : l’écart est dans la marge d’erreur du calcul lui-même."
