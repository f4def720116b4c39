"""Several tests with no gold standard: their accuracy, and what the answer rests on."""

from collections.abc import Iterator
from dataclasses import replace

from prevalens.findings import Findings
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Headline
from prevalens.questions.several_tests import MODERATE, IfLinked, SeveralTestsAnswer
from prevalens.report.charts.kinds import Forest, Range, Role, Scale
from prevalens.report.document import Block, Figure, Heading, Item, Paragraph, Table
from prevalens.report.numbers import Numbers
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.scenario.tally import Counts

_MOST_QUOTED = 3
_ROLES: dict[str, Role] = {"sensitivity": "main", "specificity": "second"}


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found = findings[SeveralTestsAnswer]
    accuracy, priors, dependence = _best(found, say), _priors(found, say), _dependence(found, say)
    figure, table, links = _figure(found, accuracy, say), _table(found, say), _links(findings, say)
    blocks: list[Block] = [Paragraph(say("several.no_standard"))]
    blocks += [figure, table, *_patterns(findings, say)]
    for item in (priors, dependence):
        blocks += [Heading(say.clause(item.lead)), Paragraph(item.text)]
    blocks += [links, Paragraph(say("several.links.note"), "note")]
    section = finding("tests", say("several.topic"), accuracy, blocks, say)
    facts = []
    if found.prior_share:
        facts = [(say("several.priors.fact"), _share(found.prior_share, say))]
    accuracy = accuracy if len(found.accuracies) <= _MOST_QUOTED else Item(accuracy.lead)
    points = [priors] if (found.prior_share or 0) >= 0.5 or found.prior_share is None else []
    yield Part(
        Rank.CHANGE, section, [*points, accuracy], picture=figure, facts=facts, tables=[table]
    )
    if found.warnings:
        yield Part(Rank.FAILED_CHECK, points=[replace(dependence, warning=True)], tables=[links])
    else:
        yield Part(Rank.CAVEAT, points=[dependence], tables=[links])


def _quote(accuracy: Estimate, say: Phrasebook) -> str:
    """In percent, whatever the unit of prevalence."""
    if not accuracy.sd:
        return say.percent(accuracy.mean)
    found = Numbers(say.wording).range(
        accuracy.mean, accuracy.lower, accuracy.upper, accuracy.error
    )
    return say("number.with_range", **found._asdict())


def _share(share: float, say: Phrasebook) -> str:
    """To the nearest 5%, as it is the ratio of two simulated variances."""
    return say.chance(min(max(round(share * 20) / 20, 0.001), 0.999), draws=20)


def _best(found: SeveralTestsAnswer, say: Phrasebook) -> Item:
    """A test is called the best only if its range is clear of every other's."""
    best = {}
    for kind in ("sensitivity", "specificity"):
        each = {name: both[kind].found for name, both in found.accuracies.items()}
        top, *rest = sorted(each, key=lambda name: -each[name].mean)
        best[kind] = top if all(each[top].lower > each[name].upper for name in rest) else ""
    sentences = (
        say("several.accuracy", test=name, **{k: _quote(one.found, say) for k, one in both.items()})
        for name, both in found.accuracies.items()
    )
    return Item(say("several.best", **best), join(map(say.capital, sentences)))


def _priors(found: SeveralTestsAnswer, say: Phrasebook) -> Item:
    if found.prior_share is None:
        return say.item("several.priors.unknown")
    if found.without_priors is None:
        return say.item("several.priors.none")
    vague = found.without_priors
    return say.item(
        "several.priors.some",
        share=_share(found.prior_share, say),
        most=found.prior_share >= 0.5,
        little=found.prior_share < 0.1,
        range=say.between(say.parts(vague)) if vague.quoted else "",
        quote=say.quote(vague),
    )


def _dependence(found: SeveralTestsAnswer, say: Phrasebook) -> Item:
    """The plausible link that matters most."""
    allowed = [link for link in found.links if link.fits and link.prevalence]
    if not allowed:
        return say.item("several.links.assumed")
    link = max(allowed, key=lambda one: (one.overturns, one.shift))
    assert link.prevalence
    return say.item(
        "several.links.overturned" if link.overturns else "several.links.moved",
        pair=say.listing(link.tests),
        strong=link.strength > MODERATE,
        quote=say.quote(link.prevalence),
    )


def _figure(found: SeveralTestsAnswer, point: Item, say: Phrasebook) -> Figure:
    ranges = [
        Range(say(f"several.line.{kind}", test=name), one.lower, one.mean, one.upper, role=role)
        for kind, role in _ROLES.items()
        for name, both in found.accuracies.items()
        for one in [both[kind].found]
    ]
    chart = Forest(Scale(say("several.axis"), say.percent), ranges, say("name.range"))
    return Figure("tests", say.clause(point.lead), point.text, chart, say("several.note"))


def _table(found: SeveralTestsAnswer, say: Phrasebook) -> Table:
    rows = []
    for name, both in found.accuracies.items():
        for kind, one in both.items():
            label, learnt = say(f"several.line.{kind}", test=name), _quote(one.found, say)
            if isinstance(one.stated, Estimate):
                rows.append([label, _quote(one.stated, say), learnt])
            elif one.stated is None:
                rows.append([label, say("several.unknown"), learnt])
            else:
                rows.append([label, learnt, say("accuracy.fixed")])
    return Table(say("several.table"), say.columns("accuracy", "stated", "learnt"), rows, "lrr")


def _patterns(findings: Findings, say: Phrasebook) -> list[Block]:
    found, tested = findings[SeveralTestsAnswer], findings[Headline].counts.tested
    words = dict(zip((True, False), say.columns("positive", "negative")))
    rows = [
        [
            *(words[result] for result in results),
            say.number(count) if isinstance(count, int) else str(say.count(Counts(tested, count))),
        ]
        for results, count in found.patterns.items()
        if count != 0
    ]
    header = [*map(say.capital, found.accuracies), *say.columns("number")]
    align = "l" * len(found.accuracies) + "r"
    table = Table(say("several.patterns"), header, rows, align, folded=True)
    note = [Paragraph(say("several.withheld"), "note")] if found.withholds else []
    return [table, *note] if rows else []


def _links(findings: Findings, say: Phrasebook) -> Table:
    def row(link: IfLinked) -> list[str]:
        label = say(
            "several.links.row", pair=say.listing(link.tests), strong=link.strength > MODERATE
        )
        if link.prevalence is None:
            return [label, say("several.links.unconverged"), ""]
        return [
            say.aside(label, say.when(not link.fits, "several.links.misfit")),
            *say.cells(link.prevalence),
        ]

    rows = [[say("several.links.independent"), *say.cells(findings[Headline].estimate)]]
    rows += map(row, findings[SeveralTestsAnswer].links)
    header = [say("several.links.column"), *say.columns("estimate", "interval")]
    return Table(say("several.links.table"), header, rows, "lrr")
