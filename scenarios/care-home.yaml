title: Care-home outbreak
condition: influenza
who: retested residents
description: |
  All 60 residents were tested as the outbreak began. Those still negative are tested again every four
  days, so each round counts new infections only. In the third round, 27 of the 47 results are back and
  20 are pending. Five known cases are being watched, and about 1 case in 5 needs a hospital bed. The
  counts are illustrative, not real.

over_time: separate
rounds:
  - {date: 2024-03-01, tested: 60, positive: 6}
  - {date: 2024-03-05, tested: 54, positive: 7}
  - {date: 2024-03-09, tested: 27, positive: 5}

decisions:
  - resource: hospital beds
    pending: 20
    waiting: 5
    share_needing: 20%
    available: 2
    accepted_risk: 10%
