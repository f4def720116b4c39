page:
  lang: en-GB
  kicker: Statistical bulletin
  site_title: Surveillance reports
  skip: Skip to the main content
  draft: Draft. These figures are not final. Please do not quote or circulate them.
  trail: Site
  all_reports: All reports
  overview: Overview
  by: "By {{ author }}"
  contact: "Contact: {{ contact }}"
  logo: Logo
  made_with: Made with Prevalens
  download: Download
  formats:
    pdf: PDF briefing
    docx: Word briefing
    json: Results (JSON)
  contents: Contents
  warning: Warning
  action: Action
  key_figures: Key figures
  copy_points: Copy main points
  copy: Copy this text
  copied: Copied
  figure: "Figure {{ number }}"
  table: "Table {{ number }}"
  csv: "Download table {{ number }} (CSV)"
  filter_rows: Find a row
  formula: Formula
  explore: Explore
  explore_note: This is a what-if, not a finding. Moving the slider changes nothing else in the report.
  reset: Reset
  page_of: "Page {{ page }} of {{ pages }}"
  index:
    search: Search the reports
    sort: Sort by
    by_title: Title
    by_action: Action first
    by_highest: Highest estimate
    by_lowest: Lowest estimate
    by_date: Newest data
    by_checks: Failed checks first
    acting: >-
      {% if total is one %}This report calls{% else %}{{ n }} of {{ total }} reports {{ 'calls' if n is one else 'call' }}{% endif %}
      for action.
    only_action: Only those that call for action
    found: "Includes {{ names }}"
    showing: "Showing {{ shown }} of {{ total }}"
    failed: Failed check
    no_match: No report matches. Try fewer words.
    empty: There are no reports yet.
