"""A report's line in the index."""

from collections.abc import Sequence

from prevalens.findings import CLOSE_CALL, Findings, Urgency
from prevalens.questions.check import Check
from prevalens.questions.headline import Headline
from prevalens.report import front, markdown
from prevalens.report.document import Card, Item, KeyFigure
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import headline, rounds
from prevalens.report.sections.part import Part, Rank, caution

_REMARKS = Rank.HEAD_COUNT, Rank.CHANGE, Rank.EXTRA


def card(
    findings: Findings, ranked: Sequence[Part], first: Item, figure: KeyFigure, say: Phrasebook
) -> Card:
    scenario, found = findings.scenario, findings[Headline]
    date, iso_date = front.data_date(scenario, say)
    verdicts, actions = calls([p for x in ranked if x.rank is Rank.ACTION for p in x.calls], say)
    remarks = [point.lead for part in ranked if part.rank in _REMARKS for point in part.points]
    failed = [check.name for check in findings.all(Check) if not check.passed]
    others = [name for name in findings.warnings if name not in (*failed, CLOSE_CALL)]
    claim = next((part.key_figure for part in ranked if part.is_claim), None)
    figure = claim or figure
    is_estimate = not (claim or findings.is_plan_alone)
    in_area = say.when(scenario.area, "about.area_title", title=scenario.title, area=scenario.area)
    return Card(
        title=in_area or scenario.title,
        about=front.about(scenario, findings.counts, say),
        headline=first.lead,
        figure=figure.value,
        figure_label=figure.label,
        figure_detail=figure.detail,
        order=found.estimate.quoted if is_estimate else None,
        date=date,
        iso_date=iso_date,
        verdicts=verdicts,
        actions=actions,
        failed_checks=[caution(name, say, found) for name in failed if not findings.is_plan_alone],
        warnings=[caution(name, say) for name in others],
        remark=remarks[0] if remarks and not verdicts else "",
        sketch=(rounds.sketch(findings, say) or headline.sketch(findings, say))
        if is_estimate
        else None,
    )


def calls(points: Sequence[Item], say: Phrasebook) -> tuple[list[str], list[str]]:
    """Every call in a line, the most urgent first; and those that ask for action."""
    advice = say.scenario.recommendation
    lines = [(Urgency.ACTION, markdown.plain(advice))] if advice else []
    for point in sorted(points, key=lambda point: point.urgency):
        text = say("main.verdict", verdict=say.clause(point.lead), close=point.close_call)
        lines.append((point.urgency, text))
    actions = [text for urgency, text in lines if urgency is Urgency.ACTION]
    return [text for _, text in lines], actions
