page:
  lang: es-ES
  kicker: Boletín estadístico
  site_title: Informes de vigilancia
  skip: Ir al contenido principal
  draft: Borrador. Estas cifras no son definitivas. No las cite ni las difunda.
  trail: Sitio
  all_reports: Todos los informes
  overview: Panorama general
  by: Por {{ author }}
  contact: "Contacto: {{ contact }}"
  logo: Logotipo
  made_with: Elaborado con Prevalens
  download: Descargar
  formats:
    pdf: Resumen en PDF
    docx: Resumen en Word
    json: Resultados (JSON)
  contents: Contenido
  warning: Advertencia
  action: Acción
  key_figures: Cifras clave
  copy_points: Copiar los puntos clave
  copy: Copiar este texto
  copied: Copiado
  figure: Figura {{ number }}
  table: Tabla {{ number }}
  csv: Descargar la tabla {{ number }} (CSV)
  filter_rows: Buscar una fila
  formula: Fórmula
  explore: Explorar
  explore_note: Esto es una simulación, no un hallazgo. Mover el control no cambia nada más en el informe.
  reset: Restablecer
  page_of: Página {{ page }} de {{ pages }}
  index:
    search: Buscar en los informes
    sort: Ordenar por
    by_title: Título
    by_action: Acciones primero
    by_highest: Estimación más alta
    by_lowest: Estimación más baja
    by_date: Datos más recientes
    by_checks: Comprobaciones fallidas primero
    acting: >-
      {% if total is one %}Este informe requiere{% else %}{{ n }} de {{ total }} informes
      {{ 'requiere' if n is one else 'requieren' }}{% endif %} acción.
    only_action: Solo los que requieren acción
    found: Incluye {{ names }}
    showing: Se muestran {{ shown }} de {{ total }}
    failed: Comprobación fallida
    no_match: Ningún informe coincide. Pruebe con menos palabras.
    empty: Aún no hay informes.
