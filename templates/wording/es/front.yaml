about:
  untested: >-
    {% if condition and who %}{{ condition }} en {{ who }}, {% elif condition or who %}{{ condition or who }},
    {% endif %}antes de cualquier prueba
  size: >-
    {{ tested }} {{ 'resultado' if tested is one else tests }}{% if rounds %} en {{ rounds }} {{ periods }}{% endif %}
  line: >-
    {% if condition and who %}{{ condition }} en
    {{ who }}:{% elif condition or who %}{{ condition or who }}:{% endif %} {{ size }}
  area_title: "{{ title }}: {{ area }}"
  date: Datos hasta el {{ date }}
  latest_round: "Últimos datos: {{ round }}"
  source: "Fuente: {{ title }}{% if author %}, {{ author }}{% endif %}.{% if date %} {{ date }}.{% endif %}"
  recommendation: Recomendación
  description: Acerca de las pruebas

main:
  heading: Puntos clave
  evidence: La evidencia
  table: >-
    Resultados principales{% if alone %}, solo para {{ 'la última' if period is feminine else 'el último' }}
    {{ period }} salvo indicación{% endif %}, con los intervalos del {{ interval }} entre paréntesis
  more: El informe completo contiene {{ n }} {{ 'hallazgo' if n is one else 'hallazgos' }} más.
  verdict: "{{ verdict }}{% if close %} (por poco){% endif %}"
