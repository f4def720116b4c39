decision:
  short:
    lead: >-
      {{ Resource }} : en demander {{ request }}{% if available != 0 %} de plus, soit {{ needed }} au
      total{% endif %}.
    text: >-
      {% if available == 0 %}La probabilité d’en avoir besoin{% else %}Avec {{ available }}, le risque d’en
      manquer{% endif %} est de {{ risk }}, {% if just %}juste {% endif %}au-dessus de la limite de {{ limit }} ; avec
      {{ needed }}, le risque est de {{ risk_needed }}.
  enough:
    lead: >-
      {{ Resource }} : {% if available == 0 %}il ne devrait pas en falloir{% else %}en avoir {{ available }} devrait
      suffire{% endif %}.
    text: >-
      Le risque d’en manquer est de {{ risk }}, {% if just %}tout juste {% endif %}dans la limite de {{ limit }}.
      {% if needed != available %}Le minimum pour respecter cette limite est de {{ needed }}.{% endif %}
  brief: Avec {{ available }}, le risque de pénurie est de {{ risk }} ({{ verdict }}).
  demand: >-
    Les besoins viennent des positifs parmi {{ pending }} {{ 'résultat' if pending is one else 'résultats' }} en
    attente{% if waiting %}, et de {{ waiting }} {{ 'cas connu' if waiting is one else 'cas connus' }}{% endif %}.
    Chaque cas {% if share %}a une probabilité de {{ share }} de nécessiter{% else %}nécessite{% endif %} une unité
    ({{ resource }}).
  wait:
    act: >-
      Si vous pouvez attendre {% if first is one %}le prochain résultat{% else %}les {{ first }} prochains
      résultats{% endif %}, n’en demandez davantage que {% if first == 1 %}s’il est positif{% elif reach == 1 %}si
      l’un d’eux est positif{% elif reach == first %}s’ils sont tous positifs{% else %}si au moins {{ reach }} sont
      positifs{% endif %}.
    always: >-
      Attendre {% if first is one %}le prochain résultat{% else %}les {{ first }} prochains résultats{% endif %} ne
      servirait à rien : il en faudrait davantage même sans aucun positif.
    never: >-
      Quoi que {{ 'montre' if first is one else 'montrent' }} {% if first is one %}le prochain résultat{% else %}les
      {{ first }} prochains résultats{% endif %}, il ne serait pas nécessaire d’en demander davantage.
  key_short:
    value: "+{{ request }}"
    label: "{{ Resource }} à demander"
    detail: Soit {{ needed }} au total
  key_enough:
    value: "{{ risk }}"
    label: Risque de manquer {{ 'd’' if resource is elided else 'de ' }}{{ resource }}
    detail: La limite est de {{ limit }}
  doubted: "{{ request }}, mais {{ doubt }}."
  doubt:
    few: les résultats sont trop peu nombreux pour s’y fier
    none: sans aucun positif à ce jour, ce n’est qu’une précaution
  lacking: Pour les seuls cas connus, il vous en manque déjà {{ n }}.
  fact_pending: "{{ Resource }} : résultats en attente"
  fact_waiting: "{{ Resource }} : cas connus en attente"
  fact_share: "{{ Resource }} : part des cas qui en ont besoin"
  fact_risk: Risque de manquer {{ 'd’' if resource is elided else 'de ' }}{{ resource }}, avec {{ available }}
  fact_needed: "{{ Resource }} : nombre requis pour limiter ce risque à {{ limit }}"
  figure: Il en faut {{ needed }} pour que le risque de pénurie ne dépasse pas {{ limit }}
  alt: >-
    Le risque de manquer {{ 'd’' if resource is elided else 'de ' }}{{ resource }} diminue quand leur nombre augmente.
    Avec {{ available }}, il est de {{ risk }} ; avec {{ needed }}, de {{ risk_needed }}.
  note: Si le taux brut était tenu pour exact, le risque avec {{ available }} serait de {{ risk }}.
  axis: "{{ Resource }} disponibles"
  risk_axis: Risque de pénurie
  limit: Limite, {{ limit }}
  point_now: "{{ available }} actuellement : {{ risk }}"
  needed: Il en faut {{ needed }}
  now: "(actuel)"
  table: Le risque de pénurie, selon le nombre disponible
