title: Walk-in testing, corrected for symptoms
condition: COVID-19
who: walk-in clients
sampling: volunteers
description: |
  **Simulated** results from a walk-in centre, where most who come have symptoms. In the town only 4%
  do. The true rate is 35% with symptoms and 3% without, which makes 4.3% for the whole town.

rounds:
  - {symptoms: present, tested: 900, positive: 312}
  - {symptoms: absent, tested: 400, positive: 15}

adjust_for: symptoms
population:
  - {symptoms: present, size: 4000}
  - {symptoms: absent, size: 96000}
