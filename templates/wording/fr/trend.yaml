period:
  day:
    one: jour
    many: jours
  week:
    one: semaine
    many: semaines
  month:
    one: mois
    many: mois
  quarter:
    one: trimestre
    many: trimestres
  year:
    one: année
    many: années
  round:
    one: série
    many: séries

trend:
  rising: La {{ measure }} est en hausse.
  falling: La {{ measure }} est en baisse.
  unclear: On ne peut pas dire si la {{ measure }} est en hausse ou en baisse.
  unknown: Il est trop tôt pour juger d’une hausse ou d’une baisse.
  went: >-
    Sur {% if n is one %}{{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}{% else %}les {{ n }}
    {{ 'dernières' if period is feminine else 'derniers' }} {{ periods }}{% endif %}, elle est passée de {{ then }} à
    {{ now }}{% if same_days %}, à jours comparables{% endif %}.{# also: span #}
  fits: >-
    Sur {% if n is one %}{{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }}{% else %}les {{ n }}
    {{ 'dernières' if period is feminine else 'derniers' }} {{ periods }}{% endif %}{% if same_days %}, à jours
    comparables{% endif %}, les résultats sont compatibles avec {{ span }}.{# also: now, then #}
  peak: Son dernier pic était de {{ middle }} ({{ round }}).
  year_ago: Il y a un an, elle était de {{ middle }}.
  level: Ces estimations excluent l’effet du jour de la semaine et les fluctuations quotidiennes.
  chance: >-
    Hors fluctuations propres à chaque {{ period }}, la probabilité que le niveau soit plus élevé qu’auparavant
    ({{ round }}) est de {{ chance }}. On parle de hausse ou de baisse à partir de 95 % de certitude.
  fact: Variation sur {{ n }} {{ period if n is one else periods }}
  fact_year_ago: Il y a un an
  key: Sur {{ n }} {{ period if n is one else periods }}
  season: "{{ first }}{% if second %}-{{ second }}{% endif %}"

forecast:
  topic: Prévision
  further: À {{ n }} {{ periods }}, elle est de {{ quote }}.
  unforeseen: >-
    Aucune prévision ne peut anticiper une nouvelle souche, une nouvelle mesure ou un changement du public testé.
  basis: >-
    La prévision prolonge la hausse ou la baisse récente, l’amortit, puis revient vers le niveau
    habituel{% if season %} pour la saison{% endif %}.{% if not season %} Elle ignore les
    saisons.{% endif %}{% if daily %} L’estimation exclut l’effet du jour de la semaine et les fluctuations
    quotidiennes ; la part de {{ tests }} positifs les inclut.{% endif %}
  table: La prévision pour chaque {{ period }}, et les résultats attendus
  observed: Part de positifs sur {{ tested }} {{ tests }}, intervalle à 95 %
  ahead: À {{ n }} {{ period if n is one else periods }}
  fact: Prévision à {{ n }} {{ periods }}

unfinished:
  lead: >-
    {{ 'La dernière' if period is feminine else 'Le dernier' }} {{ period }} est
    {{ 'incomplète' if period is feminine else 'incomplet' }}.
  text: >-
    Ses chiffres changeront avec les jours restants. {% if compared %}La comparaison ne porte que sur les mêmes jours
    des {{ periods }} {{ 'précédentes' if period is feminine else 'précédents' }}.{% else %}D’ici là, aucune hausse ni
    baisse n’est annoncée.{% endif %}
  label: en cours
