"""The headline: what was found, and the estimate with its range."""

from collections.abc import Iterator
from math import ceil, floor, log10

from prevalens.questions.estimate import Estimate
from prevalens.questions.results import Results
from prevalens.report import numbers
from prevalens.report.charts import sketches
from prevalens.report.charts.kinds import Curves, Sketch
from prevalens.report.document import Block, Figure, Item, Paragraph, Table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import density, shaded, span
from prevalens.report.sections.part import Part, Rank, finding


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    estimate, scenario = results.calls.prevalence, results.scenario
    point = headline(results, say)
    figure = _figure(results, say)
    blocks: list[Block] = [
        Paragraph(join([point.text, _scope(results, say)])),
        figure,
        _table(results, say),
    ]
    label = say("estimate.key_combined" if results.latest_round else "estimate.key")
    if not results.has_tests:
        label = say("estimate.key_prior")
    facts = [(label, say.quote(estimate))]
    if results.has_tests:
        is_latest = scenario.quotes_latest_round
        name = say("estimate.fact_latest" if is_latest else "estimate.fact_counts")
        facts.insert(0, (name, say.out_of(results.headline_counts)))
    yield Part(
        Rank.ESTIMATE,
        finding("estimate", say("estimate.topic"), point, blocks, say),
        [point],
        say.key_figure(say.parts(estimate), label),
        figure,
        facts,
    )


def sketch(results: Results, say: Phrasebook) -> Sketch:
    """The estimate that a card quotes, between round numbers."""
    estimate = (results.latest_round or results.calls).prevalence
    low, high = span([estimate.distribution], 0.003)
    step = 10.0 ** floor(log10((high - low) / 2))
    limits = floor(low / step) * step, min(ceil(high / step) * step, 1)
    curve = shaded(estimate, limits, n=40)
    return sketches.hill(curve, [say.level(end) for end in limits])


def headline(results: Results, say: Phrasebook) -> Item:
    estimate, counts, scenario = results.calls.prevalence, results.headline_counts, results.scenario
    values = say.parts(estimate)._asdict()
    if not results.has_tests:
        return say.item("estimate.prior_only", **values)
    if estimate.quoted is None:
        chance = say.percent((1 + scenario.interval) / 2)
        return say.item("estimate.lower_limit", chance=chance, **values)

    seen, columns = counts_sentence(results, say), say.listing(scenario.adjust_for)
    limit = "estimate.still_not_community" if columns else "estimate.not_community"
    caution = say.when(not scenario.is_random, limit)
    if counts.tested and not (counts.positive or results.latest_round or results.is_structured):
        return Item(seen, join([say("estimate.none_found", **values), caution]))
    if results.latest_round:
        kind = "combined"
    elif scenario.is_random:
        kind = "underlying" if results.cases else "prevalence"
    else:
        kind = "adjusted_positivity" if columns else "positivity"
    lead = say(
        f"estimate.lead.{kind}",
        one_in="" if scenario.per else numbers.one_in(estimate.quoted) or "",
        per=scenario.per,
        corrected=results.is_corrected,
        columns=columns,
        **values,
    )
    return Item(lead, join([say("estimate.range", **values), seen, caution]))


def counts_sentence(results: Results, say: Phrasebook) -> str:
    counts = results.headline_counts
    kind = "some" if counts.negative else "all"
    kind = "one" if counts.tested == 1 else kind if counts.positive else "none"
    is_latest = results.scenario.quotes_latest_round
    sentence = say(
        f"counts.{kind if counts.tested else 'untested'}",
        raw=say.raw(counts.rate),
        pooled=results.is_pooled,
        latest=is_latest,
        **say.counts(counts),
    )
    if not is_latest:
        return sentence
    return say("counts.in_round", sentence=sentence, round=say.round(results.rounds[-1].round))


def _scope(results: Results, say: Phrasebook) -> str:
    """What the estimate rests on, beyond the counts."""
    scenario, many = results.scenario, len(results.rounds) > 1
    applies = {
        str(scenario.over_time): many,
        "corrected": results.is_corrected,
        "median": results.is_pooled and results.is_informative,
    }
    return join(say.when(applies[key], f"estimate.scope.{key}") for key in applies)


def _data_alone(results: Results) -> Estimate | None:
    """The results alone, where they are worth showing beside the estimate."""
    is_telling = results.has_tests and not (results.is_trend or results.prior_is_vague)
    return results.data_alone if is_telling else None


def _figure(results: Results, say: Phrasebook) -> Figure:
    estimate, prior = results.calls.prevalence, results.prior.distribution
    alone = _data_alone(results)
    shows_prior = results.has_tests and not results.is_trend
    in_view = [estimate.distribution]
    if alone:
        in_view.append(alone.distribution)
    if alone and prior.sd < 5 * estimate.sd:
        in_view.append(prior)
    limits = span(in_view, 0.002)
    found = say.parts(estimate)
    label = say("estimate.curve" if results.has_tests else "name.prior", middle=found.middle)
    curves = [shaded(estimate, limits, label)]
    if alone:
        curves.append(density(alone.distribution, limits, say("name.data_alone"), "second"))
    # A vague prior far below the estimate would only thicken the axis.
    if shows_prior and not (results.prior_is_vague and estimate.sd < prior.sd / 6):
        curves.append(density(prior, limits, say("name.prior"), "context"))
    key = "estimate.figure" if found.upper else "estimate.figure_lower_limit"
    title = say(key, combined=say.when(results.latest_round, "main.combined"), **found._asdict())
    return Figure(
        "estimate",
        title,
        say("estimate.alt", quote=say.quote(estimate)),
        Curves(say.rate_scale(limits), None, curves),
        say("estimate.note"),
    )


def _table(results: Results, say: Phrasebook) -> Table:
    named = {say("name.first_prior" if results.is_trend else "name.prior"): results.prior}
    if alone := _data_alone(results):
        named[say("name.data_alone")] = alone
    if results.has_tests:
        named[say("name.this_report")] = results.calls.prevalence
    rows = []
    for name, estimate in named.items():
        shortest = say.range(estimate.quoted, *estimate.shortest, estimate.error, fine=True)
        rows.append([name, *say.cells(estimate), say.between(shortest)])
    header = say.columns("stage", "estimate", "interval", "shortest")
    return Table(say("estimate.table"), header, rows, "lrrr")
