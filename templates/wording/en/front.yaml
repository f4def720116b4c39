about:
  untested: >-
    {% if condition and who %}{{ condition }} among {{ who }}, before any tests{% elif condition or who %}{{ condition or who }},
    before any tests{% else %}before any tests{% endif %}
  size: >-
    {{ tested }} {{ 'result' if tested is one else tests }}{% if rounds %} in {{ rounds }} {{ periods }}{% endif %}
  line: >-
    {% if condition and who %}{{ condition }} among {{ who }}:{% elif condition or who %}{{ condition or who }}:{% endif %}
    {{ size }}
  area_title: "{{ title }}: {{ area }}"
  date: Data up to {{ date }}
  latest_round: "Latest data: {{ round }}"
  source: >-
    Source: {{ title }}{% if author %}, {{ author }}{% endif %}.{% if date %} {{ date }}.{% endif %}
  recommendation: Recommendation
  description: About the testing

main:
  heading: Main points
  evidence: The evidence
  table: Key results{{ ', on the latest ' ~ period ~ ' alone unless marked' if alone else '' }}, with {{ interval }} ranges in brackets
  more: The full report has {{ n }} more findings.
  verdict: "{{ verdict }}{% if close %} (close call){% endif %}"
