threshold:
  topic: Thresholds
  above: above
  below: below
  plain:
    lead: >-
      It is {{ word }} that {{ measure }} is
      {{ side }} {{ level }} ({{ chance }}).
    text: ""
  met:
    lead: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is met."
    text: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}, and the rule needs {{ certainty }}.
  not_met:
    lead: "{% if action %}{{ action }}: the{% else %}The{% endif %} rule for {{ side }} {{ level }} is not met."
    text: The chance that {{ measure }} is {{ other_side }} {{ level }} is {{ other_chance }}.
  unclear:
    lead: "{% if otherwise %}{{ otherwise }}: {{ measure }}{% else %}{{ Measure }}{% endif %} is not shown to be {{ side }} {{ level }}."
    text: "The chance that it is {{ side }} is {{ chance }}, and the rule needs {{ certainty }}.{# also: otherwise #}"
  unknown: These results cannot show whether {{ measure }} is above or below {{ level }}.
  not_known: not known
  unfounded:
    few: There are too few results to judge.
    none: There were no positives, but it would take more {{ tests }} to show that it is below {{ level }}.
    all: There were no negatives, but it would take more {{ tests }} to show that it is above {{ level }}.
  no_positives: With no positives, that comes from the starting assumption and not from the results.
  brief: The chance of being {{ side }} {{ level }} is {{ chance }}{% if verdict %} (rule {{ verdict }}){% endif %}.
  rule: "Rule for {{ side }}: {{ verdict }}"
  fact: Chance {{ side }} {{ level }}
  key: Chance {{ side }} {{ level }}
  key_needs: The rule needs {{ certainty }}
  figure: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}
  dots_below: "{{ below }} below"
  dots_above: "{{ above }} above"
  alt: "{{ dots }} dots along the scale of {{ measure }}: {{ below }} below {{ level }} and {{ above }} above."
  note: The 50 dots are equally likely values, so each stands for a 2% chance.
  table: The chance that {{ measure }} is below or above each threshold
