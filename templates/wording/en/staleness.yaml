stale:
  lead: "These figures are out of date: there are no results for the latest {{ period }} ({{ missed }})."
  text: All that follows describes the last {{ period }} with results ({{ own }}).

check:
  stale:
    short: Out of date
