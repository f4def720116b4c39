survey:
  topic: Survey design
  worth: Allowing for the design, the {{ tested }} tests are worth about {{ worth }} from a simple random sample.
  check: By the design alone, {{ share }} are positive.
  drawn: >-
    {% if clusters %}The sample has {{ clusters }} {{ 'cluster' if clusters is one else 'clusters' }}{% else %}Each
    individual is taken to have been chosen separately{% endif %}{% if strata %}, in {{ strata }} {{ 'stratum' if strata is one else 'strata' }}{% endif %}.
  reweighted: Weighting moves the share positive from {{ raw }} to {{ share }}.
  assumed: >-
    {% if names %}For {{ names }}, the{% else %}The{% endif %} results cannot show how much clusters differ, so the range
    assumes an intra-cluster correlation of up to {{ correlation }}.
  lonely: >-
    {{ names }} {{ 'has' if n is one else 'each have' }} only one {{ 'cluster' if of else 'individual' }}, which is
    compared with the overall mean. That tends to widen the range.
  uneven: The weights are very uneven, which alone can make the tests worth {{ times }} times less.
  as_r: >-
    The figures in this table are those of R's survey package: Taylor linearisation, with Korn and Graubard's interval.
    They take no account of a starting assumption or of test error.
  effective: The estimate and range in the rest of this report come from the effective counts, so the range differs a little.
  modelled: The estimate and range in the rest of this report come from the model, and so may differ.
  table: Design-based figures
  unweighted: Unweighted share
  share: Weighted share
  interval: "{{ interval }} interval"
  error: Standard error
  design_effect: Design effect
  df: Degrees of freedom
  design: the survey's design
  compared: >-
    Each side is estimated on its own results within the design, and the gap allows for clusters that they share. A
    difference is claimed only when the effective counts show one too (p below 0.05).
  predict_one: That is for tests spread over many clusters. In a single new one, expect {{ lower }} to {{ upper }}.
  decide_one: >-
    That is for tests spread over many clusters. If all come from a single new one, the chance of running short is
    {{ risk }}, and it would take {{ needed }}.

by:
  apart: "{{ Measure }} differs by {{ column }}."
  overlap: The estimates by {{ column }}{% if unranked %} that can be ranked{% endif %} have overlapping ranges.
  few: The estimates by {{ column }} are too few to rank.
  spread: >-
    Estimates run from {{ lowest }} for {{ bottom }} to {{ highest }} for {{ top }}{% if unranked %}, leaving out
    {{ unranked }} that cannot be ranked{% endif %}.
  own_rows: Each row rests on its own results alone.
  both: >-
    The weighted share and its interval are the design-based figures. The estimate and its range also allow for
    {{ 'test error' if corrected else 'the starting assumption' }}.
  standard: "Imprecise, by the US National Center for Health Statistics' standards for proportions: {{ names }}."
  grey: Imprecise estimates are in grey.
  withheld: A row whose count is given as a range has no estimate.
  table: Results by {{ column }}{% if latest %}, in the latest round{% elif together %}, all {{ periods }} together{% endif %}
  flag: imprecise
  imprecise:
    few_tests: too few tests
    wide: wide interval
    all_alike: results all alike
    few_clusters: too few clusters

official:
  name:
    estimate: Share positive
    weighted: Weighted share positive
    cluster_mean: Mean of the clusters
    standardised_mean: Standardised mean of the clusters
    positives: Number of positives
  figure: "{{ name }}: {{ value }}{% if cut_off != '' %}, against a cut-off of {{ cut_off }}{% endif %}."
  brief: "{% if cut_off != '' %}{{ value }} positive, cut-off {{ cut_off }}{% else %}{{ value }}{% endif %}"
  lead: >-
    {% if action %}{{ action }}: the{% else %}The{% endif %} programme's rule for {{ side }} {{ level }} is
    {{ 'met' if met else 'not met' }}.
  chance: The chance that {{ measure }} is {{ side }} {{ level }} is {{ chance }}.
  short_of: "This is a close call: that is short of {{ certainty }}."
  open: "This is a close call: the results do not settle it either way with {{ certainty }} certainty."
  contrary: "The two disagree: at {{ certainty }} certainty, the results point the other way."
  unknown: The programme's own figure cannot be given for these results, so the verdict follows the chance.
  key: The programme's rule is {{ verdict }}

plan:
  topic: Survey plan
  options: "{{ clusters }} clusters of {{ size }}{% if other %}, or {{ other }} of {{ other_size }},{% endif %}"
  reached:
    lead: Survey {{ options }} to {{ aim }}.
    text: That has a chance of about {{ chance }} or more of being enough.
  unreached:
    lead: Not even {{ most }} clusters are likely enough to {{ aim }}.
    text: With that many the chance is {{ best }}, short of the {{ chance }} asked for. Choose an easier aim.
  textbook: The textbook formula gives {{ clusters }} of {{ size }}, with which the chance is {{ chance }}.
  inputs: >-
    The plan is for a new survey in which {{ measure }} is {% if is_fitted %}as uncertain as it is now, around {% endif %}{{ expected }}
    and the intra-cluster correlation is {{ correlation }}{% if is_measured %}, as in these results{% endif %}.
    {% if non_response %}It allows for {{ non_response }} of those invited not taking part.{% endif %}
  how: >-
    Each chance comes from simulated surveys with equal weights, each judged on its own results. The textbook formula
    takes the design effect as known and the test as perfect.
  floor: Fewer than {{ fewest }} clusters say too little about how much clusters differ, so no plan has fewer.
  table: Clusters needed, by cluster size
  column:
    size: Cluster size
    clusters: Clusters
    invited: Invited
    chance: Chance of success
    textbook_clusters: Textbook clusters
    textbook_invited: Textbook invited
    textbook_chance: Textbook chance
  over: over {{ most }}
  key: Clusters of {{ size }}
  curve: Clusters of {{ size }}
  figure: It takes {{ options }} to {{ aim }}
  alt: The chance of success rises with the number of clusters, and reaches {{ chance }} at those planned.
  fact_expected: "{{ Measure }} planned for"
  fact_correlation: Intra-cluster correlation
  fact_non_response: Expected not to take part
  cell: "{{ clusters }} clusters of {{ size }}"
  cell_unreached: Out of reach
  areas_reached: "A new survey is planned for {{ names }}: the table gives each one's clusters."
  areas_unreached: No survey of a workable size would reach the aim in {{ names }}.

column:
  official: Programme's figure

assume:
  design:
    lead: The design is assumed to be as stated.
    text: Clustering above the level named, or weights that miss who did not take part, would make the ranges too narrow.

method:
  step:
    effective: >-
      The survey's weighted share w and its design-based variance v give its effective counts: the size n of a simple
      random sample that would be as precise, and its positives k. They stand in for the results
    each_cluster: Each cluster's own estimate comes from a separate model of the true counts.
  paper:
    survey: >-
      The survey was summarised by its effective sample size and effective number of positives (Korn and Graubard, 1998),
      from a Taylor-linearised variance{% if weights %} with design weights{% endif %}{% if strata %}, stratified by
      {{ strata }}{% endif %}{% if cluster %}, with {{ cluster }} as the primary sampling unit{% endif %}{% if cells %},
      after post-stratification by {{ cells }}{% endif %}.
