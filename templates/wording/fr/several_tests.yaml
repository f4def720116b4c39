several:
  topic: Les tests
  best: >-
    {% if sensitivity and sensitivity == specificity %}Parmi les tests, {{ sensitivity }} manque le moins d’infections
    et donne le moins de faux positifs. {% elif sensitivity and specificity %}Parmi les tests, {{ sensitivity }}
    manque le moins d’infections, et {{ specificity }} donne le moins de faux positifs. {% elif sensitivity %}Parmi
    les tests, {{ sensitivity }} manque le moins d’infections. {% elif specificity %}Parmi les tests,
    {{ specificity }} donne le moins de faux positifs. {% else %}Aucun test n’est nettement le meilleur.{% endif %}
  no_standard: >-
    Aucun test n’est pris pour référence. Leurs performances sont estimées en même temps que la {{ measure }}, d’après
    leur concordance.
  accuracy: >-
    {{ test }} détecte {{ sensitivity }} des infections, et classe négatifs {{ specificity }} des individus non
    infectés.
  size: >-
    {{ tested }} {{ 'individu testé' if tested is one else 'individus testés' }}{% if rounds %} en {{ rounds }}
    {{ periods }}{% endif %}
  prior_heading: L’hypothèse a priori sur la {{ measure }} elle-même a-t-elle une influence ?
  line:
    sensitivity: Sensibilité, {{ test }}
    specificity: Spécificité, {{ test }}
  axis: Part de résultats justes
  note: >-
    La sensibilité est la part des infectés dont le test est positif. La spécificité est la part des non-infectés dont
    le test est négatif.
  table: Performances de chaque test, avec leur intervalle à {{ interval }}
  unknown: Inconnue
  patterns: Effectif de chaque combinaison de résultats
  withheld: Par souci de confidentialité, certains effectifs sont donnés en fourchettes.
  counts: >-
    {% if latest %}Sur{% else %}Au total, sur{% endif %} {{ tested }}
    {{ 'individu testé' if tested is one else 'individus testés' }}, {{ positive }}
    {{ 'était positif' if positive is one else 'étaient positifs' }} à au moins un test ({{ raw }}).
  none: Aucun des {{ tested }} individus testés n’était positif à l’un des tests.
  fact_counts: >-
    Positifs à au moins un test{% if latest %}, pour {{ 'la dernière' if period is feminine else 'le dernier' }}
    {{ period }}{% endif %}
  groups_note: >-
    Chaque groupe a sa propre {{ measure }}, et les tests sont supposés aussi performants dans tous. Un résultat brut
    compte les positifs à au moins un test.
  set_aside:
    lead: L’estimation n’utilise pas la concordance entre {{ columns }}, et ne donne pas leurs performances.
    text: >-
      Cela révélerait le nombre de positifs, masqué par souci de confidentialité. Les tests sont lus ensemble, comme
      un seul.
  priors:
    fact: Part de la précision de l’estimation due aux hypothèses a priori
    none:
      lead: L’estimation repose sur les seuls résultats.
      text: Rien de ferme n’a été supposé a priori, sinon que chaque test fait mieux que le hasard.
    some:
      lead: L’estimation repose surtout sur {% if most %}les hypothèses a priori{% else %}les résultats{% endif %}.
      text: >-
        Les hypothèses a priori, y compris celles sur les tests, apportent {% if little %}une part
        infime{% else %}environ {{ share }}{% endif %} de sa précision. Sans elles, {% if range %}l’intervalle à
        {{ interval }} irait de {{ range }}{% else %}la {{ measure }} serait de {{ quote }}{% endif %}.
    unknown:
      lead: L’estimation repose sur les hypothèses a priori.
      text: Sans elles, les résultats ne donnent aucune réponse stable.
  links:
    assumed:
      lead: On suppose que les erreurs des tests sont indépendantes.
      text: >-
        Des tests qui ont la même cible, comme deux sérologies, se trompent souvent ensemble, et paraissent alors plus
        performants qu’ils ne sont.
    moved:
      lead: On suppose que les erreurs des tests sont indépendantes.
      text: >-
        Si {{ pair }} se trompaient {% if strong %}souvent{% else %}parfois{% endif %} ensemble, l’estimation serait
        de {{ quote }}.
    overturned:
      lead: Un verdict ne tient ici que si les erreurs des tests sont indépendantes.
      text: >-
        Si {{ pair }} se trompaient {% if strong %}souvent{% else %}parfois{% endif %} ensemble, l’estimation serait
        de {{ quote }}, et le verdict changerait.
    table: "{{ Measure }} si deux tests se trompent ensemble"
    column: Hypothèse
    independent: Erreurs indépendantes
    row: "{% if strong %}Souvent{% else %}Parfois{% endif %} ensemble : {{ pair }}"
    misfit: incompatible avec les résultats
    unconverged: Calcul impossible
    note: >-
      « Parfois » et « souvent » signifient que la covariance des erreurs des deux tests atteint le quart, ou la
      moitié, de son maximum, chez les infectés comme chez les non-infectés. Les tests qui ont la même cible sont les
      plus susceptibles de se tromper ensemble.

check:
  dependence:
    short: Le verdict suppose des erreurs indépendantes entre tests
  tests_independent:
    question: Les erreurs des tests sont-elles indépendantes ?
    passed: >-
      {% if weak %}Rien n’indique le contraire, mais ce protocole ne pouvait guère le révéler. Un quatrième test ou
      une seconde population en diraient plus.{% else %}Ils concordent à peu près aussi souvent que le modèle le
      prévoit.{% endif %}
    cure: >-
      De deux tests qui ont la même cible, n’en gardez qu’un. Vérifiez aussi que les tests se comportent de même dans
      chaque population.
    short: Les erreurs des tests semblent liées
    lead: "Les erreurs des tests ne semblent pas indépendantes : ne vous fiez pas à ces estimations."
    text: >-
      Les combinaisons de résultats ne cadrent pas avec le modèle. La paire qui dépasse le plus la concordance
      attendue est {{ suspects }}, mais une autre peut être en cause.
  accuracies_fit:
    question: Les résultats sont-ils compatibles avec les hypothèses sur les tests ?
    passed: De tels tests peuvent donner ces combinaisons de résultats.
    cure: >-
      Vérifiez chaque sensibilité et chaque spécificité, et qu’elles valent pour ces prélèvements et pour chaque
      population.
    short: Résultats incompatibles avec les tests
    lead: "Les résultats contredisent les hypothèses sur les tests : ne vous fiez pas à ces estimations."
    text: >-
      {% if suspects %}Ils contredisent les performances annoncées pour {{ suspects }}.{% else %}Une performance
      annoncée peut être fausse, les erreurs des tests peuvent être liées, ou les tests se comporter différemment
      selon les populations.{% endif %}

assume:
  several_tests:
    lead: On suppose que chaque test a les mêmes performances chez tous.
    text: >-
      « Infecté » désigne ici l’état que les tests détectent en commun, qui peut différer de la maladie ou d’une
      infection en cours. Un positif, observé ou prévu, l’est à au moins un test.

method:
  step:
    several_tests: >-
      Chaque individu est infecté avec la probabilité θ. Le test k a une sensibilité Se et une spécificité Sp dont la
      somme dépasse 1. Avec y = 1 pour un résultat positif et 0 pour un négatif, la probabilité des résultats d’un
      individu est
    each_of_several: En numérotant les tests dans l’ordre {{ names }}, leurs performances a priori sont
    latent_sampled: >-
      La loi mise à jour (a posteriori) n’a pas de formule simple. Elle est obtenue par échantillonnage de Gibbs et de
      Metropolis, avec une graine fixe.
  paper:
    latent_class: >-
      Nous avons estimé la {{ measure }} et les performances de chaque test par un modèle bayésien à classes latentes,
      sans test de référence, avec une loi a priori {{ prior }}. Les tests ont été supposés indépendants
      conditionnellement au statut réel, et chacun meilleur que le hasard.
    one_of_several: >-
      Pour {{ test }}, nous avons retenu : sensibilité {{ sensitivity }} et spécificité {{ specificity }}.
    populations: La prévalence variait par {{ columns }}, les performances des tests étant communes.
    latent_sampled: >-
      La loi a posteriori a été échantillonnée par pas de Gibbs et de Metropolis ({{ draws }} tirages ; taille
      d’échantillon efficace : {{ effective }} ; R-chapeau : {{ r_hat }}).
