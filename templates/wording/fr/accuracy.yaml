accuracy:
  topic: Performances du test
  correction: >-
    La prise en compte des erreurs du test {% if uncorrected == middle %}laisse l’estimation proche de
    {{ middle }}{% else %}fait passer l’estimation de {{ uncorrected }} à {{ middle }}{% endif %}.
  corrected: Les chiffres tiennent compte des erreurs du test.
  meaning: >-
    À ce niveau, la probabilité qu’un résultat soit juste est de {{ right_if_positive }} pour un positif et de
    {{ right_if_negative }} pour un négatif.
  all_false:
    lead: >-
      {% if seen == 1 %}Le seul positif pourrait être un faux positif{% else %}Les positifs pourraient tous être de
      faux positifs{% endif %}.
    text: >-
      Même sans aucun vrai cas, ce test en donnerait environ {{ usual }} en moyenne, et pourrait bien en donner
      {{ seen }}, comme ici.
  learnt: >-
    Les résultats renseignent aussi sur le test : il ne peut pas, par exemple, donner beaucoup plus de fausses alertes
    qu’il n’y a eu de positifs.
  figure: >-
    Sur 1 000 individus testés, on attendrait environ {{ positives }}
    {{ 'positif' if positives is one else 'positifs' }}, {% if false_positives == 0 %}sans aucun faux
    positif{% else %}dont {{ false_positives }} à tort{% endif %}
  alt: >-
    Sur 1 000, vrais positifs : {{ true_positives }} ; faux positifs : {{ false_positives }} ; faux négatifs :
    {{ false_negatives }} ; vrais négatifs : {{ true_negatives }}.
  note: Chaque symbole représente un individu, testé seul.
  people:
    true_positives: "{{ n }} {{ 'vrai positif' if n is one else 'vrais positifs' }}"
    false_positives: "{{ n }} {{ 'faux positif' if n is one else 'faux positifs' }}"
    false_negatives: "{{ n }} {{ 'faux négatif' if n is one else 'faux négatifs' }}"
    true_negatives: "{{ n }} {{ 'vrai négatif' if n is one else 'vrais négatifs' }}"
  people_table: Résultats attendus pour 1 000 tests
  infected: Vrai cas
  uninfected: Non-cas
  sensitivity: Sensibilité (vrais cas dont le test est positif)
  specificity: Spécificité (non-cas dont le test est négatif)
  fixed: valeur tenue pour exacte
  table: Performances du test, avec leurs intervalles à {{ interval }}
  fact: Valeur prédictive positive
