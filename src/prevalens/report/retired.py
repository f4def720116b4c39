"""Wording that a project may have overridden, but that reports no longer have."""

RETIRED_KEYS = frozenset(
    {
        "change.withheld.lead",
        "change.withheld.text",
        "column.above_latest",
        "decision.latest",
        "main.combined",
        "overview.cut",
        "overview.failed_mark",
        "overview.unfinished",
        "prediction.latest",
        "threshold.latest",
    }
)
RETIRED_VALUES = {"combined": ""}
