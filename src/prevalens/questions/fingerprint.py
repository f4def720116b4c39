"""A short hash of what a report was made from."""

import json
from hashlib import sha256

from prevalens.questions.analysis import Analysis
from prevalens.scenario.tally import total


def fingerprint(analysis: Analysis) -> str:
    """Keys left at their defaults are not hashed, so a release that adds one changes nothing.

    Under `min_count` it covers only published counts, as a hash can be searched for the rest.
    """
    scenario = analysis.scenario
    unwritten = {"origin", "data", "disclosure"}
    keys = scenario.model_dump(mode="json", exclude=unwritten, exclude_defaults=True)
    rounds = [(one.name, str(one.date)) for one in scenario.data.rounds]
    rows: object = [
        [(row.tested, row.positive, row.pool_size, row.levels) for row in rows]
        for rows in analysis.rounds
    ]
    if scenario.min_count:
        rows = [list(total(rows).json().values()) for rows in analysis.printable.rounds]
    if scenario.weights and analysis.sampling.share and not analysis.printable.counts.is_range:
        rows = (
            rows,
            f"{analysis.sampling.share.estimate:.3g}",
        )  # what the weights do, as it is published
    return sha256(json.dumps([keys, rounds, rows], sort_keys=True).encode()).hexdigest()[:12]
