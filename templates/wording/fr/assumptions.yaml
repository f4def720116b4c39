assume:
  outcome: >-
    {% if failed %}Non : {{ failed }} {{ 'contrôle a' if failed is one else 'contrôles ont' }} échoué.{% else %}Tous
    les contrôles sont satisfaits, mais certaines hypothèses sont invérifiables.{% endif %}
  heading: Ce qu’aucun contrôle ne peut vérifier
  brief: Hypothèses
  prior: Hypothèse a priori.
  typical:
    lead: On suppose que les individus testés sont représentatifs.
    text: >-
      Si ceux qui risquaient le plus d’être positifs ont aussi été davantage testés, la valeur réelle est plus faible.
  census:
    lead: On suppose que chacun des {{ population }} individus a été testé une fois.
    text: Si certains l’ont été deux fois, d’autres ont été omis.
  random:
    lead: On suppose que l’échantillon est réellement aléatoire.
    text: >-
      Si les individus tirés au sort mais non testés diffèrent des autres, la valeur réelle peut être plus élevée ou
      plus faible.
  routine:
    lead: Il s’agit de tests de routine, et non d’un échantillon aléatoire.
    text: >-
      Ils concernent surtout des individus qui avaient une raison d’être testés : la positivité surestime donc
      probablement la fréquence réelle, et varie avec la stratégie de dépistage.
  volunteers:
    lead: Les personnes testées étaient volontaires.
    text: >-
      Celles qui pensent être positives se présentent plus volontiers : la positivité surestime donc probablement la
      fréquence chez les autres.
  symptomatic:
    lead: Les individus testés avaient des symptômes.
    text: >-
      Ils sont bien plus souvent positifs que les autres : la positivité surestime donc la fréquence dans le reste de
      la population.
  adjusted: L’ajustement ne corrige que les écarts par {{ columns }}.
  test_perfect:
    lead: Le chiffre n’est pas corrigé des erreurs du test.
    text: La valeur réelle serait plus élevée en cas de faux négatifs, et plus faible en cas de faux positifs.
  test_corrected:
    lead: On suppose que le test a ici les performances annoncées.
    text: Mesurées sur des prélèvements sans ambiguïté, elles peuvent être meilleures que sur le terrain.
  pending:
    lead: On suppose que les prochains tests ressembleront aux précédents.
    text: Si le public testé change, ou si le taux évolue, les besoins peuvent être différents.
  pools:
    lead: On suppose que les pools sont constitués au hasard.
    text: Le test doit aussi détecter un cas aussi bien dans un grand pool que dans un petit.
  trend:
    lead: On suppose que l’évolution est progressive.
    text: >-
      La valeur lissée peut tarder à suivre un retournement brutal, et un changement du public testé ressemble à une
      variation de la {{ measure }}.
  clusters:
    lead: On suppose que les résultats sont indépendants au sein d’une grappe.
    text: Des liens plus étroits, dans les ménages par exemple, rendraient les intervalles trop resserrés.
  independent:
    lead: On suppose que les résultats sont indépendants.
    text: S’ils sont groupés en grappes, comme des ménages ou des enclos, les intervalles sont trop étroits.
