title: Filariasis surveys, against a critical cut-off
condition: filarial antigen
who: children aged 6 and 7
sampling: random
description: |
  **Simulated** surveys of 30 schools in each of five units. A unit passes with 18 positives or
  fewer. The true prevalences are 0.1% (Plateau), 0.3% (Delta), 0.9% (Escarpment), 1.1% (Salt Flats)
  and 2.2% (Estuary).

rounds: data/filariasis.csv
split_by: unit
clusters: school

thresholds:
  - {below: 2%, most_positives: 18, then: Stop treatment, otherwise: Continue treatment}
