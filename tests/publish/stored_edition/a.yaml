# Invented counts, released once as edition 1.
title: Flu
rounds: flu.csv
over_time: trend
period: week
split_by: area
prior: {alpha: 2, beta: 20}
thresholds: [{above: 20%, then: Act}]
decisions: [{resource: beds, pending: 20, available: 5, accepted_risk: 10%}]
