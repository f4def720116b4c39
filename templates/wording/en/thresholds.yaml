threshold:
  topic: Thresholds
  above: above
  below: below
  plain:
    lead: >-
      {{ 'On all rounds combined, it' if combined else 'It' }} is {{ word }} that {{ measure }} is
      {{ side }} {{ level }} ({{ chance }}).
    text: ""
  met:
    lead: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is met{{ combined }}."
    text: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}, and the rule needs {{ certainty }}.
  not_met:
    lead: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is not met{{ combined }}."
    text: The chance that {{ measure }} is {{ other_side }} {{ level }} is {{ other_chance }}.
  unclear:
    lead: Whether {{ measure }} is {{ side }} {{ level }} is too close to call{{ combined }}.
    text: >-
      The chance that it is {{ side }} is {{ chance }}, and the rule needs {{ certainty }}.
      {% if otherwise %}Until it is met, the instruction is “{{ otherwise }}”.{% endif %}
  no_positives: With no positives, that comes from the starting assumption and not from the results.
  latest: On the latest round alone, the chance of being {{ side }} {{ level }} is {{ chance }}{% if verdict %} ({{ verdict }}){% endif %}.
  brief: The chance of being {{ side }} {{ level }} is {{ chance }}{% if verdict %} (rule {{ verdict }}){% endif %}.
  rule: "Rule for {{ side }}: {{ verdict }}"
  fact: Chance {{ side }} {{ level }}
  key: Chance {{ side }} {{ level }}{{ ', all rounds combined' if combined else '' }}
  key_needs: The rule needs {{ certainty }}
  figure: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}{{ combined }}
  dots_below: "{{ below }} below"
  dots_above: "{{ above }} above"
  alt: "{{ dots }} dots along the scale of {{ measure }}: {{ below }} below {{ level }} and {{ above }} above."
  note: The 50 dots are equally likely values, so each stands for a 2% chance.
  table: The chance that {{ measure }} is below or above each threshold
