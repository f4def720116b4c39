privacy:
  topic: Small counts
  fewer_than: fewer than {{ least }}
  raw_range: Raw results given as a range
  lead: Small counts are given as ranges.
  held_over: Some results are held over.
  rows: >-
    To protect privacy, a count of fewer than {{ least }} positive or negative results (but not none) is given as
    a range. So is a total or another count, where subtraction would reveal a small one.
  fitted: Every estimate is worked out from those ranges, and allows for not knowing the exact count.
  groups: A group whose count is a range shows no estimate of its own, but its results count in the overall figure.
  merged: Results from {{ rounds }} are counted with later ones, as a count is published only once {{ least }} have been tested.
  left_out: >-
    This leaves out {{ names }}, whose {{ 'estimate is' if n is one else 'estimates are' }} withheld to protect privacy.
  highest: "The highest raw result is for {{ name }}: {{ counts }} ({{ raw }})."
  waiting:
    lead: "{% if rounds %}Some results are not counted yet ({{ rounds }}).{% else %}The results are not counted yet.{% endif %}"
    text: To protect privacy, a count is published only once {{ least }} have been tested.
  set_aside:
    lead: The estimate does not allow for {{ columns }}.
    text: >-
      That would reveal a count which is withheld. The results are taken as one simple sample, so the true
      uncertainty may be greater.

method:
  step:
    summed: The positives in n tests are a binomial count. Where it is a range, the chance of each count k in it is added up
    mixture: The updated belief (the posterior) is exactly a mixture of Beta distributions, with one for each possible total.
  paper:
    censored: Counts of fewer than {{ least }} were treated as interval-censored.
