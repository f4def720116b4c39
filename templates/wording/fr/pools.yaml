pools:
  topic: Pools
  heading: "{{ individuals }} individus ont été testés en {{ pools }} {{ 'pool' if pools is one else 'pools' }}"
  text: >-
    Chaque pool en contenait {% if largest %}de {{ smallest }} à {{ largest }}{% else %}{{ smallest }}{% endif %}. Un
    pool positif peut contenir plusieurs individus infectés, et l’estimation en tient compte. C’est aussi le cas du
    taux du maximum de vraisemblance, qui n’est pas défini quand tous les pools sont positifs. Le taux minimal
    d’infection n’en compte qu’un par pool positif : il sous-estime donc quand l’infection devient
    fréquente.{% if corrected %} Aucun de ces deux taux usuels n’est corrigé des erreurs du test.{% endif %}
  figure: L’estimation est de {{ middle }}, pour un taux minimal d’infection de {{ minimum }}
  maximum_likelihood: Taux du maximum de vraisemblance
  minimum: Taux minimal d’infection
  table: Trois façons d’exprimer le taux d’infection
