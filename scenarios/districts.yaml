title: Weekly influenza positivity by district
condition: influenza
who: patients
sampling: routine
description: |
  A **simulated** laboratory workbook, with one row for each district and week. True positivity is
  steady at 6% to 13%, except in the last week, when it doubles in Harbour and halves in Lakeside.

rounds:
  file: data/laboratory.xlsx
  columns: {date: Week beginning, tested: Specimens, positive: Influenza detected}
split_by: District
period: week
over_time: separate

thresholds:
  - {above: 15%, certainty: 90%, then: Alert clinics}
