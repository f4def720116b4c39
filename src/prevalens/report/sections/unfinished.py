"""The warning that the latest round is not over."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.unfinished import Unfinished
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.part import Part, Rank


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    compared = findings[Unfinished].is_compared
    yield Part(Rank.FAILED_CHECK, points=[say.warning("unfinished", compared=compared)])
