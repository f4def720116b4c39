round:
  day: "{{ date }}"
  week: Semaine du {{ date }}
  numbered_week: Semaine {{ number }} de {{ year }}
  month: "{{ date }}"
  quarter: T{{ quarter }} {{ year }}
  year: "{{ year }}"
  numbered: Série {{ number }}
  other: Autres tests
  all: Tous les tests
