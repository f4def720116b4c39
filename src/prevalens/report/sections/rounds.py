"""Round by round, and the latest change."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.headline import Densities, Headline
from prevalens.questions.rounds import Series
from prevalens.questions.trend import Trend
from prevalens.questions.unfinished import Unfinished
from prevalens.report.charts import sketches
from prevalens.report.charts.kinds import Curves, Role, Sketch
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Table
from prevalens.report.numbers import expected
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import series_charts, trend
from prevalens.report.sections.comparison import difference, only_leans
from prevalens.report.sections.curves import density, ranged, shaded, span
from prevalens.report.sections.part import Part, Rank, finding


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    series, rounds_disagree = findings[Series], findings.pooled is not None
    if len(series.rounds) < 2:
        return
    course = findings.get(Trend)
    point, blocks = _in_words(findings, say)
    figures = _figures(findings, say)
    blocks += [*figures, table(findings, say)]
    if failed := [say.round(one.round) for one in series.rounds if one.is_unconverged]:
        blocks.append(Paragraph(say("rounds.unconverged", names=say.listing(failed)), "note"))
    section = finding("rounds", say.capital(say("rounds.topic")), point, blocks, say)

    change, key_figure, facts = series.change, None, []
    is_shown = not (rounds_disagree or (course and _leads(course, findings)))
    if change and change.direction and change.has_size and is_shown:
        size = difference(change, say)
        way = "rise" if change.direction > 0 else "fall"
        detail = say("estimate.key_range", range=size["span"])
        key_figure = KeyFigure(say(f"change.key_{way}", **size), say("change.key_label"), detail)
    if change and change.has_size and not only_leans(change):
        facts.append((say("change.fact"), difference(change, say)["span"]))
    has_moved = findings.scenario.over_time != "steady" or rounds_disagree
    opening = figures[0] if figures and has_moved else None
    yield Part(Rank.CHANGE, section, key_figure=key_figure, facts=facts, opening=opening)
    if change and not rounds_disagree:
        # A surprise goes with the estimate that it bears on, so that nothing can crowd it out.
        yield Part(Rank.ESTIMATE if series.surprise else Rank.CHANGE, points=[point])
    if figures and findings.scenario.over_time != "steady":
        yield from (Part(Rank.ACTION, picture=one) for one in (figures[0], figures[-1]))


def main_point(findings: Findings, say: Phrasebook) -> Item:
    return _in_words(findings, say)[0]


def _leads(course: Trend, findings: Findings) -> bool:
    """Whether the longer view is the main point. A step that it would leave unsaid comes first."""
    series = findings[Series]
    step = series.change.direction if series.change else 0
    if series.surprise or step not in (0, course.direction):
        return False
    return findings.model.is_trend or bool(course.direction)


def _in_words(findings: Findings, say: Phrasebook) -> tuple[Item, list[Block]]:
    """The main point, and the section's paragraphs on the latest step and on the longer view."""
    step, course = _change(findings, say), findings.get(Trend)
    if course is None:
        return step, [Paragraph(step.text)]
    longer, certainty = trend.point(findings, say), trend.certainty(findings, say)
    if _leads(course, findings):
        return longer, [
            Paragraph(join([longer.text, certainty])),
            Paragraph(join([step.lead, step.text])),
        ]
    also = [longer.lead, longer.text] if course.direction else [trend.year_ago(course, say)]
    blocks: list[Block] = [
        Paragraph(step.text),
        Paragraph(join([longer.lead, longer.text, certainty])),
    ]
    return Item(step.lead, join([step.text, *also])), blocks


def _figures(findings: Findings, say: Phrasebook) -> list[Figure]:
    """The most telling first."""
    rounds = findings[Series].rounds
    if sum(bool(one.prevalence) for one in rounds) < 2:
        return []
    if findings.scenario.over_time == "steady":
        return [_overlaid(findings, say) or series_charts.history(findings, say)]
    seasons = list(filter(None, [series_charts.seasons(findings, say)]))
    if not findings.model.is_trend:
        return [series_charts.history(findings, say), *seasons]
    whole = [series_charts.history(findings, say)] if series_charts.is_long(rounds) else []
    return [series_charts.history(findings, say, recent=True), *whole, *seasons]


def sketch(findings: Findings, say: Phrasebook) -> Sketch | None:
    """Estimates over time for a card, if it quotes the latest of several rounds."""
    known = [one for one in findings[Series].rounds if one.prevalence][-sketches.MOST :]
    if findings.scenario.over_time == "steady" or len(known) < 3:
        return None
    ranges = [ranged("", one.prevalence) for one in known if one.prevalence]
    times, x = series_charts.time_axis(known, say)
    return sketches.ribbon(times, ranges, [x.label(times[0]), x.label(times[-1])])


def _change(findings: Findings, say: Phrasebook) -> Item:
    change = findings[Series].change
    if change is None and findings.get(Unfinished):
        return say.item("unfinished", compared=False)
    if change is None:
        return say.item("change.unconverged")
    latest, previous = change.first, change.second
    first, second = (say.round(one.round) for one in findings[Series].rounds[-2:])
    counts = say(
        "change.counts",
        now=say.out_of(latest.counts),
        before=say.out_of(previous.counts),
        previous=first,
        latest=second,
        same_days=bool(findings.get(Unfinished)),
    )
    if not (change.is_joint or (latest.counts.tested and previous.counts.tested)):
        return say.item("change.untested")
    way = {1: "rise", -1: "fall", 0: "unclear"}[change.direction]
    size = ""
    if change.has_size:
        values = difference(change, say)
        size = say("change.size" if change.direction else "change.fits", **values)
        if only_leans(change):
            size = say("change.only_leans")
    rising = ""
    if change.is_joint:
        chance = say.chance(change.first_higher, draws=change.difference.effective_draws)
        rising = say("change.rising", chance=chance)
    if surprise := findings[Series].surprise:
        predicted = say("change.expected", expected=expected(surprise.expected, surprise.sd))
        before, now = (one.counts.tested for one in findings[Series].rounds[-2:])
        is_thin = now < before / 2 and not findings.scenario.data.unfinished
        predicted = join([predicted, say.when(is_thin and surprise.direction > 0, "change.thin")])
        if surprise.is_jump:
            return say.item("change.beyond_range", counts, predicted)
        lead = say("change.jump_up" if surprise.direction > 0 else "change.jump_down")
        return Item(lead, join([counts, predicted, say("change.jump")]))
    return Item(say(f"change.{way}"), join([counts, size, rising]))


def _overlaid(findings: Findings, say: Phrasebook) -> Figure | None:
    """A few steady rounds as successive posteriors."""
    series, alone = (findings.pooled or findings)[Series], None
    if findings.pooled:
        alone = findings[Densities].prevalence.own
    if not series.steps:
        return None
    labels = [say("rounds.after", round=say.round(one.round)) for one in series.rounds]
    estimates = [one.prevalence for one in series.rounds if one.prevalence]
    limits = span([*series.steps, *([alone] if alone else [])])
    roles: list[Role] = ["context", "fourth", "third"]
    earlier = zip(series.steps[:-1], labels, roles)
    curves = [density(step, limits, label, role) for step, label, role in earlier]
    curves.append(shaded(series.steps[-1], estimates[-1], limits, labels[-1]))
    if alone:
        curves.append(density(alone, limits, say("name.latest_alone"), "second"))
    first, last = (say.parts(estimates[i]).middle for i in (0, -1))
    title = say("rounds.figure.steady", first=first, last=last)
    if alone:
        title = say(
            "check.rounds_agree.figure", middle=say.parts(findings[Headline].estimate).middle
        )
    return Figure(
        "rounds",
        title,
        series_charts.alt(series.rounds, say),
        Curves(say.rate_scale(limits), None, curves),
        say("rounds.note.overlaid"),
    )


def table(findings: Findings, say: Phrasebook) -> Table:
    absent = {False: say("name.withheld"), True: say("rounds.no_estimate")}
    rows = [
        [
            say.round(one.round),
            *say.count_cells(one.counts),
            *(say.cells(one.prevalence) if one.prevalence else [absent[one.is_unconverged]] * 2),
        ]
        for one in findings[Series].rounds
    ]
    if findings.get(Unfinished):
        rows[-1][0] = say.aside(rows[-1][0], say("unfinished.label"))
    header = say.columns("round", "tested", "positive", "raw", "estimate", "interval")
    caption = say(f"rounds.table.{findings.scenario.over_time}")
    return Table(caption, header, rows, "lrrrrr", folded=len(rows) > 14)
