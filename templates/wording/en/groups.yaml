groups:
  topic: By {{ column }}
  apart: "{{ Measure }} differs by {{ column }}, with the highest estimate for {{ top }}."
  overlap: The estimates by {{ column }} have overlapping ranges.
  unconverged:
    lead: There are no estimates by {{ columns }}.
    text: That calculation did not settle. The headline is not affected.
  all_rounds: These pool all the {{ periods }}, so they may not describe the latest.
  spread: Estimates run from {{ b }} for {{ bottom }} to {{ a }} for {{ top }}.
  hot: "Very likely (90% or more) to be above {{ level }}: {{ names }}."
  none_hot: None of them is very likely (90% or more) to be above {{ level }}.
  balance: By {{ column }}, “{{ level }}” makes up {{ sample }} of the sample but {{ population }} of the population.
  clustering: >-
    Where nobody has been sampled yet, expect {{ fresh }}. The intra-cluster correlation, which measures how alike
    two results from the same {{ column }} are, is {{ correlation }} ({{ lower }} to {{ upper }}). The design effect is
    about {{ design_effect }}: the sample is worth a simple random one that many times smaller.
  too_few: There are too few clusters to judge their spread well, so it rests partly on the model's assumption.
  is_sample: The headline treats these as a sample of a wider area, and averages over that whole area.
  figure: >-
    {% if lowest == highest %}Every estimate by {{ column }} is near {{ highest }}{% else %}Estimates by {{ column }}
    run from {{ lowest }} to {{ highest }}{% endif %}
  note: Each estimate borrows strength from the others, so those with few tests are pulled towards the average.
  note_adjusted: The estimates allow for {{ columns }}, and the raw results do not.
  note_corrected: test error
  cut: The figure shows the highest {{ shown }} of {{ all }}.
  table: Results{% if trend %} in all rounds,{% endif %} and estimates{% if together %} on all rounds combined,{% endif %}{% if trend %} at the latest,{% endif %} by {{ column }}
  over_level: Chance above {{ level }}
  fact_fresh: Estimate for any one {{ column }} that was not sampled
