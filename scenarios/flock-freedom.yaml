title: A region's claim to freedom, year by year
condition: brucellosis
who: sheep
sampling: random
description: |
  Each year a new random sample of flocks is drawn, and about a dozen sheep are tested in each.
  The data are simulated.

over_time: separate
period: year
clusters: flock
rounds: data/flocks.csv
test_accuracy: {sensitivity: 90%}

freedom:
  design_prevalence: 1%    # of flocks
  within_cluster: 20%      # of the sheep in an infected flock
  introduction: 5%         # a year
  confidence: 95%
