"""The headline: what was found, and the estimate with its range."""

from collections.abc import Iterator

from prevalens.questions.results import Results
from prevalens.report import numbers
from prevalens.report.charts.kinds import Curves
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Section, Table
from prevalens.report.sections.curves import density, shaded, span
from prevalens.report.sections.part import Part, Rank
from prevalens.report.voice import Voice, join


def parts(results: Results, say: Voice) -> Iterator[Part]:
    estimate, scenario = results.calls.prevalence, results.scenario
    point = headline(results, say)
    figure = _figure(results, say)
    blocks: list[Block] = [
        Paragraph(join([point.text, _scope(results, say)])),
        figure,
        _table(results, say),
    ]
    found = say.parts(estimate)
    label = say("estimate.key_combined" if results.latest else "estimate.key")
    if not results.has_tests:
        label = say("estimate.key_prior")
    detail = say("estimate.key_range", range=say.between(found)) if found.upper else ""
    facts = [(say("estimate.fact", label=label), say.quote(estimate))]
    if results.has_tests:
        is_latest = scenario.over_time != "steady" and len(results.rounds) > 1
        name = say("estimate.fact_latest" if is_latest else "estimate.fact_counts")
        facts.insert(0, (name, say.out_of(results.headline_counts)))
    yield Part(
        Rank.ESTIMATE,
        Section("estimate", say("estimate.topic"), point.lead.rstrip("."), blocks),
        [point],
        KeyFigure(found.middle, label, detail),
        figure,
        facts,
    )


def headline(results: Results, say: Voice) -> Item:
    estimate, counts, scenario = results.calls.prevalence, results.headline_counts, results.scenario
    found = say.parts(estimate)
    values = {
        **found._asdict(),
        "one_in": "",
        "per": scenario.per,
        "corrected": results.is_corrected,
    }
    if not results.has_tests:
        return say.item("estimate.prior_only", **values)
    if estimate.quoted is None:
        chance = numbers.percent((1 + scenario.interval) / 2)
        return say.item("estimate.lower_limit", chance=chance, **values)
    if not scenario.per:
        values["one_in"] = numbers.one_in(estimate.quoted) or ""

    seen = counts_sentence(results, say)
    likely = say("estimate.range", **values)
    if not scenario.is_random:
        columns = say.listing(scenario.adjust_for)
        kind = "adjusted_positivity" if columns else "positivity"
        lead = say(f"estimate.lead.{kind}", columns=columns, **values)
        sentences = [
            seen,
            likely,
            say("estimate.still_not_community" if columns else "estimate.not_community"),
        ]
    elif results.cases:
        lead, sentences = say("estimate.lead.underlying", **values), [seen, likely]
    else:
        lead, sentences = say("estimate.lead.prevalence", **values), [seen, likely]
    if results.latest:
        lead = say("estimate.lead.combined", **values)
    elif counts.tested and not counts.positive and not results.is_structured:
        return Item(seen, join([say("estimate.none_found", **values), *sentences[2:]]))
    return Item(lead, join(sentences))


def counts_sentence(results: Results, say: Voice) -> str:
    counts = results.headline_counts
    kind = "some" if counts.negative else "all"
    kind = "one" if counts.tested == 1 else kind if counts.positive else "none"
    sentence = say(
        f"counts.{kind if counts.tested else 'untested'}",
        raw=say.raw(counts.rate),
        pooled=results.is_pooled,
        **say.counts(counts),
    )
    if results.scenario.over_time == "steady" or len(results.rounds) < 2:
        return sentence
    return say("counts.in_round", sentence=sentence, round=results.rounds[-1].round.name)


def _scope(results: Results, say: Voice) -> str:
    """What the estimate rests on, beyond the counts."""
    scenario, many = results.scenario, len(results.rounds) > 1
    return join(
        [
            say(f"estimate.scope.{scenario.over_time}") if many else "",
            say("estimate.scope.corrected") if results.is_corrected else "",
            say("estimate.scope.median") if results.is_pooled and results.is_informative else "",
        ]
    )


def _figure(results: Results, say: Voice) -> Figure:
    estimate, prior = results.calls.prevalence, results.prior.distribution
    alone = results.alternatives["uniform"].prevalence.distribution
    shows_prior = results.has_tests and not results.is_trend
    shows_data = shows_prior and not results.prior_is_vague
    is_near = shows_data and prior.sd < 5 * estimate.sd
    limits = span([estimate.distribution, *[alone] * shows_data, *[prior] * is_near], 0.002)
    found = say.parts(estimate)
    label = say("estimate.curve" if results.has_tests else "name.prior", middle=found.middle)
    curves = [shaded(estimate, limits, label)]
    if shows_data:
        curves.append(density(alone, limits, say("name.data_alone"), "second"))
    if shows_prior:
        curves.append(density(prior, limits, say("name.prior"), "context"))
    key = "estimate.figure" if found.upper else "estimate.figure_lower_limit"
    title = say(key, **found._asdict())
    return Figure(
        "estimate",
        title,
        say("estimate.alt", quote=say.quote(estimate)),
        Curves(say.rate_scale(limits), None, curves),
        say("estimate.note"),
    )


def _table(results: Results, say: Voice) -> Table:
    named = {say("name.first_prior" if results.is_trend else "name.prior"): results.prior}
    if results.has_tests:
        named[say("name.estimate")] = results.calls.prevalence
    rows = []
    for name, estimate in named.items():
        shortest = say.range(estimate.quoted, *estimate.shortest, estimate.error, fine=True)
        rows.append([name, *say.cells(estimate), say.between(shortest)])
    header = say.columns("stage", "estimate", "interval", "shortest")
    return Table(say("estimate.table"), header, rows, "lrrr")
