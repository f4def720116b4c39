title: A winter wave, week by week
condition: RSV
who: children
sampling: random
description: |
  A **simulated** weekly survey of about 400 children. True prevalence climbs from 2% to a peak of 11%,
  and is 4.8% in the last week.

over_time: trend
period: week
forecast_ahead: 3
rounds: data/weekly.csv

thresholds:
  - {below: 8%, certainty: 90%, then: Stand down the extra clinic, otherwise: Keep the extra clinic open}
predictions: [{tests: 400}]
