what_if:
  topic: Et si… ?
  heading: Explorez d’autres situations avec les curseurs
  intro: Ces curseurs explorent d’autres situations. Les constats ci-dessus n’en dépendent pas.
  threshold:
    label: Si le seuil était de
    alt: L’estimation sous forme de courbe, avec un trait au seuil choisi.
  capacity:
    label: "{{ Resource }} : si le nombre disponible était de"
    alt: Le risque de pénurie, avec un repère au nombre choisi.
  next:
    label: Si le nombre de positifs sur {{ batch }} était de
    alt: L’estimation publiée sous forme de courbe, et la courbe après les résultats choisis.
    curve: Après ces résultats
    frame: >-
      Avec {{ positive }} {{ 'positif' if positive is one else 'positifs' }} sur {{ tested }},
      l’estimation{% if alone %} de cette série{% endif %} serait de {{ quote }}.
  firmness:
    label: Si l’hypothèse a priori pesait ce nombre de tests
    alt: L’estimation publiée sous forme de courbe, et la courbe sous une hypothèse a priori plus ou moins affirmée.
    curve: Avec ce poids
    frame: Avec un poids de {{ worth }}, l’estimation serait de {{ quote }}.
