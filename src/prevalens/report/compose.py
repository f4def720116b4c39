"""Findings to a Document: the main points, a section for each answer, then the folded checks."""

from collections.abc import Iterable, Sequence
from importlib import import_module

from prevalens.findings import Findings, Urgency
from prevalens.questions.headline import Headline
from prevalens.report import front
from prevalens.report.card import card
from prevalens.report.document import (
    Block,
    Document,
    Figure,
    Item,
    KeyFigure,
    MainPoints,
    Section,
    Shown,
    Table,
)
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import assumptions
from prevalens.report.sections.part import MOST_POINTS, Part, Rank, squeezed
from prevalens.report.wording import Wording

MOST_KEY_FIGURES = 3
MOST_FACTS = 10
_HEADLINE = Rank.FAILED_CHECK, Rank.ESTIMATE


def compose(findings: Findings, wording: Wording) -> Document:
    estimate = findings[Headline].estimate
    width = max(estimate.upper - estimate.lower, 1e-14)
    say = Phrasebook(findings.scenario, wording, findings.model.is_pooled, width)
    asked = ["survey_plan"] if findings.is_plan_alone else findings.answers
    worded = [question for question in asked if question not in findings.displaced]
    parts = [part for question in worded for part in _parts(question, findings, say)]
    ranked = sorted(parts, key=_priority)
    points = _main_points(ranked, say)
    headline = next(
        p.key_figure
        for p in ranked
        if p.key_figure and (p.rank in _HEADLINE or findings.is_plan_alone)
    )
    pictures = _pictures(ranked)
    sections = [
        _evidence(findings, ranked, pictures[1:2], say),
        *([] if findings.is_plan_alone else [assumptions.in_brief(findings, points, say)]),
        *sorted((part.section for part in parts if part.section), key=lambda one: one.folded),
    ]
    main = MainPoints(points, _key_figures(ranked, headline))
    summary = card(findings, ranked, points[0], headline, say)
    return front.document(main, sections, summary, say, next(iter(pictures), None))


def _priority(part: Part) -> tuple[Rank, int]:
    """Of the calls, those that ask for action have first claim to a key figure or a picture."""
    is_calm = part.points and all(point.urgency > Urgency.ACTION for point in part.points)
    return part.rank, bool(part.rank is Rank.ACTION and is_calm)


def _parts(question: str, findings: Findings, say: Phrasebook) -> Iterable[Part]:
    """Each question is put into words by the module of its name, loaded only if it was asked."""
    return import_module(f"prevalens.report.sections.{question}").parts(findings, say)


def _main_points(ranked: Sequence[Part], say: Phrasebook) -> list[Item]:
    """Five at most. Failed checks, actions and the estimate always get in, if need be shortened."""
    offered = {
        rank: [p for part in ranked if part.rank is rank for p in part.points] for rank in Rank
    }
    offered[Rank.ACTION].sort(key=lambda point: point.urgency)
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


def _pictures(ranked: Sequence[Part]) -> list[Figure]:
    """The most telling first: it stands under the main points, and the briefing adds the next."""
    offered = [*(part.opening for part in ranked), *(part.picture for part in ranked)]
    return list({figure.name: figure for figure in offered if figure}.values())


def _evidence(
    findings: Findings, ranked: Sequence[Part], pictures: Sequence[Figure], say: Phrasebook
) -> Section:
    """The briefing's key table, which has the estimate and every call; its pictures and groups."""
    facts = [fact for part in ranked for fact in part.facts]
    kept = [fact for part in ranked if part.rank <= Rank.ESTIMATE for fact in part.facts]
    kept += [fact for fact in facts if fact not in kept][: max(MOST_FACTS - len(kept), 0)]
    caption = say("main.table", alone=bool(findings.pooled))
    rows = [fact for fact in facts if fact in kept]
    blocks: list[Block] = [Table(caption, say.columns("question", "answer"), rows, "lr")]
    blocks += pictures
    blocks += [table for part in ranked for table in part.tables]
    return Section("evidence", "", say("main.evidence"), blocks, Shown.BRIEFING)
