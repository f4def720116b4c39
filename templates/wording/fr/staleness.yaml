stale:
  lead: >-
    Ces chiffres sont périmés : il n’y a aucun résultat pour
    {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }} ({{ missed }}).
  text: >-
    Tout ce qui suit décrit {{ 'la dernière' if period is feminine else 'le dernier' }} {{ period }} avec des
    résultats ({{ own }}).

check:
  stale:
    short: Données périmées
