prior:
  topic: Starting assumption
  heading: Does the starting assumption matter?
  uniform: Before the results, every value from 0% to 100% was taken as equally likely (the uniform prior).
  jeffreys: Before the results, almost nothing was assumed (the Jeffreys prior, worth one test).
  single: >-
    Before the results, {{ measure }} was put at about {{ middle }}, with a {{ interval }} chance of {{ lower }} to
    {{ upper }}. That belief is worth about {{ worth }} {{ 'test' if worth is one else 'tests' }}.
  mixture: >-
    Before the results, {{ measure }} was put at about {{ middle }}, with a {{ interval }} chance of {{ lower }} to
    {{ upper }}. That belief blends {{ parts }} possibilities, which the results reweigh.
  source: "Source: {{ source }}."
  finding:
    flips: Yes. At least one call changes under another reasonable starting assumption.
    moves: "{{ 'It moves the estimate, but no call changes.' if calls else 'Yes, it moves the estimate.' }}"
    shifts: It barely moves the estimate, but it moves some chances by 5 points or more.
    holds: "Little, among these alternatives. They give similar estimates{{ ' and the same calls' if calls else '' }}."
  tips: A firmer belief could change a call, as shown below.
  share: The starting assumption supplies {{ prior }} of the evidence behind the estimate, and the results the rest.
  figure: Across starting assumptions the estimate runs from {{ least }} to {{ most }}
  figure_same: Each starting assumption gives {{ most }}
  note: Every line uses the same results.
  table: The answers under each starting assumption
  cell_decision: "{{ risk }} ({{ verdict }})"

tipping:
  decision: The call on {{ resource }}
  rule: The verdict on the rule for {{ side }} {{ level }}
  tip: >-
    {{ subject }} would change if other evidence, as strong as {{ worth }} {{ 'test' if worth is one else 'tests' }}, had put
    the figure at {{ estimate }} or {{ 'more' if upwards else 'less' }} beforehand
  none: >-
    {{ subject }} would stand even if other evidence, as strong as {{ worth }} tests, had put the figure anywhere up to
    {{ top }} beforehand
  alt: A map of the call, by what was believed beforehand and how firmly. {{ title }}.
  note: Each place on the map is a possible starting assumption. The higher up, the more firmly it is held.
  x: Belief before the results
  y: Strength of that belief, in tests
  table: "{{ subject }}: the belief at which it changes"
  column: From {{ a }} to {{ b }}
  region: "{{ verdict | capitalize }}"
  off_map: outside the range tried
