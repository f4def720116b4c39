check:
  topic: Hypothèses
  heading: Les hypothèses tiennent-elles ?
  table: Les contrôles que permettent les résultats
  passed: Satisfait
  failed: Échec
  close_call:
    short: De justesse
  data_informative:
    question: Les résultats sont-ils informatifs ?
    passed: >-
      Ils sont assez nombreux pour {% if side %}fixer une borne
      {% if side == 'upper' %}supérieure{% else %}inférieure{% endif %}{% else %}borner l’estimation des deux
      côtés{% endif %}.
    cure: "{% if tested %}Testez des pools plus petits.{% else %}Testez davantage.{% endif %}"
    short: "{% if tested %}Pools saturés{% elif few %}Trop peu d’information{% else %}Aucun test{% endif %}"
    few:
      lead: Les résultats sont trop peu nombreux pour être fiables.
      text: >-
        {% if tested == 0 %}{{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} ne compte aucun
        test{% else %}{% if latest %}{{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} ne
        compte que{% else %}Ces chiffres ne reposent que sur{% endif %} {{ tested }}
        {{ 'résultat' if tested is one else tests }}{% endif %}, or il faut {{ least }} individus pour conclure.
    outweighed:
      lead: Quelques résultats portent presque tout le poids, et ces chiffres ne sont donc pas fiables.
      text: >-
        Après pondération, les {{ tested }} {{ tests }} valent moins que les {{ least }} individus nécessaires pour
        conclure. Vérifiez les poids les plus élevés.
    no_tests:
      lead: Ces chiffres ne reposent sur aucun test.
      text: >-
        {% if earlier %}{{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} n’en compte aucun :
        ils{% else %}Ils{% endif %} ne décrivent que l’hypothèse a priori.
    saturated:
      lead: >-
        {% if all %}Tous{% else %}Presque tous{% endif %} les pools étaient positifs : seule une borne inférieure peut
        être donnée.
      text: >-
        Positifs : {{ positive }} sur {{ tested }}. Des pools de cette taille ne distinguent pas un taux élevé d’un
        taux très élevé ; testez des pools plus petits.
  test_fits_data:
    question: Les résultats sont-ils compatibles avec les performances du test ?
    passed: Un tel test peut donner ce nombre de positifs.
    cure: Vérifiez la sensibilité et la spécificité, et qu’elles valent pour ces prélèvements.
    short: Résultats incompatibles avec le test
    too_few:
      lead: "Il y a trop peu de positifs pour la spécificité annoncée : ne vous fiez pas au chiffre corrigé."
      text: >-
        Les faux positifs devraient à eux seuls être environ {{ expected }}. Le test est probablement plus spécifique
        qu’annoncé, et l’estimation trop basse.
    too_many:
      lead: "Il y a trop de positifs pour la sensibilité annoncée : ne vous fiez pas au chiffre corrigé."
      text: >-
        Même si tous étaient de vrais cas, ce test devrait en trouver moins. Il est probablement plus sensible
        qu’annoncé.
  unfinished:
    short: >-
      {{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} est
      {{ 'incomplète' if period is feminine else 'incomplet' }}
  rounds_agree:
    question: Les {{ periods }} concordent-{{ 'elles' if period is feminine else 'ils' }} ?
    passed: Leurs écarts ne dépassent pas ce que le hasard explique.
    cure: Ce rapport n’utilise que la dernière série. Une analyse de tendance suivrait l’évolution.
    short: Séries discordantes
    lead: "Les {% if two %}deux {% endif %}{{ periods }} ne concordent pas : ne citez pas de chiffre global."
    text: >-
      {{ counts }} Ce rapport n’utilise que les derniers résultats, qui donnent {{ latest }}{% if alone %} avec
      l’hypothèse a priori, et {{ alone }} sans elle{% endif %}. {{ together }}
    figure: La dernière série seule donne {{ middle }}, à la différence des séries réunies
    fell: Les positifs ont baissé de {{ first }} à {{ second }}.
    rose: Les positifs ont augmenté de {{ first }} à {{ second }}.
    ranged: Les positifs ont varié de {{ lowest }} à {{ highest }}.
  prior_fits_data:
    question: Les résultats sont-ils compatibles avec l’hypothèse a priori ?
    passed: >-
      {% if vague %}Elle est trop vague pour contredire un résultat, quel qu’il soit.{% else %}Ils n’ont rien de
      surprenant sous cette hypothèse.{% endif %}
    cure: Vérifiez les deux. Si l’hypothèse était trop affirmée, réduisez son poids ou mélangez-la à une loi uniforme.
    short: Résultats contraires à l’hypothèse a priori
    compromise:
      lead: "Les résultats contredisent l’hypothèse a priori : l’estimation peut être trompeuse."
      text: >-
        L’hypothèse était de {{ prior }}. {% if alone %}Les résultats seuls donnent {{ alone }}, et
        l’estimation{% else %}L’estimation{% endif %} est un compromis qui peut ne convenir ni à l’une ni aux autres.
    outweighed:
      lead: "Les résultats contredisent l’hypothèse a priori : vérifiez les deux."
      text: L’hypothèse était de {{ prior }}. Les résultats seuls donnent {{ alone }}, et l’estimation les suit.
  rows_agree:
    question: Les lignes de données concordent-elles ?
    passed: Elles ne varient pas plus que le modèle ne le prévoit.
    cure: Tenez compte de ce qui les distingue, ou analysez chaque groupe séparément.
    short: Lignes plus variables que le modèle ne le prévoit
    rows:
      lead: "Les résultats varient plus que le modèle ne le prévoit : les intervalles sont probablement trop étroits."
      text: >-
        {% if column %}Ils semblent différer par {{ column }}. L’analyse devrait en tenir compte.{% else %}Un facteur
        absent du modèle les regroupe.{% endif %}
    trends:
      lead: "Les groupes n’évoluent pas de concert : une tendance commune peut être trompeuse."
      text: Il faut un rapport distinct pour chaque {{ column or 'groupe' }}.
  sampler:
    question: Le calcul est-il assez précis ?
    passed: La simulation a convergé, avec assez de tirages indépendants.
    cure: >-
      Moins de décimales sont affichées. Un modèle plus simple, ou des performances du test mieux établies,
      aideraient.
    short: Calcul moins précis que visé
    lead: Le calcul n’atteint pas la précision visée.
    text: >-
      {% if untried %}Il n’a pas convergé sous une autre hypothèse a priori ({{ untried }}), qui est
      écartée.{% else %}Il équivaut à environ {{ draws }} tirages indépendants.{% endif %} Redoublez de prudence pour
      les conclusions acquises de justesse.
