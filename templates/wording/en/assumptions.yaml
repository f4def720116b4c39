assume:
  outcome: >-
    {% if failed %}No: {{ failed }} {{ 'check' if failed is one else 'checks' }} failed.{% else %}Every check passed, but some
    assumptions cannot be tested.{% endif %}
  heading: What no check can test
  brief: Assumptions
  prior: Starting assumption.
  typical:
    lead: This assumes that those tested are typical.
    text: If those more likely to be positive were also more likely to be tested, the true figure is lower.
  census:
    lead: This assumes that each of the {{ population }} was tested once.
    text: If some were tested twice, others were missed.
  random:
    lead: This assumes that the sample was truly random.
    text: If those who were chosen but not tested differ from the rest, the true figure could be higher or lower.
  routine:
    lead: These are routine tests, not a random sample.
    text: They mostly come from those with a reason to be tested, so positivity probably overstates how common it is, and moves when testing policy does.
  volunteers:
    lead: Those tested volunteered.
    text: Anyone who expects to be positive is more likely to come forward, so positivity probably overstates how common it is among the rest.
  symptomatic:
    lead: Those tested had symptoms.
    text: They are much more likely to be positive than others, so positivity overstates how common it is among the rest.
  adjusted: Adjusting corrects for {{ columns }} only.
  test_perfect:
    lead: The figure is not corrected for test error.
    text: Missed cases would make the true figure higher, and false positives lower.
  test_corrected:
    lead: The test is assumed to perform here as stated.
    text: Accuracy measured on clear-cut samples can overstate accuracy in the field.
  pending:
    lead: Further tests are assumed to be like those so far.
    text: If different people are tested next, or the rate is changing, demand may differ.
  pools:
    lead: Pools are assumed to be mixed at random.
    text: The test must also find one case in a large pool as well as in a small one.
  trend:
    lead: Change is assumed to be gradual.
    text: The smoothed figure can lag behind a sudden turn, and a change in who is tested looks like a change in {{ measure }}.
  clusters:
    lead: Within a cluster, results are assumed to be independent.
    text: Closer links, such as households, would make the ranges too narrow.
  independent:
    lead: Results are assumed to be independent.
    text: If they come in clusters, such as households or pens, the ranges are too narrow.
