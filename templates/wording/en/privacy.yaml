privacy:
  lead: Some figures are withheld.
  rows: >-
    Rows with fewer than {{ least }} positive or negative results (but not none) are withheld to protect privacy,
    with any others that would reveal them by subtraction. Totals and pooled estimates still use every row.
