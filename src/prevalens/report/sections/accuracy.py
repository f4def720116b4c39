"""What the test's errors do to the estimate, and what one result means."""

from collections.abc import Iterator

from prevalens.inference.beta import BetaMixture
from prevalens.questions.estimate import Estimate, estimate
from prevalens.questions.results import Results
from prevalens.report.charts.kinds import People, Role
from prevalens.report.document import Block, Figure, Item, Paragraph, Section, Table
from prevalens.report.numbers import Numbers, count, expected, percent
from prevalens.report.sections.part import Part, Rank
from prevalens.report.voice import Voice, join


def parts(results: Results, say: Voice) -> Iterator[Part]:
    if results.thousand is None:
        return
    fit, found, people = results.test_fit, results.calls.prevalence, results.thousand
    values = {
        "raw": say.raw(results.headline_counts.rate),
        "middle": say.parts(found).middle,
        "right_if_positive": _share(people.positive_predictive, say),
        "right_if_negative": _share(people.negative_predictive, say),
    }
    correction = ""
    if results.uncorrected and results.is_informative:
        correction = say(
            "accuracy.correction", uncorrected=say.parts(results.uncorrected).middle, **values
        )
    meaning = say("accuracy.meaning", **values) if found.quoted is not None else ""
    raw = say("accuracy.raw", **values) * (results.has_tests and not results.is_pooled)
    point, rank = Item(correction or say("accuracy.corrected"), join([raw, meaning])), Rank.EXTRA
    if fit and fit.could_all_be_false and fit.passed:
        false = expected(fit.expected_false, fit.expected_false**0.5)
        point = say.item(
            "accuracy.all_false", correction, false_positives=false, one=fit.positive == 1
        )
        rank = Rank.CHANGE
    figure = _people(results, say) if meaning else None
    text = join([point.text, meaning * (rank is Rank.CHANGE)])
    blocks: list[Block] = [Paragraph(text), figure] if figure else []
    blocks.append(_table(results, say))
    if results.accuracy:
        blocks.append(Paragraph(say("accuracy.learnt"), "note"))
    section = Section("test", say("accuracy.topic"), point.lead.rstrip("."), blocks)
    facts = [(say("accuracy.fact"), values["right_if_positive"])] * bool(meaning)
    yield Part(
        rank,
        section,
        [point] * (bool(correction) or rank is Rank.CHANGE),
        picture=figure,
        facts=facts,
    )


def _share(chance: float, say: Voice) -> str:
    return "100%" if chance > 1 - 1e-12 else say.chance(chance, draws=2000)


def _people(results: Results, say: Voice) -> Figure:
    assert results.thousand
    names = ("true_positives", "false_positives", "false_negatives", "true_negatives")
    roles: list[Role] = ["main", "second", "third", "context"]
    counts = {name: getattr(results.thousand, name) for name in names}
    chart = People(
        [
            (say(f"accuracy.people.{name}", n=count(counts[name])), counts[name], role)
            for name, role in zip(names, roles)
        ]
    )
    texts = {name: count(n) for name, n in counts.items()}
    positives = count(counts["true_positives"] + counts["false_positives"])
    title = say("accuracy.figure", positives=positives, **texts)
    return Figure("test", title, say("accuracy.alt", **texts), chart, say("accuracy.note"))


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
            rows.append([label, quote(before), quote(results.accuracy[name])])
        else:
            rows.append([label, percent(stated), say("accuracy.fixed")])
    return Table(say("accuracy.table"), say.columns("accuracy", "stated", "learnt"), rows, "lrr")
