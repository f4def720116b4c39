# For rounds that the data do not name.
round:
  day: "{{ date }}"
  week: Week of {{ date }}
  numbered_week: Week {{ number }} of {{ year }}
  month: "{{ date }}"
  quarter: Q{{ quarter }} {{ year }}
  year: "{{ year }}"
  numbered: Round {{ number }}
  other: Other tests
  all: All tests
