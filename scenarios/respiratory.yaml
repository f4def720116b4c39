# Simulated by tests/simulate_bulletin.py.
title: Respiratory bulletin
who: patients on an invented island (simulated)
description: >-
  The island, its regions and every result here are **simulated**. Each swab is tested for all three viruses.
sampling: routine
over_time: trend
forecast_ahead: 4
rounds:
  file: data/respiratory.csv
  columns: {date: week, tested: swabs}
split_by: [region, age]
map: {file: data/regions.geojson, name: region}
conditions:
  Influenza:
    columns: {positive: Influenza}
    thresholds: [{above: 15%, then: Start antiviral prescribing}]
  RSV:
    columns: {positive: RSV}
    thresholds: [{above: 8%, then: Open extra cots}]
  COVID-19:
    columns: {positive: COVID-19}
    thresholds: [{above: 10%, then: Bring back masks in care homes}]
