what_if:
  topic: What if?
  heading: Try other cases with the sliders
  intro: These sliders explore other cases. The findings above do not depend on them.
  threshold:
    label: If the threshold were
    alt: The estimate as a curve, with a line at the chosen threshold.
  capacity:
    label: "{{ Resource }}: if the number available were"
    alt: The chance of running short, with a marker at the chosen number.
  next:
    label: If the positives in the next {{ batch }} were
    alt: The reported estimate as a curve, and the curve after the chosen results.
    curve: After these results
    frame: With {{ positive }} of {{ tested }} positive, {{ "that round's" if alone else 'the' }} estimate would be {{ quote }}.
  firmness:
    label: If the starting assumption were worth this many tests
    alt: The reported estimate as a curve, and the curve under a weaker or firmer starting assumption.
    curve: At this worth
    frame: At a worth of {{ worth }}, the estimate would be {{ quote }}.
