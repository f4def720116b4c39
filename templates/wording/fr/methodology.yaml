method:
  topic: Méthode
  heading: Méthode
  step:
    prior: Notons θ la {{ measure }}. L’hypothèse de départ (loi a priori) est
    prior_first: Notons θ la {{ measure }}. L’hypothèse de départ (loi a priori), à la première série, est
    pools: Un pool de m individus contient un cas avec la probabilité
    test: Avec une sensibilité Se et une spécificité Sp, la probabilité d’un résultat positif est
    counts: Le nombre de positifs suit une loi binomiale
    rows: Dans chaque ligne de données, le nombre de positifs suit une loi binomiale
    structure: >-
      La ligne i a son propre θ, construit sur l’échelle logit ; la loi a priori porte sur leur moyenne dans la
      population
    trend: >-
      La dérive w a une pente v qui s’amortit, et elle revient vers zéro. W est un mouvement brownien. Le temps est en
      semaines, ou en écarts habituels entre séries s’ils sont plus longs
    recent: >-
      À partir de quatre pas avant la dernière série s’ajoute une dérive de même nature, d’échelle ρ, pour qu’aucune
      accalmie n’exclue un changement. m est le nombre de positifs d’un pas juste avant, ou de négatifs s’ils sont
      moins nombreux
    season: La saison se répète chaque année, y étant la date en années
    weekday: >-
      Chaque jour de la semaine a un effet, de moyenne nulle sur l’ensemble des tests. L’estimation n’en tient pas
      compte
    round: Chaque série s’écarte du niveau par un effet qui lui est propre
    jump: >-
      Les séries antérieures ne permettaient pas de prévoir la dernière : le niveau peut donc y faire un saut
      quelconque
    unfinished: Les jours déjà écoulés de la dernière série peuvent différer de la série entière
    effects: >-
      Chaque colonne c ajoute un effet pour la modalité de la ligne, dont la dispersion est estimée sur les données
    clusters: >-
      Chaque colonne de grappes k ajoute un effet pour la grappe de la ligne. Leur dispersion, estimée sur les
      données, peut être grande
    cells: Chaque cellule j du tableau de population peut s’écarter de la somme des effets de ses colonnes
    cluster_size: >-
      Les grandes grappes peuvent différer des petites. Ici, n est la taille d’une grappe, et la moyenne porte sur les
      individus, non sur les grappes
    head_count: >-
      Le nombre de cas ajoute à ce que montrent les résultats des individus testés un effectif binomial, de
      probabilité θ, pour les autres.
    exact: D’après la formule de Bayes, la loi mise à jour (a posteriori) est exactement
    integrated: >-
      La loi mise à jour (a posteriori) n’a pas de formule simple. Elle est obtenue par intégration numérique, sans
      tirage aléatoire.
    sampled: >-
      La loi mise à jour (a posteriori) n’a pas de formule simple. Elle est obtenue par Monte-Carlo hamiltonien, avec
      une graine fixe.
    further: >-
      Le nombre K de positifs sur n tests supplémentaires suit une loi binomiale, moyennée sur la loi a posteriori
  paper:
    heading: Pour un article
    model: >-
      Nous avons estimé la {{ measure }} par un modèle binomial bayésien{% if pooled %} pour prélèvements
      poolés{% endif %}, avec une loi a priori {{ prior }}.
    beta: "{{ '' if weight is none else weight }} Beta({{ alpha }} ; {{ beta }})"
    perfect: Le test a été supposé parfait.
    test: "Les erreurs du test ont été modélisées (sensibilité : {{ sensitivity }} ; spécificité : {{ specificity }})."
    steady: Les {{ rounds }} séries ont été réunies comme des échantillons d’un même taux constant.
    separate: Chacune des {{ rounds }} séries a été analysée séparément, et nous présentons la dernière.
    trend: >-
      Sur {{ rounds }} séries, le logit suivait un processus autorégressif stationnaire d’ordre 2 en temps continu,
      qui conserve à chaque pas 70 % de sa pente et 92 % de son écart à la moyenne, avec une loi a priori
      exponentielle sur son échelle.
    recent: Cette échelle pouvait augmenter sur les quatre derniers pas.
    season: >-
      La saisonnalité était décrite par au plus trois harmoniques annuelles, avec des lois a priori de rétrécissement.
    weekday: >-
      Chaque jour de la semaine avait un effet aléatoire normal, et nous présentons le niveau hors effets journaliers.
    round: Chaque série avait son propre effet aléatoire normal.
    jump: La dernière série dépassant son intervalle de prédiction à 99,9 %, une rupture de niveau y a été admise.
    unfinished: La dernière série, incomplète, avait un effet supplémentaire pour les jours manquants.
    clusters: >-
      Nous avons inclus des effets aléatoires normaux par {{ columns }}, avec des lois a priori demi-Student(4 ; 1)
      sur leurs écarts types.
    cells: >-
      Chaque croisement des variables {{ columns }} avait son propre effet aléatoire normal, avec une loi a priori
      demi-normale sur leur écart type.
    cluster_size: >-
      Le logit dépendait linéairement du logarithme de la taille de chaque {{ columns }}, et nous avons pondéré les
      tailles par leur nombre d’individus.
    adjust_for: >-
      Nous avons utilisé une régression multiniveau par {{ columns }}, avec des lois a priori demi-normales(1) sur les
      écarts types des effets, puis une post-stratification sur le tableau de population.
    exact: La loi a posteriori a été obtenue sous forme analytique.
    integrated: La loi a posteriori a été obtenue par intégration numérique déterministe.
    sampled: >-
      La loi a posteriori a été échantillonnée par Monte-Carlo hamiltonien ({{ draws }} tirages ; taille d’échantillon
      efficace : {{ effective }} ; R-chapeau : {{ r_hat }} ; transitions divergentes : {{ divergences }}).
    result: >-
      La {% if pooled %}médiane{% else %}moyenne{% endif %} a posteriori était de {{ middle }} (intervalle de
      crédibilité à {{ interval }} à queues égales : {{ lower }} à {{ upper }}).
    software: L’analyse a été réalisée avec Prevalens {{ version }}.
  made: "Prevalens {{ version }}. Empreinte des données d’entrée : {{ fingerprint }}."

formula:
  comma: ";"
  positive: positifs
  tested: testés
  results: résultats

glossary:
  heading: Glossaire
  measure:
    lead: "{{ Measure }}."
    text: >-
      {% if random %}La part de la population qui présente ce que le test recherche.{% else %}La part des individus
      atteints parmi ceux qui ressemblent aux individus testés.{% endif %}
  prior:
    lead: Hypothèse a priori (loi a priori).
    text: >-
      Ce que l’on pensait avant ces résultats. Son poids est le nombre de tests qui apporteraient autant
      d’information.
  posterior:
    lead: Loi a posteriori.
    text: >-
      L’hypothèse a priori mise à jour par les résultats. Toutes les estimations et probabilités de ce rapport en
      découlent.
  interval:
    lead: Intervalle de crédibilité à {{ interval }}.
    text: >-
      Il a {{ interval }} de chances de contenir la valeur réelle, qui a autant de chances d’être en dessous
      qu’au-dessus.
  shortest:
    lead: Plus court intervalle (intervalle de plus haute densité).
    text: >-
      L’intervalle le plus étroit de même probabilité. Il diffère surtout quand la valeur est proche de 0 % ou de
      100 %.
  accuracy:
    lead: Sensibilité et spécificité.
    text: La part des vrais cas, et celle des non-cas, que le test classe correctement.
  pooling:
    lead: Mise en commun partielle.
    text: >-
      Estimation conjointe des groupes, où chacun s’appuie sur les autres dans la mesure où les données les montrent
      semblables.

rows:
  all_used: "Lignes de données lues et utilisées : {{ read }}."
  table: Devenir de chaque ligne de données
  read: Lues
  used: Utilisées
  filtered: Écartées par un filtre
  ignored: Ignorées, sans résultat exploitable
  repeats: Tests répétés d’une même personne
  totals: Lignes de total
