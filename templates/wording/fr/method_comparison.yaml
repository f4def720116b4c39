methods:
  topic: Cinq méthodes
  agree: Cinq façons de calculer le risque mènent à la même décision
  differ: Cinq façons de calculer le risque ne mènent pas toutes à la même décision
  intro: >-
    Avec {{ positive }} {{ 'positif' if positive is one else 'positifs' }} sur {{ tested }} tests, en faudra-t-il plus
    de {{ available }} après {{ pending }} {{ 'résultat' if pending is one else 'résultats' }} de plus ? Trois de ces
    méthodes donnent la même réponse bayésienne par des voies différentes, ce qui vérifie les calculs. Les deux autres
    sont fréquentistes.
  table: Suffit-il d’en avoir {{ available }}, pour une limite de {{ limit }} ?
  name:
    plug_in: "Substitution : {{ raw }} tenu pour exact"
    integral: "Bayésienne : intégration numérique"
    beta_binomial: "Bayésienne : formule bêta-binomiale"
    simulation: "Bayésienne : simulation ({{ kept }} tirages retenus)"
    exact_test: Test exact conditionnel (valeur p)
  error: "{{ value }} ± {{ error }}"
  too_few: trop peu de tirages retenus
  why:
    heading: Pourquoi elles diffèrent
    plug_in: >-
      La méthode par substitution prend {{ raw }} pour le taux réel : elle ne compte donc que l’aléa des résultats à
      venir ({{ pending }}). Or {{ tested }} tests ne peuvent pas fixer le taux exactement. L’ignorer fait paraître
      les issues extrêmes plus rares qu’elles ne sont. C’est un raccourci, que les fréquentistes rigoureux évitent
      aussi.
    bayes: >-
      Les méthodes bayésiennes font la moyenne du même calcul sur tous les taux compatibles avec les résultats,
      pondérés par leur probabilité. Elles donnent directement le risque de pénurie, au prix d’une hypothèse a priori.
      La simulation tire des taux selon cette hypothèse, retient chacun en proportion de son accord avec les
      résultats, puis simule les tests en attente ; son erreur type est indiquée.
    exact: >-
      Le test exact se passe d’hypothèse a priori. Il suppose juste assez de positifs, entre tests réalisés et tests
      en attente, pour créer une pénurie, et cherche à quelle fréquence on en aurait vu si peu parmi les premiers
      testés. Une valeur faible écarte la pénurie. C’est une valeur p, non le risque de pénurie, et elle penche vers
      la prudence.
  repeated:
    heading: Fréquence réelle des pénuries avec chaque règle
    text: >-
      Imaginez de nombreuses épidémies de même taux réel. Dans chacune, on fait {{ tested }} tests, on commande ce que
      la règle exige pour un risque de {{ limit }}, puis on observe les autres résultats ({{ pending }}). C’est la
      façon fréquentiste de juger une règle, même bayésienne. La règle bayésienne tient sa promesse en moyenne sur
      l’hypothèse a priori, et non pour chaque taux.
    figure: >-
      Pour ces taux, la pénurie survient jusqu’à {{ plug_in }} du temps avec la règle par substitution, et jusqu’à
      {{ bayesian }} avec la règle bayésienne
    alt: >-
      Deux courbes selon le taux réel, à côté de la limite de {{ limit }}. La règle par substitution culmine à
      {{ plug_in }} et la règle bayésienne à {{ bayesian }}.
    x: Taux réel
    y: Fréquence des pénuries
  intervals:
    heading: Intervalles de confiance et de crédibilité
    text: >-
      L’intervalle à {{ interval }} de ce rapport, {{ credible }}, est un intervalle de crédibilité : compte tenu de
      ces résultats et de l’hypothèse a priori, le taux réel a {{ interval }} de chances de s’y trouver. L’intervalle
      de confiance exact (Clopper-Pearson) va de {{ confidence }}. Sa garantie porte sur la méthode : sur des
      échantillons répétés, au moins {{ interval }} de ces intervalles contiennent le taux réel, quel qu’il soit. Le
      premier parle de cette épidémie, mais exige une hypothèse a priori ; le second s’en passe, mais ne donne aucune
      probabilité pour cette épidémie. Avec beaucoup de données, ils coïncident presque.
