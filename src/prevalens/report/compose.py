"""Findings to a Document: the main points first, then a section for each question."""

from collections.abc import Iterable, Sequence
from importlib import import_module

from prevalens.findings import Findings
from prevalens.questions.check import Check
from prevalens.questions.headline import Headline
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
from prevalens.report.sections import assumptions, rounds
from prevalens.report.sections import headline as headline_section
from prevalens.report.sections.part import MOST_POINTS, Part, Rank, shortened, squeezed
from prevalens.report.wording import Wording

MOST_KEY_FIGURES = 3
MOST_FACTS = 10
_HEADLINE = Rank.FAILED_CHECK, Rank.ESTIMATE
_REMARKS = Rank.HEAD_COUNT, Rank.CHANGE, Rank.EXTRA


def compose(findings: Findings, wording: Wording) -> Document:
    estimate = findings[Headline].estimate
    width = max(estimate.upper - estimate.lower, 1e-14)
    say = Phrasebook(findings.scenario, wording, findings.model.is_pooled, width)
    parts = [part for question in findings.answers for part in _parts(question, findings, say)]
    ranked = sorted(parts, key=lambda part: part.rank)
    points = _main_points(ranked, say)
    headline = next(p.key_figure for p in ranked if p.key_figure and p.rank in _HEADLINE)
    sections = [
        _evidence(findings, ranked, say),
        assumptions.in_brief(findings, points, say),
        *(part.section for part in parts if part.section),
    ]
    main = MainPoints(points, _key_figures(ranked, headline))
    return front.document(main, sections, _card(findings, ranked, points[0], headline, say), say)


def _parts(question: str, findings: Findings, say: Phrasebook) -> Iterable[Part]:
    """Each question is put into words by the module of its name, loaded only if it was asked."""
    return import_module(f"prevalens.report.sections.{question}").parts(findings, say)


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


def _evidence(findings: Findings, ranked: Sequence[Part], say: Phrasebook) -> Section:
    """The briefing's key table, which always has the estimate, and its two pictures."""
    facts = [fact for part in ranked for fact in part.facts]
    kept = [fact for part in ranked if part.rank in _HEADLINE for fact in part.facts]
    kept += [fact for fact in facts if fact not in kept][: MOST_FACTS - len(kept)]
    caption = say("main.table", combined=findings[Headline].rounds_disagree)
    rows = [fact for fact in facts if fact in kept]
    pictures = {part.picture.name: part.picture for part in ranked if part.picture}
    blocks: list[Block] = [Table(caption, say.columns("question", "answer"), rows, "lr")]
    blocks += list(pictures.values())[:2]
    return Section("evidence", "", say("main.evidence"), blocks, Shown.BRIEFING)


def _card(
    findings: Findings, ranked: Sequence[Part], first: Item, headline: KeyFigure, say: Phrasebook
) -> Card:
    scenario = findings.scenario
    date, iso_date = front.data_date(scenario, say)
    verdicts = [verdict for part in ranked for verdict in part.verdicts]
    remarks = [point.lead for part in ranked if part.rank in _REMARKS for point in part.points]
    return Card(
        title=say.when(scenario.area, "about.area_title", title=scenario.title, area=scenario.area)
        or scenario.title,
        about=front.about(scenario, findings.counts, say),
        headline=first.lead,
        figure=headline.value,
        figure_label=headline.label,
        figure_detail=headline.detail,
        order=findings[Headline].estimates.advised.quoted,
        date=date,
        iso_date=iso_date,
        verdicts=shortened(verdicts, say),
        failed_checks=[
            say(f"check.{check.name}.short", tested=findings[Headline].has_tests)
            for check in findings.all(Check)
            if not check.passed
        ],
        remark=remarks[0] if remarks and not verdicts else "",
        sketch=rounds.sketch(findings, say) or headline_section.sketch(findings, say),
    )
