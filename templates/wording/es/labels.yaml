noun:
  prevalence: prevalencia
  rate: proporción de afectados
  positivity: positividad entre los analizados
  weighted_positivity: positividad ponderada a la población
  tests: pruebas
  pools: muestras agrupadas
  week: semana
  month: mes

name:
  prior: Supuesto inicial
  first_prior: Supuesto inicial, {{ 'primera' if period is feminine else 'primer' }} {{ period }}
  as_stated: El declarado
  uniform: Plano (uniforme)
  jeffreys: Vago (Jeffreys)
  data_alone: Solo los resultados
  this_report: Estimación de este informe
  reported: Valor publicado
  latest_alone: Solo la última ronda
  range: Estimación e intervalo del {{ interval }}
  raw: Resultados brutos
  forecast: Pronóstico
  chance: Probabilidad
  withheld: reservado
  plug_in: Tasa bruta tomada como exacta
  bayesian: Con la incertidumbre

column:
  stage: Etapa
  round: "{{ period | capitalize }}"
  group: Grupo
  tested: Analizados
  positive: Positivos
  negative: Negativos
  truth: Estado real
  plug_in: Probabilidad si la tasa bruta fuera exacta
  positives: Resultados positivos
  raw: Tasa bruta
  estimate: Estimación
  interval: Intervalo del {{ interval }}
  shortest: Intervalo más corto del {{ interval }}
  threshold: Umbral
  below: Probabilidad por debajo
  above: Probabilidad por encima
  verdict: Veredicto
  further: Próximos resultados
  expected: Positivos esperados
  risk: Riesgo de escasez
  shortfall: Déficit medio
  method: Método
  risk_or_p: Respuesta
  prior: Supuesto inicial
  check: Comprobación
  result: Resultado
  meaning: Interpretación
  sample_share: Parte de la muestra
  population_share: Parte de la población
  accuracy: Exactitud
  stated: Valor declarado
  learnt: Con estos resultados
  population: Población
  infected: Casos
  nobody: Probabilidad de cero casos
  rows: Filas
  number: Número
  question: Indicador
  answer: Resultado
  change: Cambio
  trend: Tendencia

verdict:
  met: cumplido
  not_met: no cumplido
  unclear: sin resolver
  enough: suficiente
  not_enough: insuficiente

close_call:
  prior: "La conclusión tiene poco margen: otro supuesto inicial razonable da {{ chance }}."
  far: "Esta conclusión depende del supuesto inicial: otro da {{ chance }}."
  simulation: "La conclusión tiene poco margen: la diferencia cabe en el error del propio cálculo."
