"""Results to a Document: the main points first, then a section for each question."""

from collections.abc import Sequence

from prevalens.questions.results import Results
from prevalens.report.document import (
    Block,
    Card,
    Document,
    Item,
    MainPoints,
    Section,
    Shown,
    Table,
)
from prevalens.report.front import about, authors_words, data_date
from prevalens.report.sections import (
    accuracy,
    assumptions,
    cases,
    comparison,
    decisions,
    estimate,
    freedom,
    groups,
    method,
    methods,
    pools,
    predictions,
    priors,
    rounds,
    sample_size,
    thresholds,
    what_if,
)
from prevalens.report.sections.part import Part, Rank
from prevalens.report.templating import Say
from prevalens.report.voice import Voice, join

IN_PAGE_ORDER = (
    decisions, freedom, cases, estimate, accuracy, pools, rounds, comparison, groups, thresholds,
    predictions, sample_size, priors, what_if, assumptions, methods, method,
)  # fmt: skip
MOST_POINTS = 5
MOST_KEY_FIGURES = 3
MOST_FACTS = 10


def compose(results: Results, say: Say) -> Document:
    scenario, voice = results.scenario, Voice(results.scenario, say, results.is_pooled)
    parts = [part for module in IN_PAGE_ORDER for part in module.parts(results, voice)]
    ranked = sorted(parts, key=lambda part: part.rank)
    points = _main_points(ranked)
    figures = [part.key_figure for part in ranked if part.key_figure]
    main = MainPoints(points, figures[:MOST_KEY_FIGURES])
    recommendation, description = authors_words(scenario, voice)
    sections = [
        *recommendation,
        Section(
            "main-points", voice("main.heading"), voice("main.heading"), [main], Shown.EVERYWHERE
        ),
        *description,
        _briefing(ranked, voice),
        *(part.section for part in parts if part.section),
    ]
    title = scenario.title
    if scenario.area is not None:
        title = voice("about.area_title", title=title, area=scenario.area)
    subtitle = about(scenario, results.counts, voice)
    date, iso_date = data_date(scenario, voice)
    quoted = (results.latest or results.calls).prevalence
    key_figure = next(
        p.key_figure
        for p in ranked
        if p.key_figure and p.rank in (Rank.FAILED_CHECK, Rank.ESTIMATE)
    )
    card = Card(
        title=title,
        about=subtitle,
        headline=points[0].lead,
        figure=key_figure.value,
        figure_label=join([key_figure.label, f"({key_figure.detail})" * bool(key_figure.detail)]),
        order=quoted.quoted,
        date=date,
        iso_date=iso_date,
        verdicts=[verdict for part in ranked for verdict in part.verdicts],
        failed_checks=[
            voice(f"check.{c}.short", tested=results.has_tests) for c in results.failed_checks
        ],
    )
    source = voice("about.source", title=title, author=scenario.author or "", date=date)
    return Document(
        title, subtitle, scenario.author or "", date, source, sections, card, scenario.draft
    )


def _main_points(ranked: Sequence[Part]) -> list[Item]:
    """Five at most. Failed checks, actions and the estimate always get in, if need be shortened."""
    by_rank = {
        rank: [p for part in ranked if part.rank is rank for p in part.points] for rank in Rank
    }
    chosen = {rank: by_rank[rank] for rank in (Rank.HEAD_COUNT, Rank.ESTIMATE)}
    room = MOST_POINTS - sum(map(len, chosen.values()))
    for rank, reserved in ((Rank.FAILED_CHECK, bool(by_rank[Rank.ACTION])), (Rank.ACTION, 0)):
        chosen[rank] = _squeezed(by_rank[rank], max(room - reserved, 1))
        room -= len(chosen[rank])
    waiting = [(Rank.CHANGE, point) for point in by_rank[Rank.CHANGE]]
    waiting[1:1] = [(Rank.CAVEAT, point) for point in by_rank[Rank.CAVEAT]]
    waiting += [(Rank.EXTRA, point) for point in by_rank[Rank.EXTRA]]
    for rank, point in waiting[: max(room, 0)]:
        chosen.setdefault(rank, []).append(point)
    return [point for rank in sorted(chosen) for point in chosen[rank]]


def _squeezed(points: list[Item], room: int) -> list[Item]:
    """Those that do not fit share the last point, by their opening sentences alone."""
    if len(points) <= room:
        return points
    first, *rest = (point.lead for point in points[room - 1 :])
    return [*points[: room - 1], Item(first, join(rest), points[room - 1].warning)]


def _briefing(ranked: Sequence[Part], say: Voice) -> Section:
    facts = [fact for part in ranked for fact in part.facts][:MOST_FACTS]
    table = Table(say("main.table"), say.columns("question", "answer"), facts, "lr")
    pictures = {part.picture.name: part.picture for part in ranked if part.picture}
    blocks: list[Block] = [table, *list(pictures.values())[:2]]
    return Section("evidence", "", say("main.evidence"), blocks, Shown.BRIEFING)
