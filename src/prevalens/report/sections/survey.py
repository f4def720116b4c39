"""The survey's design: what it costs in precision, and the figures that a reviewer checks."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.inference.survey.effective import ASSUMED_CORRELATION, DesignBased
from prevalens.questions.survey import Survey
from prevalens.report.document import Block, Item, Paragraph, Table
from prevalens.report.numbers import Rounded, exact, figures, fixed, worth
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.report.wording import Values

_UNEVEN = 2
"""Weights that cost half of the tests' worth are remarked on."""


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found, scenario = findings[Survey], findings.scenario
    values: Values = {
        "tested": found.counts.tested,
        "worth": worth(found.effective_tests or 0),
        "raw": say.raw(found.counts.share),
        "share": say.raw(found.figures.estimate),
        "clusters": found.clusters,
        "strata": found.strata if scenario.strata else 0,
    }
    is_reweighted = values["raw"] != values["share"]
    lead = say("survey.worth" if found.effective_tests else "survey.check", **values)
    notes = join(_notes(found, say))
    point = Item(lead, join([say.when(is_reweighted, "survey.reweighted", **values), notes]))
    table = _table(found, is_reweighted, say)
    use = "survey.effective" if found.effective_tests else "survey.modelled"
    blocks: list[Block] = [
        Paragraph(join([say("survey.drawn", **values), point.text])),
        table,
        Paragraph(join([say("survey.as_r"), say(use)]), "note"),
    ]
    section = finding("design", say("survey.topic"), point, blocks, say, folded=True)
    rank = Rank.CHANGE if scenario.weights or notes else Rank.EXTRA
    points = [point] if scenario.has_design or notes else []
    for_briefing = (table, Paragraph(say(use), "note")) if scenario.has_design else ()
    yield Part(rank, section, points, tables=for_briefing)


def interval(found: DesignBased, say: Phrasebook) -> Rounded | None:
    if found.lower is None or found.upper is None:
        return None
    return say.range(found.estimate, found.lower, found.upper, fine=True)


def design_effect(found: DesignBased | None, say: Phrasebook) -> str:
    if found is None or found.design_effect is None:
        return say("number.none")
    return say.number(fixed(found.design_effect, 1))


def assumed(say: Phrasebook, names: str = "") -> str:
    return say("survey.assumed", correlation=exact(ASSUMED_CORRELATION), names=names)


def _notes(found: Survey, say: Phrasebook) -> Iterator[str]:
    if found.is_assumed:
        yield assumed(say)
    if lonely := found.lonely_strata:
        yield say("survey.lonely", names=say.listing(lonely), n=len(lonely), of=found.clusters)
    if found.weighting_effect >= _UNEVEN:
        yield say("survey.uneven", times=figures(found.weighting_effect))


def _table(found: Survey, is_reweighted: bool, say: Phrasebook) -> Table:
    own, ends = found.figures, interval(found.figures, say)
    error = own.se and say.numbers.gap(figures(own.se * say.numbers.scale, 3))
    rows = [
        (say("column.positives"), say.out_of(found.counts)),
        (say("survey.unweighted"), say.raw(found.counts.share) if is_reweighted else ""),
        (say("survey.share"), say.raw(own.estimate)),
        (say("survey.interval"), say.between(ends) if ends else ""),
        (say("survey.error"), error or ""),
        (say("survey.design_effect"), design_effect(own, say) if own.se else ""),
        (say("survey.df"), say.number(own.df) if own.df else ""),
    ]
    header = say.columns("question", "answer")
    return Table(say("survey.table"), header, [row for row in rows if row[1]], "lr")
