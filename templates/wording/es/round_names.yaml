round:
  day: "{{ date }}"
  week: Semana del {{ date }}
  numbered_week: Semana {{ number }} de {{ year }}
  month: "{{ date }}"
  quarter: T{{ quarter }} {{ year }}
  year: "{{ year }}"
  numbered: Ronda {{ number }}
  other: Otras pruebas
  all: Todas las pruebas
