title: Influenza over three winters
condition: influenza
who: patients
sampling: routine
description: |
  **Simulated** weekly laboratory results. True positivity peaked at 17% in the first winter and 13% in
  the second. In the last week it is 11%, and will peak at 21% five weeks later.

over_time: trend
period: week
forecast_ahead: 4
rounds: data/winters.csv

thresholds:
  - {above: 5%, then: Declare the season open}
