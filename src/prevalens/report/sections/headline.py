"""The headline: what was found, and the estimate with its range."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor, log10

from prevalens.findings import Findings
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Densities, Headline
from prevalens.questions.rounds import Series
from prevalens.report.charts import sketches
from prevalens.report.charts.kinds import Curves, Sketch
from prevalens.report.document import Block, Figure, Item, Paragraph, Table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import density, shaded, span
from prevalens.report.sections.part import Part, Rank, finding


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found, scenario = findings[Headline], findings.scenario
    estimate = found.estimate
    point = headline(findings, say)
    figure = _figure(findings, say)
    blocks: list[Block] = [
        Paragraph(join([point.text, _scope(findings, say)])),
        figure,
        _table(findings, say),
    ]
    label = say("estimate.key_latest" if findings.pooled else "estimate.key")
    if not found.has_tests:
        label = say("estimate.key_prior")
    facts = [(label, say.quote(estimate))]
    if found.has_tests:
        is_latest = scenario.quotes_latest_round
        name = say("estimate.fact_latest" if is_latest else "estimate.fact_counts")
        name = say("several.fact_counts", latest=is_latest) if scenario.tests else name
        facts.insert(0, (name, say.out_of(found.counts)))
    key_figure = say.key_figure(say.parts(estimate), label)
    yield Part(
        Rank.ESTIMATE,
        finding("estimate", say("estimate.topic"), point, blocks, say),
        [point],
        key_figure if estimate.sd else replace(key_figure, detail=""),
        figure,
        facts,
    )


def sketch(findings: Findings, say: Phrasebook) -> Sketch:
    """The estimate that a card quotes, between round numbers."""
    estimate = findings[Headline].estimate
    distribution = findings[Densities].prevalence.own
    low, high = span([distribution], 0.003)
    step = 10.0 ** floor(log10((high - low) / 2))
    limits = floor(low / step) * step, min(ceil(high / step) * step, 1)
    curve = shaded(distribution, estimate, limits, n=40)
    return sketches.hill(curve, [say.level(end) for end in limits])


def headline(findings: Findings, say: Phrasebook) -> Item:
    found, scenario = findings[Headline], findings.scenario
    estimate, counts = found.estimate, found.counts
    values = say.parts(estimate)._asdict()
    if not found.has_tests:
        return say.item("estimate.prior_only", **values)
    seen, columns = counts_sentence(findings, say), say.listing(scenario.adjust_for)
    limit = "estimate.still_not_community" if columns else "estimate.not_community"
    caution = say.when(not scenario.is_random, limit)
    if estimate.bound == "lower":
        chance = say.percent((1 + scenario.interval) / 2)
        point = say.item("estimate.lower_limit", chance=chance, **values)
        return point if found.is_saturated else Item(seen, join([point.lead, point.text, caution]))
    if estimate.bound == "upper":
        return Item(seen, join([say("estimate.upper_limit", **values), caution]))
    if not estimate.sd:
        return Item(seen, "")
    is_open = counts.tested and not findings.model.terms
    if is_open and not counts.positive:
        return Item(seen, join([say("estimate.none_found", **values), caution]))
    if scenario.is_random:
        kind = "prevalence"
    else:
        kind = "adjusted_positivity" if columns else "positivity"
    lead = say(
        f"estimate.lead.{kind}",
        one_in=say.one_in(estimate) or "",
        per=scenario.per,
        corrected=findings.model.is_corrected,
        columns=columns,
        **values,
    )
    limits = say.when(estimate.lower < estimate.upper, "estimate.range", **values)
    return Item(lead, join([limits, seen, caution]))


def counts_sentence(findings: Findings, say: Phrasebook) -> str:
    counts = findings[Headline].counts
    kind = "some" if counts.negative else "all"
    kind = "one" if counts.tested == 1 else kind if counts.positive else "none"
    is_latest = findings.scenario.quotes_latest_round
    key = f"counts.{kind if counts.tested else 'untested'}"
    if findings.scenario.tests and counts.tested:
        key = "several.counts" if counts.positive else "several.none"
    sentence = say(
        key,
        raw=say.raw(counts.share),
        pooled=findings.model.is_pooled,
        latest=is_latest,
        **say.counts(counts),
    )
    if not is_latest:
        return sentence
    return say(
        "counts.in_round",
        sentence=sentence,
        stale=bool(findings.scenario.data.missed),
        round=say.round(findings[Series].rounds[-1].round),
    )


def _scope(findings: Findings, say: Phrasebook) -> str:
    """What the estimate rests on, beyond the counts."""
    scenario, many = findings.scenario, len(findings[Series].rounds) > 1
    found = findings[Headline]
    applies = {
        "separate" if "jump" in findings.model.features else str(scenario.over_time): many,
        "corrected": findings.model.is_corrected,
        "median": findings.model.is_pooled and found.is_informative and not scenario.head_count,
    }
    sentences = [say.when(applies[key], f"estimate.scope.{key}") for key in applies]
    if rate := found.estimate.underlying:
        values = say.parts(rate)._asdict() | {"one_in": "", "population": scenario.head_count}
        sentences.append(say("estimate.scope.head_count", **values))
        sentences.append(say.when(rate.quoted is not None, "estimate.lead.underlying", **values))
    return join(sentences)


def _data_alone(findings: Findings) -> Estimate | None:
    """The results alone, where they are worth showing beside the estimate."""
    found = findings[Headline]
    is_telling = found.has_tests and not (findings.model.is_trend or found.prior_is_vague)
    return found.data_alone if is_telling else None


def _figure(findings: Findings, say: Phrasebook) -> Figure:
    headline, densities = findings[Headline], findings[Densities]
    estimate, prior, own = headline.estimate, densities.prior, densities.prevalence.own
    alone = densities.prevalence.alternatives["uniform"] if _data_alone(findings) else None
    shows_prior = headline.has_tests and not findings.model.is_trend
    in_view = [own, alone] if alone else [own]
    if alone and prior.sd < 5 * estimate.sd:
        in_view.append(prior)
    limits = span(in_view, 0.002)
    found = say.parts(estimate)
    label = say("estimate.curve" if headline.has_tests else "name.prior", middle=found.middle)
    curves = [shaded(own, estimate, limits, label)]
    if alone:
        curves.append(density(alone, limits, say("name.data_alone"), "second"))
    # A vague prior far below the estimate would only thicken the axis.
    if shows_prior and not (headline.prior_is_vague and estimate.sd < prior.sd / 6):
        curves.append(density(prior, limits, say("name.prior"), "context"))
    key = f"estimate.figure_{estimate.bound}_limit" if estimate.bound else "estimate.figure"
    title = say(key, **found._asdict())
    return Figure(
        "estimate",
        title,
        say("estimate.alt", quote=say.quote(estimate)),
        Curves(say.rate_scale(limits), None, curves),
        say("estimate.note"),
    )


def _table(findings: Findings, say: Phrasebook) -> Table:
    first = say("name.first_prior" if findings.model.is_trend else "name.prior")
    named = {first: findings[Headline].prior}
    if alone := _data_alone(findings):
        named[say("name.data_alone")] = alone
    if findings[Headline].has_tests:
        named[say("name.this_report")] = findings[Headline].estimate
    rows = []
    for name, estimate in named.items():
        lower, upper = estimate.shortest
        shortest = say.parts(replace(estimate, lower=lower, upper=upper), fine=True)
        rows.append([name, *say.cells(estimate), say.between(shortest)])
    header = say.columns("stage", "estimate", "interval", "shortest")
    return Table(say("estimate.table"), header, rows, "lrrr")
