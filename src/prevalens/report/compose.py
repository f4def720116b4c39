"""Results to a Document: the main points first, then a section for each question."""

from collections.abc import Sequence

from prevalens.questions.results import Results
from prevalens.report import front
from prevalens.report.document import (
    Block,
    Card,
    Document,
    Item,
    KeyFigure,
    MainPoints,
    Section,
    Shown,
    Table,
)
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import (
    accuracy,
    assumptions,
    cases,
    comparison,
    decisions,
    estimate,
    freedom,
    groups,
    ladder,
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
from prevalens.report.sections.part import MOST_POINTS, Part, Rank, shortened, squeezed
from prevalens.report.wording import Wording

IN_PAGE_ORDER = (
    decisions, freedom, cases, estimate, accuracy, pools, rounds, comparison, ladder, groups,
    thresholds, predictions, sample_size, priors, what_if, assumptions, methods, method,
)  # fmt: skip
MOST_KEY_FIGURES = 3
MOST_FACTS = 10
_HEADLINE = Rank.FAILED_CHECK, Rank.ESTIMATE
_REMARKS = Rank.HEAD_COUNT, Rank.CHANGE, Rank.EXTRA


def compose(results: Results, wording: Wording) -> Document:
    width = max(results.calls.prevalence.upper - results.calls.prevalence.lower, 1e-14)
    say = Phrasebook(results.scenario, wording, results.is_pooled, width)
    parts = [part for module in IN_PAGE_ORDER for part in module.parts(results, say)]
    ranked = sorted(parts, key=lambda part: part.rank)
    points = _main_points(ranked, say)
    headline = next(p.key_figure for p in ranked if p.key_figure and p.rank in _HEADLINE)
    sections = [
        _evidence(results, ranked, say),
        assumptions.in_brief(results, points, say),
        *(part.section for part in parts if part.section),
    ]
    main = MainPoints(points, _key_figures(ranked, headline))
    return front.document(main, sections, _card(results, ranked, points[0], headline, say), say)


def _main_points(ranked: Sequence[Part], say: Phrasebook) -> list[Item]:
    """Five at most. Failed checks, actions and the estimate always get in, if need be shortened."""
    offered = {
        rank: [p for part in ranked if part.rank is rank for p in part.points] for rank in Rank
    }
    chosen = {rank: offered[rank] for rank in (Rank.HEAD_COUNT, Rank.ESTIMATE)}

    def room() -> int:
        return MOST_POINTS - sum(map(len, chosen.values()))

    for_action = 1 if offered[Rank.ACTION] else 0
    chosen[Rank.FAILED_CHECK] = squeezed(offered[Rank.FAILED_CHECK], room() - for_action, say)
    chosen[Rank.ACTION] = squeezed(offered[Rank.ACTION], room(), say)
    # The caveat gives way to the first change, but to no other.
    for_caveat = len(offered[Rank.CAVEAT])
    chosen[Rank.CHANGE] = offered[Rank.CHANGE][: max(room() - for_caveat, min(room(), 1), 0)]
    for rank in (Rank.CAVEAT, Rank.EXTRA):
        chosen[rank] = offered[rank][: max(room(), 0)]
    return [point for rank in sorted(chosen) for point in chosen[rank]]


def _key_figures(ranked: Sequence[Part], headline: KeyFigure) -> list[KeyFigure]:
    """The headline estimate always has a place."""
    figures = [part.key_figure for part in ranked if part.key_figure][:MOST_KEY_FIGURES]
    return figures if headline in figures else [*figures[:-1], headline]


def _evidence(results: Results, ranked: Sequence[Part], say: Phrasebook) -> Section:
    """The briefing's key table, which always has the estimate, and its two pictures."""
    facts = [fact for part in ranked for fact in part.facts]
    kept = [fact for part in ranked if part.rank in _HEADLINE for fact in part.facts]
    kept += [fact for fact in facts if fact not in kept][: MOST_FACTS - len(kept)]
    caption = say("main.table", combined=bool(results.latest_round))
    rows = [fact for fact in facts if fact in kept]
    pictures = {part.picture.name: part.picture for part in ranked if part.picture}
    blocks: list[Block] = [Table(caption, say.columns("question", "answer"), rows, "lr")]
    blocks += list(pictures.values())[:2]
    return Section("evidence", "", say("main.evidence"), blocks, Shown.BRIEFING)


def _card(
    results: Results, ranked: Sequence[Part], first: Item, headline: KeyFigure, say: Phrasebook
) -> Card:
    scenario = results.scenario
    date, iso_date = front.data_date(scenario, say)
    verdicts = [verdict for part in ranked for verdict in part.verdicts]
    remarks = [point.lead for part in ranked if part.rank in _REMARKS for point in part.points]
    return Card(
        title=say.when(scenario.area, "about.area_title", title=scenario.title, area=scenario.area)
        or scenario.title,
        about=front.about(scenario, results.counts, say),
        headline=first.lead,
        figure=headline.value,
        figure_label=headline.label,
        figure_detail=headline.detail,
        order=(results.latest_round or results.calls).prevalence.quoted,
        date=date,
        iso_date=iso_date,
        verdicts=shortened(verdicts, say),
        failed_checks=[
            say(f"check.{check}.short", tested=results.has_tests) for check in results.failed_checks
        ],
        remark=remarks[0] if remarks and not verdicts else "",
        sketch=rounds.sketch(results, say) or estimate.sketch(results, say),
    )
