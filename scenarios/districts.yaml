title: Weekly influenza positivity by district
condition: influenza
who: patients
sampling: routine
description: |
  A **simulated** laboratory workbook, with one row for each district and week. Each district's true
  positivity is steady, somewhere from 6% to 13%, until the last week. Then it doubles in Harbour and
  halves in Lakeside, and Moorside's return is late.

rounds:
  file: data/laboratory.xlsx
  columns: {date: Week beginning, tested: Specimens, positive: Influenza detected}
split_by: District
period: week
over_time: separate

thresholds:
  - {above: 15%, certainty: 90%, then: Alert clinics}
