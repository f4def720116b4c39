"""What the test's errors do to the estimate, and what one result means."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.accuracy import AccuracyFit, Correction, Thousand
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Headline
from prevalens.report.charts.kinds import People, Role
from prevalens.report.document import Block, Figure, Item, Paragraph, Table
from prevalens.report.numbers import Numbers, expected
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.scenario.tally import Counts

_ROLES: dict[str, Role] = {
    "true_positives": "main",
    "false_positives": "second",
    "false_negatives": "third",
    "true_negatives": "context",
}


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    corrected, fit = findings[Correction], findings.get(AccuracyFit)
    people, found = corrected.thousand, findings[Headline].estimate
    correction, matters = say("accuracy.corrected"), False
    if corrected.uncorrected and findings[Headline].is_informative:
        before, after = say.parts(corrected.uncorrected).middle, say.parts(found).middle
        correction = say("accuracy.correction", uncorrected=before, middle=after)
        matters = abs(found.mean - corrected.uncorrected.mean) > found.sd / 2
    right = _share(people.positive_predictive, say)
    meaning = say.when(
        found.quoted is not None,
        "accuracy.meaning",
        right_if_positive=right,
        right_if_negative=_share(people.negative_predictive, say),
    )
    point, rank, text = Item(correction, meaning), Rank.EXTRA, meaning
    if fit and fit.could_all_be_false and fit.passed:
        false = expected(fit.expected_false, fit.expected_false**0.5)
        point = say.item(
            "accuracy.all_false",
            correction,
            usual=false,
            seen=say.count(Counts(fit.tested, fit.positive)),
        )
        rank, matters, text = Rank.CHANGE, True, join([point.text, meaning])

    blocks: list[Block] = []
    figure, facts = None, []
    if meaning:
        figure, table = _people(people, say)
        blocks, facts = [Paragraph(text), figure, table], [(say("accuracy.fact"), right)]
    blocks.append(_table(corrected, say))
    if corrected.learnt:
        blocks.append(Paragraph(say("accuracy.learnt"), "note"))
    section = finding("test", say("accuracy.topic"), point, blocks, say, folded=True)
    picture = figure if matters else None
    yield Part(rank, section, [point] if matters else [], picture=picture, facts=facts)


def _share(chance: float, say: Phrasebook) -> str:
    return say.percent(1) if chance > 1 - 1e-12 else say.chance(chance, draws=2000)


def _people(people: Thousand, say: Phrasebook) -> tuple[Figure, Table]:
    counts = {name: getattr(people, name) for name in _ROLES}
    texts = {name: say.number(n) for name, n in counts.items()}
    chart = People(
        [
            (say(f"accuracy.people.{name}", n=counts[name]), counts[name], role)
            for name, role in _ROLES.items()
        ]
    )
    positives = people.true_positives + people.false_positives
    title = say("accuracy.figure", positives=positives, **counts)
    rows = [
        [say("accuracy.infected"), texts["true_positives"], texts["false_negatives"]],
        [say("accuracy.uninfected"), texts["false_positives"], texts["true_negatives"]],
    ]
    header = say.columns("truth", "positive", "negative")
    return (
        Figure("test", title, say("accuracy.alt", **counts), chart, say("accuracy.note")),
        Table(say("accuracy.people_table"), header, rows, "lrr", folded=True),
    )


def _table(corrected: Correction, say: Phrasebook) -> Table:
    def quote(accuracy: Estimate) -> str:
        """In percent, whatever the unit of prevalence."""
        found = Numbers(say.wording).range(
            accuracy.mean, accuracy.lower, accuracy.upper, accuracy.error
        )
        return say("number.with_range", **found._asdict())

    rows = []
    for name, stated in corrected.stated.items():
        label = say(f"accuracy.{name}")
        if isinstance(stated, Estimate):
            rows.append([label, quote(stated), quote(corrected.learnt[name])])
        else:
            rows.append([label, say.percent(stated), say("accuracy.fixed")])
    return Table(say("accuracy.table"), say.columns("accuracy", "stated", "learnt"), rows, "lrr")
