title: Whooping cough at a rural clinic
condition: whooping cough
who: patients
sampling: routine
description: |
  **Simulated** monthly results from one small clinic, where a count of one or two could identify a
  patient. True positivity climbs from 1% to 12%, and falls back to 2%. Counts under 5 are replaced by
  their range before anything is worked out, so the report can be published.

min_count: 5
period: month
over_time: separate
rounds:
  - {date: 2025-01-01, tested: 133, positive: 2}
  - {date: 2025-02-01, tested: 143, positive: 6}
  - {date: 2025-03-01, tested: 101, positive: 6}
  - {date: 2025-04-01, tested: 103, positive: 15}
  - {date: 2025-05-01, tested: 142, positive: 15}
  - {date: 2025-06-01, tested: 128, positive: 14}
  - {date: 2025-07-01, tested: 145, positive: 1}

thresholds:
  - {below: 8%, certainty: 90%, then: Return to routine testing}
