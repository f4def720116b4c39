bulletin:
  about: "{{ names }}{% if who %} chez les {{ who }}{% endif %}"
  table: >-
    {{ Measure }} par maladie, avec son intervalle à {{ interval }}{% if weighted %}, après pondération par la
    population{% elif split and random %}, sur l’ensemble des individus testés{% endif %}
  column:
    name: Maladie
    level: Niveau
    direction: Tendance
    recent: "{{ 'Dernières' if period is feminine else 'Derniers' }} {{ periods }}"
    year_ago: Il y a un an
    action: Action
  without: hors {{ names }}
  behind: "aucun résultat depuis : {{ round }}"
  point: "{{ name }}. {{ lead }}"
  action: "{{ subject }} : {{ text | lower }}"
  action_where: >-
    {{ action }}{% if overall and names %} (ensemble, et {{ names }}){% elif overall %} (ensemble){% elif names %}
    ({{ names }}){% endif %}
  unsettled: Non tranché
  no_action: >-
    Aucune action requise{% if unjudged %} ; {{ unjudged }} non
    {{ 'évaluable' if unjudged is one else 'évaluables' }}{% endif %}
  count: "{{ n }} sur {{ all }}"
  moving: "{% if rising %}En hausse : {{ rising }}. {% endif %}{% if falling %}En baisse : {{ falling }}.{% endif %}"
  panel: "{{ name }} : {{ level }}{% if movement %}, {{ movement }}{% endif %}"
  together: >-
    {{ name }} : le niveau actuel le plus élevé, à {{ level }}{% if unjudged %} ; {{ unjudged }} non
    {{ 'comparable' if unjudged is one else 'comparables' }}{% endif %}
  together_alt: Évolution de chaque maladie. {{ latest }}
  grid: Chaque maladie par {{ column }}, avec les intervalles à {{ interval }} entre parenthèses

total:
  heading: Ensemble
  name: l’ensemble
  member: "{{ column }} {{ name }}"
  key:
    alone: "{{ Measure }}"
    tested: Sur l’ensemble des individus testés
    modelled: Ensemble, sans pondération par la population
    survey: Ensemble
    weighted: Ensemble, pondéré par la population
  level:
    alone: La {{ measure }} est de {{ quote }}
    tested: Sur l’ensemble des individus testés, la proportion est de {{ quote }}
    modelled: Tous résultats confondus, sans pondération par la population, la {{ measure }} est de {{ quote }}
    survey: Dans l’ensemble, la {{ measure }} est de {{ quote }}
    weighted: Dans l’ensemble, après pondération par la population, la {{ measure }} est de {{ quote }}
  lead: >-
    {{ clause }}{% if without %}, hors {{ without }}{% endif %}{% if warnings %} ; attention :
    {{ warnings }}{% endif %}.
  unjudged: Les résultats sont trop peu nombreux pour un chiffre d’ensemble.
  shifted: "La répartition des tests entre les zones a changé : ce total n’est pas comparable aux précédents."
  unweighted: Faute de pondération par la population, chaque {{ column }} pèse selon son nombre de tests.
  figure: L’estimation est de {{ now }} aujourd’hui, contre {{ then }} il y a un an
  forecast: >-
    La prévision pour {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }} est de {{ quote }}.
  call: "{% if total %}Ensemble. {% endif %}{{ subject }} : {{ text | lower }}."
  rule: >-
    {% if action %}{{ action }} : {% if total %}dans l’ensemble, {% endif %}le{% elif total %}Dans l’ensemble,
    le{% else %}Le{% endif %} critère « {{ side }} de {{ level }} » {% if verdict == 'met' %}est
    rempli{% elif verdict == 'not_met' %}n’est pas rempli{% else %}n’est pas tranché{% endif %}{% if close %} (de
    justesse){% endif %}{% if overruled %}, mais cela ne vaut pas pour chaque {{ column }}{% endif %}.
  chance: "Probabilité d’être {{ side }} de ce seuil : {{ chance }}."

course:
  heading: Tendance
  rising: En hausse
  possibly_rising: Peut-être en hausse
  unclear: Incertaine
  possibly_falling: Peut-être en baisse
  falling: En baisse
  step:
    up: >-
      {% if not sure %}peut-être {% endif %}en hausse depuis
      {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
      {{ 'précédente' if period is feminine else 'précédent' }}
    down: >-
      {% if not sure %}peut-être {% endif %}en baisse depuis
      {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
      {{ 'précédente' if period is feminine else 'précédent' }}
  lead: Sur {{ n }} {{ period if n is one else periods }}, la {{ measure }} est {{ clauses }}.
  key_rising: En nette hausse
  key_falling: En nette baisse
  every: chaque {{ column }}
  where:
    rising: en hausse pour {{ names }}
    possibly_rising: peut-être en hausse pour {{ names }}
    possibly_falling: peut-être en baisse pour {{ names }}
    falling: en baisse pour {{ names }}
  latest: >-
    Depuis {{ 'l’' if period is elided else 'la ' if period is feminine else 'le ' }}{{ period }}
    {{ 'précédente' if period is feminine else 'précédent' }} : {{ lead[:1] | lower }}{{ lead[1:] }}
  others: Pour {% if n == 1 %}l’autre{% else %}les {{ n }} autres{% endif %}, la tendance est incertaine.
  none: >-
    Aucune hausse ni baisse nette par {{ column }}{% if unjudged %} ({{ n }}
    {{ 'évaluable' if n is one else 'évaluables' }}, {{ unjudged }} non
    {{ 'évaluable' if unjudged is one else 'évaluables' }}){% endif %}.
  rule:
    lead: >-
      La hausse et la baisse comparent le niveau actuel à celui d’il y a {{ n }}
      {{ period if n is one else periods }}.
    text: >-
      Quand les comparaisons sont nombreuses, « peut-être » signale une tendance que l’une d’elles pourrait montrer
      par hasard.

map:
  alt: Carte. {{ areas }}
  unranked: Aucune estimation à cartographier
  no_data: Pas de données
  no_estimate: Pas d’estimation
  all_positive: Tous positifs
  not_judged: Non évalué
  call:
    alert: Action requise
    doubt: Non tranché
    neutral: Aucune action
