freedom:
  topic: Statut indemne
  met:
    lead: L’échantillon satisfait à la norme du statut indemne, pour une prévalence cible de {{ level }}.
    text: >-
      À cette prévalence, il aurait détecté l’infection avec une probabilité de {{ detection }} ; l’objectif est de
      {{ confidence }}.
  more:
    lead: >-
      Testez {{ more }}
      {% if herds %}{{ more_herds }}{% else %}{{ 'individu' if more is one else 'individus' }}{% endif %}{% if tested != 0 %}
      de plus, soit {{ total }} au total,{% endif %} avant de déclarer le statut indemne pour une prévalence cible de
      {{ level }}.
    text: >-
      {% if tested != 0 %}À cette prévalence, la probabilité d’avoir déjà détecté l’infection est de {{ detection }} ;
      l’objectif est de {{ confidence }}.{% else %}La probabilité de détecter l’infection à cette prévalence sera
      alors de {{ confidence }}.{% endif %} Tous les résultats doivent être négatifs.
  never:
    lead: >-
      Même en testant une fois la totalité des {{ herds or 'individus' }}, on ne peut démontrer le statut indemne pour
      une prévalence cible de {{ level }}.
    text: >-
      La probabilité de détecter l’infection à ce niveau est de {{ detection }} à ce jour, et au mieux de {{ best }} ;
      l’objectif est de {{ confidence }}. Il faut {% if herds %}plus de tests par unité, ou {% endif %}un test plus
      sensible.
  positives:
    lead: Le statut indemne ne peut pas être déclaré.
    text: >-
      Au moins un résultat est positif. Si la confirmation montre que c’est un faux positif, saisissez-le comme
      négatif.
  how: >-
    {% if infected %}Dans cette population, {{ level }} correspond à {{ infected }} cas, et aucune unité n’est testée
    deux fois{% if over_time %} dans une même série{% endif %}.{% endif %} Les faux positifs sont exclus de ce calcul,
    car tout positif ferait l’objet d’une confirmation.
  figure: À ce jour, l’échantillon avait une probabilité de {{ detection }} de détecter une prévalence de {{ level }}
  x: "{% if herds %}{{ herds | capitalize }} (nombre testé){% else %}Nombre testé{% endif %}"
  y: Probabilité de détection
  aim: Objectif, {{ confidence }}
  point_now: "{{ tested }} à ce jour"
  needed: Il en faut {{ total }}
  table: La probabilité de détecter une prévalence de {{ level }}
  key: Probabilité de détecter une prévalence de {{ level }}
  key_aim: L’objectif est de {{ confidence }}
  fact: >-
    Probabilité que {% if over_time %}la dernière série{% else %}cet échantillon{% endif %} détecte une prévalence de
    {{ level }}
  key_free: Probabilité d’être indemne, au seuil de {{ level }}
  herds: >-
    {% set noun = {'herd': 'troupeau', 'flock': 'troupeau', 'farm': 'élevage', 'elevage': 'élevage', 'holding':
    'exploitation', 'school': 'école', 'ecole': 'école', 'household': 'ménage', 'menage': 'ménage'}.get(word) or (word
    if word in ['troupeau', 'cheptel', 'ferme', 'exploitation', 'bassin', 'cage', 'site', 'village', 'ruche',
    'rucher'] else 'grappe') %}{{ noun }}{{ '' if n is one else 'x' if noun == 'troupeau' else 's' }}
  level_of_herds: "{{ level }} des {{ herds }}"
  each: Testez {{ each }} {{ 'individu' if each is one else 'individus' }} par {{ herd }}.
  ended: >-
    Dernier résultat positif : {{ round }}. Une nouvelle déclaration ne peut reposer que sur les {{ periods }}
    {{ 'suivantes' if period is feminine else 'suivants' }}.
  waiting:
    lead: Le statut indemne ne peut pas encore être déclaré.
    text: >-
      Les derniers résultats, trop peu nombreux pour être publiés, ne sont pas comptés, et un seul positif parmi eux
      mettrait fin au statut.
  reached:
    lead: La norme du statut indemne est atteinte, pour une prévalence cible de {{ level }}.
    text: >-
      Après {{ rounds }} {{ period if rounds is one else periods }} sans positif, la probabilité d’être indemne est de
      {{ free }}.
  not_reached:
    lead: La norme du statut indemne n’est pas atteinte, pour une prévalence cible de {{ level }}.
    text: >-
      {% if rounds == 0 %}Avant tout test{% else %}Après {{ rounds }} {{ period if rounds is one else periods }} sans
      positif{% endif %}, la probabilité d’être indemne est de {{ free }}, alors qu’il faut {{ confidence }}.
  next:
    more: >-
      Pour {% if met %}la maintenir{% else %}l’atteindre{% endif %}
      {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }}, testez {{ more }}
      {% if herds %}{{ more_herds }}, à raison de {{ each }} {{ 'individu' if each is one else 'individus' }} par
      unité{% else %}{{ 'individu' if more is one else 'individus' }}{% endif %}.
    none: >-
      Sous ces hypothèses, la probabilité serait encore d’au moins {{ confidence }}
      {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }}, avant tout test.
    never: >-
      Même en testant la totalité des {{ herds or 'individus' }}
      {{ 'la prochaine' if period is feminine else 'le prochain' }} {{ period }}, on n’obtiendrait que {{ best }}.
    hold: >-
      À long terme, il suffirait de tester {{ hold }}
      {% if herds %}{{ herds }}{% else %}{{ 'individu' if hold is one else 'individus' }}{% endif %} par {{ period }}
      pour la maintenir.
  standard:
    lead: >-
      La norme est une probabilité de {{ confidence }} {% if over_time %}d’être indemne, pour une prévalence
      cible{% else %}de détecter l’infection, si sa prévalence était{% endif %} de {{ level }}.
    text: >-
      {% if within %}Dans chaque {{ herd }} où l’infection est présente, on suppose {{ within }} d’individus
      infectés.{% endif %} {% if herds and population %}La déclaration ne couvre que les {{ population }} {{ herds }}
      de la liste.{% endif %} Une infection de prévalence plus faible n’est pas exclue.
  assumed:
    lead: >-
      On suppose un tirage aléatoire{% if herds %} des {{ herds }} et en leur sein{% endif %}, et un test qui
      {% if perfect %}ne manque aucune infection{% else %}détecte {% if not fixed %}environ
      {% endif %}{{ sensitivity }} des infections{% endif %}.
    text: Le risque est supposé égal pour tous, et tout positif soumis à confirmation.
    over_time: >-
      La probabilité d’être indemne a été fixée à {{ prior_free }} avant
      {{ 'la première' if period is feminine else 'le premier' }} {{ period }}, et le risque d’introduction à
      {{ introduction }} d’{{ 'une' if period is feminine else 'un' }} {{ period }} à l’autre{% if uneven %}, quel que
      soit le délai{% endif %}.
    pooled: >-
      Les {{ periods }} sont {{ 'cumulées' if period is feminine else 'cumulés' }}, comme si aucune infection n’avait
      pu être introduite entre-temps.
  chance_free: Si la probabilité d’être indemne était de {{ prior_free }} au départ, elle est désormais de {{ free }}.
  method: >-
    {% if herds %}Les probabilités de détection par unité sont combinées sur l’ensemble des {{ herds }} de
    l’échantillon (Cameron et Baldock, 1998).{% endif %} {% if over_time %}Chaque {{ period }} met à jour la
    probabilité d’être indemne par la formule de Bayes, après déduction du risque d’introduction (Martin, Cameron et
    Greiner, 2007).{% endif %}
  series:
    figure: La probabilité d’être indemne, au seuil de {{ level }}, est de {{ free }}
    y: Probabilité
    free: Probabilité d’être indemne
    detection: Probabilité de détection
    note: >-
      Chaque {{ period }} sans positif augmente la probabilité d’être indemne, qui baisse ensuite avec le risque
      d’introduction. La probabilité de détection est celle qu’{{ 'une seule' if period is feminine else 'un seul' }}
      {{ period }} révèle l’infection, si elle était présente.
    table: La probabilité d’être indemne, au seuil de {{ level }}, après chaque {{ period }}
