title: A dairy herd's claim to freedom
condition: brucellosis
who: cattle
sampling: random
description: |
  Before a sale, the herd must show 95% confidence of freedom at a design prevalence of 2%.
  The counts are illustrative, not real.

population: 400
prior: {most_likely: 0.5%, below: 5%, source: Illustrative regional experience}

rounds:
  - {date: 2025-04-08, tested: 60, positive: 0}

test_accuracy: {sensitivity: 90%, specificity: 100%}
freedom: {design_prevalence: 2%, confidence: 95%}
