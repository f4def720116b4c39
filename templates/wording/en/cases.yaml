cases:
  topic: How many cases
  point:
    lead: >-
      About {{ mean }} of the {{ population }}{% if who %} {{ who }}{% endif %}
      {% if condition %}{{ 'has' if mean is one else 'have' }} {{ condition }}{% else %}{{ 'is' if mean is one else 'are' }} infected{% endif %}.
    text: "{% if not exactly %}The {{ interval }} range is {{ lower }} to {{ upper }}.{% endif %}"
  perhaps_none:
    lead: >-
      {% if upper == 0 %}Probably none of the {{ population }} {{ who }} {{ 'has' if condition else 'is' }}
      {% else %}Up to {{ upper }} of the {{ population }} {{ who }} may {{ 'have' if condition else 'be' }}{% endif %}
      {{ condition or 'infected' }}.
    text: That is the top of the {{ interval }} range{% if not bound %}; the estimate is {{ mean }}{% endif %}.
  settled:
    lead: "{{ lower }} of the {{ population }} {{ who }} {% if condition %}{{ 'has' if lower is one else 'have' }} {{ condition }}{% else %}{{ 'is' if lower is one else 'are' }} infected{% endif %}."
    text: Every member was tested, and the test is taken to be perfect.
  lower_limit:
    lead: At least {{ lower }} of the {{ population }} {{ who }} {% if condition %}probably {{ 'has' if lower is one else 'have' }} {{ condition }}{% else %}{{ 'is' if lower is one else 'are' }} probably infected{% endif %}.
    text: The data set no upper limit.
  nobody: The chance that there are no cases is {{ none }}.
  members: Those tested are members, so this adds what their results show to an estimate for the rest.
  sample: This applies the underlying rate, with its uncertainty, to the whole population.
  axis: Number of cases
  figure: >-
    The number of cases is most probably {% if lower == upper %}{{ lower }}{% else %}between {{ lower }} and {{ upper }}{% endif %}
  table: The number of cases
  key: Cases among {{ population }}
  key_up_to: Up to {{ upper }}
  fact: Number of cases among {{ population }}
