title: Ambulances for a cruise ship
who: passengers
description: |
  A ship docks with 35 results known and 70 still at the laboratory. Each passenger whose pending
  result is positive needs an ambulance, and 22 are on the quay. The counts are illustrative, not real.

rounds:
  - {name: First results, tested: 35, positive: 7}

decisions:
  - resource: ambulances
    pending: 70
    available: 22
    accepted_risk: 10%
    wait_for: 30
    compare_methods: true
