"""Ranges in place of small counts, and results that wait for more."""

from collections.abc import Iterator, Sequence

from prevalens.findings import Findings
from prevalens.questions.small_counts import SmallCounts
from prevalens.report.document import Item, Paragraph, Section
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank
from prevalens.scenario.data import Round


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found, least = findings[SmallCounts], findings.scenario.least_count
    done, points = found.disclosure, []
    if done.waiting:
        points.append(say.item("privacy.waiting", least=least, rounds=_names(done.waiting, say)))
    if found.set_aside:
        key = "several.set_aside" if findings.scenario.tests else "privacy.set_aside"
        points.append(say.item(key, columns=say.listing(found.set_aside)))
    if points:
        yield Part(Rank.ESTIMATE, points=points)
    has_groups = bool(done.shown) and not found.set_aside
    texts = [
        explanation(say, has_groups).text if found.has_ranges else "",
        say.when(done.merged, "privacy.merged", least=least, rounds=_names(done.merged, say)),
        *(join([point.lead, point.text]) for point in points),
    ]
    heading = say.clause(say("privacy.lead" if found.has_ranges else "privacy.held_over"))
    blocks = [Paragraph(text) for text in texts if text]
    yield Part(Rank.EXTRA, Section("small-counts", say("privacy.topic"), heading, blocks))


def explanation(say: Phrasebook, has_groups: bool) -> Item:
    rule = say("privacy.rows", least=say.scenario.least_count)
    return Item(
        say("privacy.lead"), join([rule, say("privacy.groups" if has_groups else "privacy.fitted")])
    )


def _names(rounds: Sequence[Round], say: Phrasebook) -> str:
    """Nothing for results that were never divided into rounds."""
    is_named = len(say.scenario.data.rounds) > 0 or any(one.date for one in rounds)
    return say.listing([say.round(one) for one in rounds]) if is_named else ""
