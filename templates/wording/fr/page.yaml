page:
  lang: fr-FR
  kicker: Bulletin statistique
  site_title: Rapports de surveillance
  skip: Aller au contenu principal
  draft: Version provisoire. Ces chiffres ne sont pas définitifs. Merci de ne pas les citer ni les diffuser.
  trail: Site
  all_reports: Tous les rapports
  overview: Vue d’ensemble
  by: Par {{ author }}
  contact: "Contact : {{ contact }}"
  logo: Logo
  made_with: Réalisé avec Prevalens
  download: Télécharger
  formats:
    pdf: Synthèse PDF
    docx: Synthèse Word
    json: Résultats (JSON)
  contents: Sommaire
  warning: Attention
  action: Action
  key_figures: Chiffres clés
  copy_points: Copier les points clés
  copy: Copier ce texte
  copied: Copié
  figure: Figure {{ number }}
  table: Tableau {{ number }}
  csv: Télécharger le tableau {{ number }} (CSV)
  filter_rows: Rechercher une ligne
  formula: Formule
  explore: Explorer
  explore_note: Ceci est une simulation, pas un constat. Déplacer le curseur ne change rien d’autre dans le rapport.
  reset: Réinitialiser
  page_of: Page {{ page }} sur {{ pages }}
  index:
    search: Rechercher dans les rapports
    sort: Trier par
    by_title: Titre
    by_action: Actions en premier
    by_highest: Estimation la plus élevée
    by_lowest: Estimation la plus faible
    by_date: Données les plus récentes
    by_checks: Contrôles en échec en premier
    acting: >-
      {% if total is one %}Ce rapport appelle{% else %}{{ n }} {{ 'rapport' if n is one else 'rapports' }} sur
      {{ total }} {{ 'appelle' if n is one else 'appellent' }}{% endif %} une action.
    only_action: Seulement ceux qui appellent une action
    found: Comprend {{ names }}
    showing: "Affichés : {{ shown }} sur {{ total }}"
    failed: Contrôle en échec
    no_match: Aucun rapport ne correspond. Essayez avec moins de mots.
    empty: Il n’y a pas encore de rapport.
