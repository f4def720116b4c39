decision:
  short:
    lead: "{{ Resource }}: ask for {{ request }}{% if available != 0 %} more, making {{ needed }}{% endif %}."
    text: >-
      The chance that {{ 'any will be needed' if available == 0 else available ~ ' is too few' }} is {{ risk }}, {{ 'just over' if just else 'over' }} the {{ limit }} limit;
      with {{ needed }}{{ ', the chance of running short' if available == 0 else ' it' }} is {{ risk_needed }}.
  enough:
    lead: "{{ Resource }}: {{ 'having none' if available == 0 else available }} should be enough."
    text: >-
      The chance of running short is {{ risk }}, {{ 'just within' if just else 'within' }} the {{ limit }} limit.
      {% if needed != available %}The fewest that would meet that limit is {{ needed }}.{% endif %}
  brief: With {{ available }}, the chance of running short is {{ risk }} ({{ verdict }}).
  demand: >-
    Demand comes from the positives among {{ pending }} pending {{ 'result' if pending is one else 'results' }}{% if waiting %},
    and from {{ waiting }} known {{ 'case' if waiting is one else 'cases' }}{% endif %}.
    Each case {% if share %}has a {{ share }} chance of needing{% else %}needs{% endif %} one of the {{ resource }}.
  wait:
    act: >-
      If you can wait for the first {{ 'pending result' if first is one else first ~ ' pending results' }}, ask for more only if
      {% if first == 1 %}it is{% elif reach == 1 %}any is{% elif reach == first %}all are{% else %}{{ reach }} or more are{% endif %} positive.
    always: Waiting for the first {{ 'pending result' if first is one else first ~ ' pending results' }} would not help, as more would be needed even with no positives.
    never: Whatever the first {{ 'pending result shows' if first is one else first ~ ' pending results show' }}, there would be no need to ask for more.
  key_short:
    value: "+{{ request }}"
    label: "{{ Resource }} to ask for"
    detail: "Making {{ needed }} in all"
  key_enough:
    value: "{{ risk }}"
    label: Chance of running short of {{ resource }}
    detail: "The limit is {{ limit }}"
  doubted: "{{ request }}, but {{ doubt }}."
  doubt:
    few: there are too few results to rely on this
    none: with no positives so far this is only a precaution
  lacking: Known cases alone need {{ n }} more than you have.
  fact_pending: "{{ Resource }}: results still to come"
  fact_waiting: "{{ Resource }}: known cases waiting"
  fact_share: "{{ Resource }}: share of cases needing one"
  fact_risk: Chance of running short of {{ resource }}, with {{ available }}
  fact_needed: "{{ Resource }} needed to keep that chance within {{ limit }}"
  figure: It takes {{ needed }} to bring the chance of running short within {{ limit }}
  alt: The chance of running short of {{ resource }} falls as more are available. With {{ available }} it is {{ risk }}; with {{ needed }} it is {{ risk_needed }}.
  note: Taking the raw rate as exactly known would put the chance with {{ available }} at {{ risk }}.
  axis: "{{ Resource }} available"
  risk_axis: Chance of running short
  limit: Limit, {{ limit }}
  point_now: "{{ available }} now: {{ risk }}"
  needed: "{{ needed }} needed"
  now: (now)
  table: The chance of running short, by number available
