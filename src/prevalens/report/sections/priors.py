"""Does the starting assumption matter?"""

from collections.abc import Iterator

from prevalens.inference.beta import BetaMixture
from prevalens.inference.priors import fit_prior
from prevalens.questions.calls import Calls
from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.estimate import estimate
from prevalens.questions.results import Results
from prevalens.questions.thresholds import Verdict
from prevalens.questions.tipping import TippingMap
from prevalens.report.charts.kinds import Point, Regions, Scale
from prevalens.report.document import Block, Figure, Paragraph, Section, Table
from prevalens.report.numbers import figures, worth
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import decisions, thresholds
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.part import Part, Rank
from prevalens.report.wording import Wording
from prevalens.scenario.beliefs import Named, Prior
from prevalens.scenario.model import Scenario

_MOST_CALLS_TABULATED = 3


def said_back(scenario: Scenario, wording: Wording) -> list[str]:
    """Each prior in words, so that its author can see whether it means what they meant."""
    say = Phrasebook(scenario, wording, is_pooled=False)
    named = {say("name.prior"): scenario.prior, **scenario.alternative_priors}
    return [
        say.labelled(name, in_words(prior, fit_prior(prior, ()), say))
        for name, prior in named.items()
    ]


def in_words(prior: Prior, fitted: BetaMixture, say: Phrasebook) -> str:
    if len(prior) == 1 and isinstance(prior[0], Named):
        return say(f"prior.{prior[0].name}")
    found = say.parts(estimate(fitted, say.scenario.interval))
    sources = list(dict.fromkeys(say.clause(belief.source) for belief in prior if belief.source))
    key = "prior.single" if fitted.is_single else "prior.mixture"
    sentence = say(
        key, worth=worth(fitted.worth_tests), parts=len(fitted.weight), **found._asdict()
    )
    return join([sentence, say("prior.source", source=say.series(sources)) if sources else ""])


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    calls, estimate = results.calls, results.calls.prevalence
    named = {say("name.as_stated"): calls}
    for name, other in results.alternatives.items():
        if other.prevalence is not estimate:
            named[say(f"name.{name}") if name in ("uniform", "jeffreys") else name] = other
    middles = sorted(named.values(), key=lambda one: one.prevalence.median)
    ends = {
        "least": say.parts(middles[0].prevalence, fine=True).middle,
        "most": say.parts(middles[-1].prevalence, fine=True).middle,
    }
    moves = middles[-1].prevalence.median - middles[0].prevalence.median > estimate.sd / 2
    flips = any(_verdicts(other) != _verdicts(calls) for other in named.values())
    finding = "flips" if flips else "moves" if moves or not results.is_informative else "holds"

    share = ""
    if results.prior_share is not None:
        share = say("prior.share", prior=say.chance(results.prior_share, draws=2000))
    stated = in_words(results.scenario.prior, results.fitted_prior, say)
    title = say("prior.figure_same" if ends["least"] == ends["most"] else "prior.figure", **ends)
    ranges = [
        ranged(name, one.prevalence, role="main" if one is calls else "context")
        for name, one in named.items()
    ]
    alt = say.series(say.labelled(name, say.quote(one.prevalence)) for name, one in named.items())
    blocks: list[Block] = [
        Paragraph(
            join([say(f"prior.finding.{finding}", calls=bool(_verdicts(calls))), stated, share])
        ),
        Figure("priors", title, alt, say.forest(ranges), say("prior.note")),
        _table(named, calls, say),
    ]
    for number, tipping in enumerate(results.tipping_maps(), 1):
        blocks += _map(results, tipping, f"tipping-{number}", say)
    yield Part(Rank.EXTRA, Section("priors", say("prior.topic"), say("prior.heading"), blocks))


def _verdicts(calls: Calls) -> list[object]:
    return [
        *(t.verdict for t in calls.thresholds if t.verdict),
        *(d.enough for d in calls.decisions),
    ]


def _table(named: dict[str, Calls], own: Calls, say: Phrasebook) -> Table:
    """The calls that can flip come first, as many as fit."""
    columns: list[tuple[tuple[bool, bool], str, list[str]]] = []
    for i, decision in enumerate(own.decisions):
        cells = [
            say("prior.cell_decision", **decisions.words(c.decisions[i], say))
            for c in named.values()
        ]
        heading = say("decision.fact_risk", **decisions.words(decision, say))
        columns.append(((not decision.close_call, False), heading, cells))
    for i, rule in enumerate(own.thresholds):
        cells = [thresholds.with_verdict(c.thresholds[i], say) for c in named.values()]
        heading = say("threshold.fact", **thresholds.words(rule, say))
        columns.append(((not rule.close_call, not rule.verdict), heading, cells))
    columns = sorted(columns, key=lambda column: column[0])[:_MOST_CALLS_TABULATED]
    header = [*say.columns("prior", "estimate", "interval"), *(column[1] for column in columns)]
    rows = [
        [name, *say.cells(calls.prevalence), *(column[2][i] for column in columns)]
        for i, (name, calls) in enumerate(named.items())
    ]
    return Table(say("prior.table"), header, rows, "l" + "r" * (len(header) - 1))


def _map(results: Results, tipping: TippingMap, name: str, say: Phrasebook) -> list[Block]:
    call, tip = tipping.call, tipping.tip
    if isinstance(call, DecisionAnswer):
        subject = say("tipping.decision", **decisions.words(call, say))
        labels = [say("verdict.enough"), say("verdict.not_enough")]
    else:
        subject = say("tipping.rule", **thresholds.words(call, say))
        order = [Verdict.MET, Verdict.UNCLEAR, Verdict.NOT_MET]
        labels = [
            say(f"verdict.{v}") for v in (order[::-1] if call.asked.side == "above" else order)
        ]
    strongest = worth(tipping.strengths[-1])
    if tip:
        believed = say.numbers.with_unit(figures(tip.estimate * say.numbers.scale))
        title = say(
            "tipping.tip",
            subject=subject,
            estimate=believed,
            upwards=tip.upwards,
            worth=worth(tip.tests),
        )
    else:
        title = say("tipping.none", subject=subject, worth=strongest)
    prior = results.fitted_prior
    here = [Point(prior.mean, max(prior.worth_tests, 1), say("name.as_stated"))]
    chart = Regions(
        say.rate_scale((0, tipping.top), say("tipping.x")),
        Scale(
            say("tipping.y"),
            lambda tests: say.number(worth(tests)),
            (1, tipping.strengths[-1]),
            log=True,
        ),
        tipping.strengths,
        tipping.borders,
        [say("tipping.region", verdict=label) for label in labels],
        here if prior.is_single and prior.mean <= tipping.top else [],
    )

    def cell(at: float) -> str:
        return say.numbers.raw(at) if 0 < at < tipping.top else say("tipping.off_map")

    header = [
        say("tipping.y"),
        *(say("tipping.column", a=a, b=b) for a, b in zip(labels, labels[1:])),
    ]
    rows = [
        [say.number(worth(tests)), *(cell(border[i]) for border in tipping.borders)]
        for i, tests in enumerate(tipping.strengths)
    ]
    return [
        Figure(name, title, say("tipping.alt", title=title), chart, say("tipping.note")),
        Table(say("tipping.table", subject=subject), header, rows, "r" * len(header), folded=True),
    ]
