rounds:
  topic: "{{ period }} par {{ period }}"
  after: Après {{ round }}
  forecast: >-
    La prévision pour {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }} est de {{ quote }}.
  fact_forecast: Prévision pour {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }}
  no_estimate: pas d’estimation
  unconverged: >-
    Le calcul n’a pas convergé pour {{ names }} : aucune estimation n’y est donnée. Le chiffre principal n’est pas
    affecté.
  alt: "Estimations pour {{ rounds }} {{ periods }} ; début : {{ first }} ; fin : {{ last }}."
  figure:
    steady: >-
      L’estimation cumulée {% if first == last %}est restée proche de {{ last }}{% else %}est passée de {{ first }} à
      {{ last }}{% endif %} au fil des {{ periods }}
    separate: >-
      L’estimation était de {{ first }} {{ 'la première' if period is feminine else 'le premier' }} {{ period }} et de
      {{ last }} {{ 'la dernière' if period is feminine else 'le dernier' }}
    trend: L’estimation lissée était de {{ first }} au début et est de {{ last }} aujourd’hui
    recent: >-
      Sur les {{ n }} {{ 'dernières' if period is feminine else 'derniers' }} {{ periods }}, l’estimation lissée est
      passée de {{ first }} à {{ last }}
    peaked: L’estimation est montée jusqu’à {{ peak }}, et elle est de {{ last }} aujourd’hui
    seasons: "Estimation la plus élevée de chaque saison : {{ peaks }}"
  line:
    steady: Cumul des {{ periods }}
    separate: Chaque {{ period }} isolément
    trend: Estimation lissée
  note:
    overlaid: Chaque courbe cumule les {{ periods }} jusque-là. Plus elle est étroite, plus l’estimation est sûre.
    steady: Chaque estimation cumule les {{ periods }} jusque-là.
    separate: Chaque {{ period }} est {{ 'estimée' if period is feminine else 'estimé' }} sur ses propres résultats.
    trend: >-
      Les bandes plus foncées sont plus probables. Chaque estimation s’appuie sur les {{ periods }} qui précèdent et
      qui suivent.
    seasons: >-
      Chaque saison commence au mois habituellement le plus bas. La première et la dernière peuvent être incomplètes.
  table:
    steady: Résultats de chaque {{ period }}, et estimation sur le cumul des {{ periods }}
    separate: Résultats et estimation propre de chaque {{ period }}
    trend: Résultats de chaque {{ period }}, et estimation lissée

change:
  unconverged:
    lead: >-
      {{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} n’a pas pu être {{ 'comparée à la
      précédente' if period is feminine else 'comparé au précédent' }}.
    text: Le calcul de cette comparaison n’a pas convergé. Le chiffre principal n’est pas affecté.
  rise: >-
    La {{ measure }} a augmenté depuis
    {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}.
  fall: >-
    La {{ measure }} a baissé depuis
    {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}.
  unclear: >-
    On ne peut pas dire si la {{ measure }} a augmenté ou baissé depuis
    {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}.
  jump_up: Les derniers résultats ont bondi, et l’estimation lissée ne les a pas rattrapés.
  jump_down: Les derniers résultats ont chuté, et l’estimation lissée ne les a pas rattrapés.
  jump: >-
    Si la variation est réelle, la valeur lissée la sous-estime ;
    {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }} le dira.
  expected: >-
    Les {{ periods }} {{ 'précédentes' if period is feminine else 'précédents' }} {% if expected == 0 %}n’en
    laissaient prévoir presque aucun{% else %}en laissaient prévoir environ {{ expected }}{% endif %}.
  thin: Les tests sont bien moins nombreux qu’avant. Vérifiez que tous les résultats négatifs ont été transmis.
  beyond_range:
    lead: >-
      {{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} dépasse de loin ce que laissaient
      prévoir les {{ 'précédentes' if period is feminine else 'précédents' }}.
    text: Son estimation repose donc sur ses seuls résultats, sans lissage.
  counts: >-
    {% if same_days %}À jours comparables, les{% else %}Les{% endif %} {{ tests }} positifs sont passés de
    {{ before }} ({{ previous }}) à {{ now }} ({{ latest }}).
  size: "La variation estimée est de {{ size }} (intervalle à {{ interval }} : {{ span }})."
  fits: Les résultats sont compatibles avec {{ span }}.
  only_leans: Les estimations penchent dans un sens, mais les résultats ne suffisent pas à établir une différence.
  rising: La probabilité d’une hausse est de {{ chance }}.
  span:
    up: "une hausse de {{ least }} à {{ high }}{# also: low #}"
    down: "une baisse de {{ least }} à {{ low }}{# also: high #}"
    either: une variation allant d’une baisse de {{ low }} à une hausse de {{ high }}
  untested:
    lead: Les deux {{ 'dernières' if period is feminine else 'derniers' }} {{ periods }} ne sont pas comparables.
    text: Les tests manquent d’un côté.
  fact: >-
    Variation depuis {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}
  key_rise: Hausse de {{ size }}
  key_fall: Baisse de {{ size }}
  key_label: >-
    Depuis {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }}
