"""One risk worked out five ways: where the two schools of statistics agree, and why they differ."""

from collections.abc import Iterator

import numpy as np

from prevalens.findings import Findings
from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.headline import Headline
from prevalens.questions.method_comparison import MethodComparison
from prevalens.report.charts.kinds import Curve, Curves, Guide
from prevalens.report.document import Block, Figure, Heading, Paragraph, Section, Table
from prevalens.report.numbers import figures, fixed
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.decisions import words
from prevalens.report.sections.part import Part, Rank
from prevalens.report.wording import Values
from prevalens.scenario.ranges import bounds


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    for methods in findings.all(MethodComparison):
        answer, counts = methods.decision, findings[Headline].counts
        name = f"methods-{methods.index + 1}"
        raw = say.numbers.raw(bounds(counts.positive)[1] / counts.tested)
        values: Values = {**words(answer, say), **say.counts(counts), "raw": raw}
        calls = {
            getattr(methods, m) <= answer.asked.accepted_risk for m in ("plug_in", "exact_test")
        }
        heading = say("methods.agree" if calls == {answer.enough} else "methods.differ")
        estimate = findings[Headline].estimate
        confidence = say.range(estimate.mean, *methods.confidence_interval, fine=True)
        blocks: list[Block] = [
            Paragraph(say("methods.intro", **values)),
            _table(answer, methods, say, values),
            Heading(say("methods.why.heading")),
            *(Paragraph(say(f"methods.why.{k}", **values)) for k in ("plug_in", "bayes", "exact")),
            Heading(say("methods.repeated.heading")),
            *_repeated(answer, methods, name, say, values),
            Heading(say("methods.intervals.heading")),
            Paragraph(
                say(
                    "methods.intervals.text",
                    credible=say.cells(estimate)[1],
                    confidence=say.between(confidence),
                )
            ),
        ]
        yield Part(Rank.EXTRA, Section(name, say("methods.topic"), heading, blocks, folded=True))


def _table(
    answer: DecisionAnswer, methods: MethodComparison, say: Phrasebook, values: Values
) -> Table:
    rows = []
    for name in ("plug_in", "integral", "beta_binomial", "simulation", "exact_test"):
        found: float | None = getattr(methods, name)
        label = say(f"methods.name.{name}", kept=methods.simulations_kept, **values)
        if found is None:
            rows.append([label, say("methods.too_few"), ""])
            continue
        text = say.chance(found, answer.asked.accepted_risk)
        if 1e-4 <= found <= 0.99:
            text = say.numbers.percentage(fixed(100 * found, 2))
        if name == "simulation" and methods.simulation_error:
            text = say(
                "methods.error", value=text, error=figures(100 * methods.simulation_error, 1)
            )
        is_enough = found <= answer.asked.accepted_risk * (1 + 1e-6)
        rows.append([label, text, say("verdict.enough" if is_enough else "verdict.not_enough")])
    header = say.columns("method", "risk_or_p", "verdict")
    return Table(say("methods.table", **values), header, rows, "lrl")


def _repeated(
    answer: DecisionAnswer, methods: MethodComparison, name: str, say: Phrasebook, values: Values
) -> list[Block]:
    truth, limit = np.array(methods.true_prevalence), answer.asked.accepted_risk
    plug_in, bayesian = np.array([methods.plug_in_runs_short, methods.bayesian_runs_short])
    worst = {"plug_in": say.chance(plug_in.max()), "bayesian": say.chance(bayesian.max())}
    chart = Curves(
        say.rate_scale(title=say("methods.repeated.x")),
        say.chance_scale("methods.repeated.y"),
        [
            Curve(truth, bayesian, say("name.bayesian")),
            Curve(truth, plug_in, say("name.plug_in"), "second"),
        ],
        [Guide(limit, say("decision.limit", limit=say.percent(limit)), "y")],
    )
    title = say("methods.repeated.figure", **worst)
    rows = [
        [say.numbers.raw(truth[i]), say.chance(plug_in[i]), say.chance(bayesian[i])]
        for i in range(10, len(truth), 10)
    ]
    header = [say("methods.repeated.x"), say("name.plug_in"), say("name.bayesian")]
    return [
        Paragraph(say("methods.repeated.text", **values)),
        Figure(name, title, say("methods.repeated.alt", **worst, **values), chart),
        Table(say("methods.repeated.y"), header, rows, "lrr", folded=True),
    ]
