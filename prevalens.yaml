title: Prevalens example reports
description: >-
  Eleven everyday jobs in human and animal health, each built from one short YAML file. The Santa Clara
  counts are published ones; all other data are illustrative or simulated.
