compare:
  topic: Comparaison
  group: "{{ column if level | length < 3 or level.isdigit() else '' }} {{ level }}"
  higher: La {{ measure }} est plus élevée pour {{ first }} que pour {{ second }}.
  lower: La {{ measure }} est plus faible pour {{ first }} que pour {{ second }}.
  unclear: Les résultats ne départagent pas nettement {{ first }} et {{ second }}.
  counts: >-
    Les {{ tests }} positifs{% if trend %}, toutes séries confondues,{% endif %} étaient de {{ a }} pour {{ first }}
    et de {{ b }} pour {{ second }}.
  size: >-
    L’écart estimé est de {{ size }} (intervalle à {{ interval }} : {{ span }}). La probabilité que la valeur soit
    plus élevée pour {{ first }} est de {{ chance }}.
  fits: >-
    Pour {{ first }}, l’écart pourrait aller {{ span }} ; la probabilité que sa valeur soit la plus élevée est de
    {{ chance }}.
  ratio: >-
    La valeur pour {{ first }} est d’environ {{ middle }} fois celle pour {{ second }} (de {{ lower }} à {{ upper }}
    fois).
  span:
    up: "de {{ least }} à {{ high }} de plus{# also: low #}"
    down: "de {{ least }} à {{ low }} de moins{# also: high #}"
    either: de {{ low }} de moins à {{ high }} de plus
  missing:
    lead: Aucune comparaison n’est possible entre {{ first }} et {{ second }}.
    text: L’un des deux groupes n’a pas de résultats ici, ou ils sont masqués.
  adjusted: "Ces effectifs sont bruts ; les estimations tiennent compte de ceci : {{ columns }}."
  own_rows: >-
    Chaque groupe est estimé sur ses propres résultats, avec la même hypothèse a priori et le même test. Une
    différence n’est retenue que si les effectifs bruts la montrent aussi (p inférieur à 0,05).
  joint: >-
    Les deux groupes sont issus d’un même modèle. Une différence est retenue quand son intervalle à {{ interval }}
    exclut zéro.
  figure: L’estimation est de {{ a }} pour {{ first }} et de {{ b }} pour {{ second }}
  table: Les deux groupes
  fact: "{{ first }} contre {{ second }}"
  key_higher: Plus élevée pour {{ first }} que pour {{ second }}
  key_lower: Plus faible pour {{ first }} que pour {{ second }}
