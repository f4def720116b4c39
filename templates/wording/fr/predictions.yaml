prediction:
  topic: Sur {{ batch }}
  batch: >-
    {% if n == 1 %}le prochain{% else %}les {{ n }} prochains{% endif %}
    {% if pool_size %}{{ 'pool' if n is one else 'pools' }} de
    {{ pool_size }}{% else %}{{ 'test' if n is one else 'tests' }}{% endif %}
  many:
    lead: On attend environ {{ mean }} {{ 'positif' if mean is one else 'positifs' }} sur {{ batch }}.
    text: ""
  few:
    lead: On attend peu de positifs, voire aucun, sur {{ batch }}.
    text: La probabilité d’en avoir au moins un est de {{ chance }}.
  at_most:
    lead: >-
      {% if upper == 0 %}On n’attend aucun positif{% else %}On attend de 0 à {{ upper }}
      {{ 'positif' if upper is one else 'positifs' }}{% endif %} sur {{ batch }}.
    text: ""
  at_least:
    lead: On attend au moins {{ lower }} {{ 'positif' if lower is one else 'positifs' }} sur {{ batch }}.
    text: ""
  single:
    lead: La probabilité que {{ batch }} soit positif est de {{ chance }}.
    text: ""
  surprise:
    lowhigh: >-
      Il serait surprenant {% if lower == 1 %}de n’en avoir aucun, ou d’en avoir{% else %}d’en avoir moins de
      {{ lower }} ou{% endif %} plus de {{ upper }}.
    low: >-
      Il serait surprenant {% if lower == 1 %}de n’en avoir aucun{% else %}d’en avoir moins de {{ lower }}{% endif %}.
    high: >-
      Il serait surprenant d’en avoir {% if upper == 0 %}ne serait-ce qu’un{% else %}plus de {{ upper }}{% endif %}.
  why: >-
    L’intervalle tient compte à la fois du hasard et de l’incertitude sur la {{ measure }}{% if trend %}, qui peut
    évoluer d’ici la prochaine série{% endif %}.{% if corrected %} Il porte sur les résultats positifs, vrais ou
    faux.{% endif %}
  axis: Positifs sur {{ batch }}
  figure: >-
    On attend {% if lower == upper %}très probablement {{ lower }}{% else %}entre {{ lower }} et
    {{ upper }}{% endif %} {{ 'positif' if upper is one else 'positifs' }} sur {{ batch }}
  alt: >-
    Les barres montrent la probabilité de chaque nombre de positifs. On en attend environ {{ mean }}, et l’intervalle
    à {{ interval }} va de {{ lower }} à {{ upper }}.
  table: Positifs attendus
  key: Positifs attendus sur {{ batch }}
  key_any: Probabilité d’un positif sur {{ batch }}

bars:
  note: Chaque barre regroupe {{ step }} valeurs.
  table: La probabilité de chaque nombre
