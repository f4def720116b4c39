compare:
  topic: Comparison
  group: "{{ column if level | length < 3 or level.isdigit() else '' }} {{ level }}"
  higher: "{{ Measure }} is higher for {{ first }} than for {{ second }}."
  lower: "{{ Measure }} is lower for {{ first }} than for {{ second }}."
  unclear: The results do not clearly separate {{ first }} from {{ second }}.
  counts: Positive {{ tests }}{{ ' in all rounds' if trend else '' }} were {{ a }} for {{ first }} and {{ b }} for {{ second }}.
  size: "The estimated gap is {{ size }} ({{ interval }} range: {{ span }}). The chance that {{ first }} is the higher is {{ chance }}."
  fits: The figure for {{ first }} could be anything from {{ span }}; the chance that it is the higher is {{ chance }}.
  ratio: The figure for {{ first }} is about {{ middle }} times that for {{ second }} ({{ lower }} to {{ upper }} times).
  span:
    up: "{{ least }} to {{ high }}{# also: low #} higher"
    down: "{{ least }} to {{ low }}{# also: high #} lower"
    either: "{{ low }} lower to {{ high }} higher"
  missing:
    lead: There is no comparison of {{ first }} with {{ second }}.
    text: One of them has no results here, or is withheld.
  adjusted: Those counts are raw; the estimates allow for {{ columns }}.
  own_rows: >-
    Each side is estimated on its own results, with the same starting assumption and the same test. A
    difference is claimed only when the raw counts show one too (p below 0.05).
  joint: Both sides come from one model. A difference is claimed when its {{ interval }} range excludes zero.
  figure: The estimate is {{ a }} for {{ first }} and {{ b }} for {{ second }}
  table: The two sides
  fact: "{{ first }} against {{ second }}"
  key_higher: Higher for {{ first }} than for {{ second }}
  key_lower: Lower for {{ first }} than for {{ second }}
