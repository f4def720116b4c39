pools:
  topic: Pools
  heading: "{{ individuals }} individuals were tested in {{ pools }} {{ 'pool' if pools is one else 'pools' }}"
  text: >-
    Each pool held {{ smallest }}{% if largest %} to {{ largest }}{% endif %}. A positive pool may hold more than one
    infected individual, and the estimate allows for that. So does the maximum-likelihood rate, which has no
    value when every pool is positive. The minimum infection rate counts just one in each positive pool, so it
    runs low as infection becomes common.{% if corrected %} Neither conventional rate is corrected for test error.{% endif %}
  figure: The estimate is {{ middle }}, beside a minimum infection rate of {{ minimum }}
  maximum_likelihood: Maximum-likelihood rate
  minimum: Minimum infection rate
  table: Three ways to give the infection rate
