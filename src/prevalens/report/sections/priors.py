"""Does the starting assumption matter?"""

from collections.abc import Iterator
from typing import TypeVar

from prevalens.findings import Findings
from prevalens.inference.priors import fit_prior
from prevalens.questions.decisions import DecisionFinding
from prevalens.questions.estimate import Estimate, estimate
from prevalens.questions.headline import Headline
from prevalens.questions.priors import PriorSensitivity
from prevalens.questions.thresholds import ThresholdFinding
from prevalens.questions.views import Views
from prevalens.report.document import Block, Figure, Paragraph, Section, Table
from prevalens.report.numbers import worth
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import decisions, thresholds, tipping
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.part import Part, Rank
from prevalens.report.wording import Wording
from prevalens.scenario.beliefs import Named, Prior
from prevalens.scenario.model import Scenario

_MOST_CALLS_TABULATED = 3
_SHIFT = 0.05
T = TypeVar("T")


def said_back(scenario: Scenario, wording: Wording) -> list[str]:
    """Each prior in words, so that its author can see whether it means what they meant."""
    say = Phrasebook(scenario, wording, is_pooled=False)
    named = {say("name.prior"): scenario.prior, **scenario.alternative_priors}
    return [
        say.labelled(name, in_words(prior, estimate(fit_prior(prior, ()), scenario.interval), say))
        for name, prior in named.items()
    ]


def in_words(prior: Prior, fitted: Estimate, say: Phrasebook) -> str:
    if len(prior) == 1 and isinstance(prior[0], Named):
        return say(f"prior.{prior[0].name}")
    found = say.parts(fitted)
    sources = list(dict.fromkeys(say.clause(belief.source) for belief in prior if belief.source))
    key = "prior.single" if len(fitted.components) == 1 else "prior.mixture"
    sentence = say(
        key, worth=worth(fitted.worth_tests), parts=len(fitted.components), **found._asdict()
    )
    return join([sentence, say("prior.source", source=say.series(sources)) if sources else ""])


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    headline, sensitivity = findings[Headline], findings[PriorSensitivity]
    own = headline.estimate
    others = [name for name, other in headline.estimates.alternatives.items() if other is not own]
    labels = [say(f"name.{name}") if name in ("uniform", "jeffreys") else name for name in others]
    named = dict(zip([say("name.as_stated"), *labels], _under(others, headline.estimates)))
    least, *_, most = sorted([own, *named.values()], key=lambda one: one.median)
    ends = {"least": say.parts(least, fine=True).middle, "most": say.parts(most, fine=True).middle}
    calls: list[DecisionFinding | ThresholdFinding] = [*findings.all(DecisionFinding)]
    calls += [one for one in findings.all(ThresholdFinding) if one.own.verdict]
    moves = (
        most.median - least.median > own.sd / 2 or not headline.is_informative or bool(own.bound)
    )
    finding = "flips" if any(one.dissent for one in calls) else "moves" if moves else "holds"
    if finding == "holds" and _largest_shift(findings) >= _SHIFT:
        finding = "shifts"
    tips = say.when(
        finding != "flips" and any(m.tip for m in sensitivity.tipping_maps), "prior.tips"
    )

    share = ""
    if sensitivity.share is not None:
        share = say("prior.share", prior=say.chance(sensitivity.share, draws=2000))
    stated = in_words(findings.scenario.prior, headline.prior, say)
    title = say("prior.figure_same" if ends["least"] == ends["most"] else "prior.figure", **ends)
    ranges = [ranged(k, one, role="main" if one is own else "context") for k, one in named.items()]
    alt = say.series(say.labelled(name, say.quote(one)) for name, one in named.items())
    blocks: list[Block] = [
        Paragraph(join([stated, share, tips])),
        Figure("priors", title, alt, say.forest(ranges), say("prior.note")),
        _table(findings, named, others, say),
    ]
    for number, one in enumerate(sensitivity.tipping_maps, 1):
        blocks += tipping.blocks(headline.prior, one, f"tipping-{number}", say)
    question = "several.prior_heading" if findings.scenario.tests else "prior.heading"
    heading = join([say(question), say(f"prior.finding.{finding}", calls=bool(calls))])
    yield Part(Rank.EXTRA, Section("priors", say("prior.topic"), heading, blocks, folded=True))


def _largest_shift(findings: Findings) -> float:
    """In the chance behind any threshold or decision."""
    chances = [one.answers.map(lambda found: found.above) for one in findings.all(ThresholdFinding)]
    chances += [one.answers.map(lambda found: found.risk) for one in findings.all(DecisionFinding)]
    gaps = (abs(other - one.own) for one in chances for other in one.alternatives.values())
    return max(gaps, default=0)


def _under(others: list[str], answers: Views[T]) -> list[T]:
    """Under the stated prior, then each of the others."""
    return [answers.own, *(answers.alternatives[name] for name in others)]


def _table(
    findings: Findings, named: dict[str, Estimate], others: list[str], say: Phrasebook
) -> Table:
    """The calls that can flip come first, as many as fit."""
    columns: list[tuple[tuple[bool, bool], str, list[str]]] = []
    for decision in findings.all(DecisionFinding):
        answers = _under(others, decision.answers)
        cells = [say("prior.cell_decision", **decisions.words(one, say)) for one in answers]
        heading = say("decision.fact_risk", **decisions.words(decision.own, say))
        columns.append(((not decision.close_call, False), heading, cells))
    for rule in findings.all(ThresholdFinding):
        cells = [thresholds.with_verdict(one, say) for one in _under(others, rule.answers)]
        heading = say("threshold.fact", **thresholds.words(rule.own, say))
        columns.append(((not rule.close_call, not rule.own.verdict), heading, cells))
    columns = sorted(columns, key=lambda column: column[0])[:_MOST_CALLS_TABULATED]
    header = [*say.columns("prior", "estimate", "interval"), *(column[1] for column in columns)]
    rows = [
        [name, *say.cells(found), *(column[2][i] for column in columns)]
        for i, (name, found) in enumerate(named.items())
    ]
    return Table(say("prior.table"), header, rows, "l" + "r" * (len(header) - 1))
