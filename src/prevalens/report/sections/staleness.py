"""The warning that an area's figures are older than the others'."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.staleness import Stale
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.part import Part, Rank


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    missed, own = findings[Stale].missed, findings.scenario.data.rounds[-1]
    point = say.warning("stale", missed=say.round(missed), own=say.round(own))
    yield Part(Rank.FAILED_CHECK, points=[point])
