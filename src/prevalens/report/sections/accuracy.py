"""What the test's errors do to the estimate, and what one result means."""

from collections.abc import Iterator

from prevalens.inference.beta import BetaMixture
from prevalens.questions.accuracy import Thousand
from prevalens.questions.estimate import Estimate, estimate
from prevalens.questions.results import Results
from prevalens.report.charts.kinds import People, Role
from prevalens.report.document import Block, Figure, Item, Paragraph, Table
from prevalens.report.numbers import Numbers, count, expected, percent
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.report.voice import Voice, join

_ROLES: dict[str, Role] = {
    "true_positives": "main",
    "false_positives": "second",
    "false_negatives": "third",
    "true_negatives": "context",
}


def parts(results: Results, say: Voice) -> Iterator[Part]:
    people, fit, found = results.thousand, results.test_fit, results.calls.prevalence
    if people is None:
        return
    correction, matters = say("accuracy.corrected"), False
    if results.uncorrected and results.is_informative:
        before, after = say.parts(results.uncorrected).middle, say.parts(found).middle
        correction = say("accuracy.correction", uncorrected=before, middle=after)
        matters = abs(found.mean - results.uncorrected.mean) > found.sd / 2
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
        point = say.item("accuracy.all_false", correction, usual=false, seen=count(fit.positive))
        rank, matters, text = Rank.CHANGE, True, join([point.text, meaning])

    blocks: list[Block] = []
    figure, facts = None, []
    if meaning:
        figure, table = _people(people, say)
        blocks, facts = [Paragraph(text), figure, table], [(say("accuracy.fact"), right)]
    blocks.append(_table(results, say))
    if results.test_accuracy:
        blocks.append(Paragraph(say("accuracy.learnt"), "note"))
    section = finding("test", say("accuracy.topic"), point, blocks)
    picture = figure if matters else None
    yield Part(rank, section, [point] if matters else [], picture=picture, facts=facts)


def _share(chance: float, say: Voice) -> str:
    return "100%" if chance > 1 - 1e-12 else say.chance(chance, draws=2000)


def _people(people: Thousand, say: Voice) -> tuple[Figure, Table]:
    texts = {name: count(getattr(people, name)) for name in _ROLES}
    chart = People(
        [
            (say(f"accuracy.people.{name}", n=texts[name]), getattr(people, name), role)
            for name, role in _ROLES.items()
        ]
    )
    positives = count(people.true_positives + people.false_positives)
    title = say("accuracy.figure", positives=positives, **texts)
    rows = [
        [say("accuracy.infected"), texts["true_positives"], texts["false_negatives"]],
        [say("accuracy.uninfected"), texts["false_positives"], texts["true_negatives"]],
    ]
    header = say.columns("truth", "positive", "negative")
    return (
        Figure("test", title, say("accuracy.alt", **texts), chart, say("accuracy.note")),
        Table(say("accuracy.people_table"), header, rows, "lrr", folded=True),
    )


def _table(results: Results, say: Voice) -> Table:
    def quote(accuracy: Estimate) -> str:
        """In percent, whatever the unit of prevalence."""
        found = Numbers(say).range(accuracy.mean, accuracy.lower, accuracy.upper, accuracy.error)
        return say("number.with_range", **found._asdict())

    rows = []
    for name in ("sensitivity", "specificity"):
        stated, label = getattr(results.test, name), say(f"accuracy.{name}")
        if isinstance(stated, BetaMixture):
            before = estimate(stated, results.scenario.interval)
            rows.append([label, quote(before), quote(results.test_accuracy[name])])
        else:
            rows.append([label, percent(stated), say("accuracy.fixed")])
    return Table(say("accuracy.table"), say.columns("accuracy", "stated", "learnt"), rows, "lrr")
