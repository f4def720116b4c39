accuracy:
  topic: Test accuracy
  correction: >-
    Allowing for test error {% if uncorrected == middle %}leaves the estimate near {{ middle }}{% else %}moves the
    estimate from {{ uncorrected }} to {{ middle }}{% endif %}.
  corrected: The figures allow for test error.
  meaning: At this rate, the chance that a result is right is {{ right_if_positive }} for a positive and {{ right_if_negative }} for a negative.
  all_false:
    lead: "{{ 'The one positive could be' if seen == 1 else 'The positives could all be' }} false."
    text: Even with no true cases, this test would give about {{ usual }} on average, and could well give the {{ seen }} seen.
  learnt: >-
    The results also say something about the test: it cannot, for one thing, raise many more false alarms
    than there were positives.
  figure: Of 1,000 tested, about {{ positives }} would be positive, {{ 'none' if false_positives == 0 else false_positives }} of them falsely
  alt: >-
    Of 1,000: {{ true_positives }} true cases found, {{ false_positives }} false positives,
    {{ false_negatives }} true cases missed, and {{ true_negatives }} rightly negative.
  note: Each mark is one individual, tested singly.
  people:
    true_positives: "{{ n }} {{ 'true case' if n is one else 'true cases' }}, test positive"
    false_positives: "{{ n }} not {{ 'a case' if n is one else 'cases' }}, test positive"
    false_negatives: "{{ n }} {{ 'true case' if n is one else 'true cases' }}, test negative"
    true_negatives: "{{ n }} not {{ 'a case' if n is one else 'cases' }}, test negative"
  people_table: Results to expect from 1,000 tests
  infected: A true case
  uninfected: Not a case
  sensitivity: Sensitivity (true cases who test positive)
  specificity: Specificity (the rest who test negative)
  fixed: taken as exact
  table: The test's accuracy, with {{ interval }} ranges
  fact: Chance that a positive result is right
