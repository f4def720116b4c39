check:
  topic: Assumptions
  heading: Do the assumptions hold?
  table: The checks that the results allow
  passed: Passed
  failed: Failed
  close_call:
    short: Close call
  data_informative:
    question: Do the results say anything?
    passed: There are enough results to {% if side %}set {{ 'an upper' if side == 'upper' else 'a lower' }} limit{% else %}limit the estimate on both sides{% endif %}.
    cure: "{{ 'Test smaller pools.' if tested else 'Test more.' }}"
    short: "{{ 'Pools are saturated' if tested else 'Too little information' if few else 'No tests' }}"
    few:
      lead: There are too few results to rely on.
      text: >-
        {% if tested == 0 %}The latest {{ period }} has no tests{% else %}{{ 'The latest ' ~ period ~ ' has' if latest else 'These figures rest on' }}
        just {{ tested }} {{ 'result' if tested is one else tests }}{% endif %}, and it takes {{ least }} individuals to judge.
    outweighed:
      lead: A few results carry nearly all the weight, so do not rely on these figures.
      text: >-
        Once weighted, the {{ tested }} {{ tests }} are worth fewer than the {{ least }} individuals that it takes to judge.
        Check the largest weights.
    no_tests:
      lead: There are no tests behind these figures.
      text: "{{ 'The latest ' ~ period ~ ' has none, so they' if earlier else 'They' }} describe the starting assumption alone."
    saturated:
      lead: "{{ 'Every pool' if all else 'Nearly every pool' }} was positive, so only a lower limit can be given."
      text: "{{ positive }} of {{ tested }} were positive. Pools this large cannot tell a high rate from a very high one; test smaller pools."
  test_fits_data:
    question: Do the results fit the test's accuracy?
    passed: The number of positives is one that such a test could give.
    cure: Check the sensitivity and specificity, and that they apply to these samples.
    short: Results do not fit the test
    too_few:
      lead: There are too few positives for the stated specificity, so do not rely on the corrected figure.
      text: False positives alone should number about {{ expected }}. The test is probably more specific than stated, and the estimate too low.
    too_many:
      lead: There are too many positives for the stated sensitivity, so do not rely on the corrected figure.
      text: Even if everyone were a true case, this test should find fewer. It is probably more sensitive than stated.
  unfinished:
    short: The latest {{ period }} is unfinished
  rounds_agree:
    question: Do the {{ periods }} agree?
    passed: They differ no more than chance would explain.
    cure: This report uses the latest round alone. A trend would follow the change.
    short: Rounds disagree
    lead: The {{ 'two ' if two else '' }}{{ periods }} disagree, so do not quote one combined figure.
    text: >-
      {{ counts }} This report uses the latest alone{% if alone %}, which with the starting assumption gives {{ latest }},
      and without it {{ alone }}{% else %}, which gives {{ latest }}{% endif %}. {{ together }}
    figure: The latest round alone gives {{ middle }}, unlike the rounds combined
    fell: Positives fell from {{ first }} to {{ second }}.
    rose: Positives rose from {{ first }} to {{ second }}.
    ranged: Positives ranged from {{ lowest }} to {{ highest }}.
  prior_fits_data:
    question: Do the results fit the starting assumption?
    passed: "{{ 'It is too vague to conflict with any result.' if vague else 'They are not a surprise under it.' }}"
    cure: Check both. If the assumption was too confident, give it less worth or mix it with a flat one.
    short: Results conflict with the starting assumption
    compromise:
      lead: The results conflict with the starting assumption, so the estimate may mislead.
      text: The assumption was {{ prior }}. {% if alone %}The results alone give {{ alone }}, and the{% else %}The{% endif %} estimate is a compromise that may suit neither.
    outweighed:
      lead: The results conflict with the starting assumption, so check both.
      text: The assumption was {{ prior }}. The results alone give {{ alone }}, and the estimate follows them.
  rows_agree:
    question: Do the rows of the data agree?
    passed: They vary no more than the model allows.
    cure: Allow for whatever they differ by, or report on each group separately.
    short: Rows vary more than the model allows
    rows:
      lead: The results vary more than the model allows, so the ranges here are probably too narrow.
      text: >-
        {% if column %}They seem to differ by {{ column }}. The analysis should allow for that.
        {% else %}Something groups them that the model leaves out.{% endif %}
    trends:
      lead: The groups are not moving in step, so one shared trend may mislead.
      text: "Each{% if column %} {{ column }}{% endif %} needs a report of its own."
  sampler:
    question: Is the calculation precise enough?
    passed: The simulation converged, with enough independent draws.
    cure: Fewer digits are shown. A simpler model, or firmer figures for the test, would help.
    short: Calculation less precise than aimed for
    lead: The calculation is less precise than aimed for.
    text: >-
      {% if untried %}It did not converge under another starting assumption ({{ untried }}), which is left out.
      {% else %}It is worth about {{ draws }} independent draws.{% endif %} Treat close calls with extra care.
