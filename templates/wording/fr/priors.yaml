prior:
  topic: Hypothèse a priori
  heading: L’hypothèse a priori a-t-elle une influence ?
  uniform: >-
    Avant les résultats, toutes les valeurs de 0 % à 100 % étaient tenues pour également probables (loi a priori
    uniforme).
  jeffreys: Avant les résultats, presque rien n’était supposé (loi a priori de Jeffreys, qui pèse autant qu’un test).
  single: >-
    Avant les résultats, la {{ measure }} était située autour de {{ middle }}, avec {{ interval }} de chances d’être
    entre {{ lower }} et {{ upper }}. Cette hypothèse équivaut à environ {{ worth }}
    {{ 'test' if worth is one else 'tests' }}.
  mixture: >-
    Avant les résultats, la {{ measure }} était située autour de {{ middle }}, avec {{ interval }} de chances d’être
    entre {{ lower }} et {{ upper }}. Cette hypothèse mêle {{ parts }} possibilités, dont les résultats révisent les
    poids.
  source: "Source : {{ source }}."
  finding:
    flips: Oui. Au moins une conclusion change sous une autre hypothèse a priori raisonnable.
    moves: >-
      {% if calls %}Elle déplace l’estimation, mais aucune conclusion ne change.{% else %}Oui, elle déplace
      l’estimation.{% endif %}
    shifts: Elle déplace à peine l’estimation, mais modifie certaines probabilités de 5 points ou plus.
    holds: >-
      Peu, parmi ces variantes. Elles donnent des estimations voisines{% if calls %} et les mêmes
      conclusions{% endif %}.
  tips: Une hypothèse plus affirmée pourrait changer une conclusion, comme le montre la suite.
  share: L’hypothèse a priori apporte {{ prior }} de l’information qui fonde l’estimation, et les résultats le reste.
  figure: Selon l’hypothèse a priori, l’estimation va de {{ least }} à {{ most }}
  figure_same: Chaque hypothèse a priori donne {{ most }}
  note: Toutes les lignes utilisent les mêmes résultats.
  table: Les réponses sous chaque hypothèse a priori
  cell_decision: "{{ risk }} ({{ verdict }})"

tipping:
  decision: La décision sur les besoins en {{ resource }}
  rule: Le verdict sur le critère « {{ side }} de {{ level }} »
  tip: >-
    {{ subject }} changerait si d’autres données, pesant autant que {{ worth }}
    {{ 'test' if worth is one else 'tests' }}, avaient d’abord situé la valeur à {{ estimate }} ou
    {% if upwards %}plus{% else %}moins{% endif %}
  none: >-
    {{ subject }} tiendrait même si d’autres données, pesant autant que {{ worth }} tests, avaient d’abord situé la
    valeur n’importe où jusqu’à {{ top }}
  alt: Carte de la conclusion, selon la valeur supposée a priori et son poids. {{ title }}.
  note: Chaque point de la carte est une hypothèse a priori possible. Plus il est haut, plus elle est affirmée.
  x: Valeur supposée avant les résultats
  y: Poids de cette hypothèse, en tests
  table: "{{ subject }} : valeur a priori du basculement"
  column: De « {{ a }} » à « {{ b }} »
  region: "{{ verdict | capitalize }}"
  off_map: hors de la plage explorée
