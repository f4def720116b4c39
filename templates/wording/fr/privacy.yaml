privacy:
  topic: Petits effectifs
  fewer_than: moins de {{ least }}
  raw_range: Résultats bruts donnés en fourchette
  lead: Les petits effectifs sont donnés en fourchettes.
  held_over: Certains résultats sont reportés.
  rows: >-
    Par souci de confidentialité, tout effectif non nul de moins de {{ least }} résultats positifs ou négatifs est
    donné en fourchette. Il en va de même d’un total ou d’un autre effectif qui le révélerait par soustraction.
  fitted: >-
    Chaque estimation est calculée à partir de ces fourchettes, et tient compte de l’incertitude sur l’effectif exact.
  groups: >-
    Un groupe dont l’effectif est une fourchette n’a pas d’estimation propre, mais ses résultats comptent dans le
    chiffre d’ensemble.
  merged: >-
    Certains résultats ({{ rounds }}) sont comptés avec les suivants, car un effectif n’est publié qu’à partir de
    {{ least }} individus testés.
  left_out: >-
    Cela exclut {{ names }}, dont {{ 'l’estimation est masquée' if n is one else 'les estimations sont masquées' }}
    par souci de confidentialité.
  highest: "Le résultat brut le plus élevé concerne {{ name }} : {{ counts }} ({{ raw }})."
  waiting:
    lead: >-
      {% if rounds %}Certains résultats ne sont pas encore comptés ({{ rounds }}).{% else %}Les résultats ne sont pas
      encore comptés.{% endif %}
    text: Par souci de confidentialité, un effectif n’est publié qu’à partir de {{ least }} individus testés.
  set_aside:
    lead: L’estimation ne tient pas compte des différences par {{ columns }}.
    text: >-
      Cela révélerait un effectif masqué. Les résultats sont traités comme un échantillon aléatoire simple :
      l’incertitude réelle peut donc être plus grande.

method:
  step:
    summed: >-
      Le nombre de positifs sur n tests suit une loi binomiale. Quand c’est une fourchette, on additionne les
      probabilités de chacune de ses valeurs k
    mixture: La loi mise à jour (a posteriori) est exactement un mélange de lois bêta, une par total possible.
  paper:
    censored: Les effectifs inférieurs à {{ least }} ont été traités comme censurés par intervalle.
