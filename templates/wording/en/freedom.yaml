freedom:
  topic: Freedom from infection
  met:
    lead: The sample meets the standard for freedom from infection at {{ level }}.
    text: >-
      Had it been that common, this sample would have found it with a chance of {{ detection }}; the aim is
      {{ confidence }}.
  more:
    lead: Test {{ more }}{% if tested != 0 %} more{% endif %}{{ ' ' ~ more_herds if herds }}{% if tested != 0 %}, making {{ total }},{% endif %} before claiming freedom at {{ level }}.
    text: >-
      {% if tested != 0 %}Had infection been that common, the chance of finding it so far was {{ detection }}; the aim is
      {{ confidence }}.{% else %}That gives a {{ confidence }} chance of finding infection if it is that common.{% endif %}
      Every result must be negative.
  never:
    lead: Even testing {{ 'all the ' ~ herds if herds else 'everyone' }} once cannot show freedom at {{ level }}.
    text: >-
      The chance of finding infection at that level is {{ detection }} so far, and at most {{ best }}; the aim is
      {{ confidence }}. That needs {{ 'more tests in each, or ' if herds }}a more sensitive test.
  positives:
    lead: Freedom from infection cannot be claimed.
    text: There was at least one positive result. If confirmation shows that it was false, enter it as negative.
  how: >-
    {% if infected %}In this population {{ level }} means {{ infected }} infected, and none is tested twice{{ ' in a round' if over_time }}.{% endif %}
    False positives are left out of this calculation, as any positive would be confirmed.
  figure: The sample so far had a {{ detection }} chance of finding infection at {{ level }}
  x: "{{ herds | capitalize if herds else 'Number' }} tested"
  y: Chance of finding infection
  aim: Aim, {{ confidence }}
  point_now: "{{ tested }} so far"
  needed: "{{ total }} needed"
  table: The chance of finding infection at {{ level }}
  key: Chance of finding infection at {{ level }}
  key_aim: The aim is {{ confidence }}
  fact: Chance that {{ 'the latest round' if over_time else 'this sample' }} would find infection at {{ level }}
  key_free: Chance of freedom at {{ level }}
  herds: >-
    {{ word if word in ['herd', 'flock', 'farm', 'holding', 'pen', 'pond', 'cage', 'site', 'village', 'school', 'household', 'hive', 'tank']
    else 'cluster' }}{{ '' if n is one else 's' }}
  level_of_herds: "{{ level }} of {{ herds }}"
  each: Test {{ each }} in each {{ herd }}.
  ended: The latest {{ period }} with a positive was {{ round }}. A new claim must rest on later {{ periods }} alone.
  waiting:
    lead: Freedom from infection cannot be claimed yet.
    text: The latest results are too few to publish, so they are not counted, and any positive among them would end the claim.
  reached:
    lead: The standard for freedom from infection at {{ level }} is met.
    text: After {{ rounds }} {{ period if rounds is one else periods }} with no positives, the chance of freedom is {{ free }}.
  not_reached:
    lead: The standard for freedom from infection at {{ level }} is not met.
    text: >-
      {% if rounds == 0 %}With no tests yet{% else %}After {{ rounds }} {{ period if rounds is one else periods }} with no positives{% endif %},
      the chance of freedom is {{ free }}, and {{ confidence }} is needed.
  next:
    more: To {{ 'hold' if met else 'reach' }} it next {{ period }}, test {{ more }}{{ ' ' ~ more_herds ~ ', ' ~ each ~ ' in each' if herds }}.
    none: On these assumptions the chance would still be {{ confidence }} or more next {{ period }}, before any tests.
    never: Even testing {{ 'all the ' ~ herds if herds else 'everyone' }} next {{ period }} would give only {{ best }}.
    hold: In the long run, {{ hold }}{{ ' ' ~ herds if herds }} each {{ period }} would hold it.
  standard:
    lead: >-
      The standard is a {{ confidence }} chance {{ 'of freedom from infection' if over_time else 'of finding infection, were it present' }}
      at {{ level }}.
    text: >-
      {% if within %}An infected {{ herd }} is taken to have {{ within }} of its members infected.{% endif %}
      {% if herds and population %}The claim covers only the {{ population }} listed.{% endif %}
      It does not rule out infection at a lower level.
  assumed:
    lead: >-
      This assumes random sampling{{ ' of ' ~ herds ~ ' and within them' if herds }}, and a test that
      {% if perfect %}misses no infection{% else %}finds {{ '' if fixed else 'about' }} {{ sensitivity }} of infections{% endif %}.
    text: All are taken to be at equal risk, and any positive to be confirmed.
    over_time: >-
      The chance of freedom was put at {{ prior_free }} before the first {{ period }}, and the chance of infection arriving at {{ introduction }}
      between one {{ period }} and the next{{ ', however long the gap' if uneven }}.
    pooled: The {{ periods }} are added together, as if no infection could have arrived between them.
  chance_free: If the chance of freedom was {{ prior_free }} beforehand, it is now {{ free }}.
  method: >-
    {% if herds %}The chance of finding infection within each is combined over all the {{ herds }} tested (Cameron and Baldock, 1998).{% endif %}
    {% if over_time %}Each {{ period }} updates the chance of freedom by Bayes' rule, after it is reduced by the chance of
    introduction (Martin, Cameron and Greiner, 2007).{% endif %}
  series:
    figure: The chance of freedom at {{ level }} stands at {{ free }}
    y: Chance
    free: Chance of freedom
    detection: Chance of detection
    note: >-
      Each {{ period }} with no positives lifts the chance of freedom, which then falls as infection may arrive. The chance of detection is
      that of one {{ period }} alone finding infection, had it been there.
    table: The chance of freedom at {{ level }}, after each {{ period }}
