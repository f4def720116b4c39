title: Prevalens example reports
description: >-
  Everyday jobs in human and animal health, each built from one short YAML file. The Santa Clara and
  Strongyloides counts are published ones; all other data are illustrative or simulated.
