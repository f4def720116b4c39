freedom:
  topic: Freedom from infection
  met:
    lead: The sample meets the standard for freedom from infection at {{ level }}.
    text: >-
      Had it been that common, this sample would have found it with a chance of {{ detection }}; the aim is
      {{ confidence }}. Infection at a lower level may still be present.
  more:
    lead: Test {{ more }}{% if tested != 0 %} more, making {{ total }},{% endif %} before claiming freedom at {{ level }}.
    text: >-
      {% if tested != 0 %}Had infection been that common, the chance of finding it so far was {{ detection }}; the aim is
      {{ confidence }}.{% else %}That gives a {{ confidence }} chance of finding infection if it is that common.{% endif %}
      Every result must be negative.
  never:
    lead: Even testing everyone once cannot show freedom at {{ level }}.
    text: >-
      The chance of finding infection at that level is {{ detection }} so far, and at most {{ best }}; the aim is
      {{ confidence }}. That needs a more sensitive test.
  positives:
    lead: Freedom from infection cannot be claimed.
    text: There was at least one positive result. If confirmation shows that it was false, enter it as negative.
  how: >-
    {% if infected %}In this population {{ level }} means {{ infected }} infected, and nobody is tested twice.{% endif %}
    False positives are left out of this calculation, as any positive would be confirmed.
  figure: The sample so far had a {{ detection }} chance of finding infection at {{ level }}
  x: Number tested
  y: Chance of finding infection
  aim: Aim, {{ confidence }}
  point_now: "{{ tested }} so far"
  needed: "{{ total }} needed"
  table: The chance of finding infection at {{ level }}
  key: Chance of finding infection at {{ level }}
  key_aim: The aim is {{ confidence }}
  fact: Chance that this sample would find infection at {{ level }}
