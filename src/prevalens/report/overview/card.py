"""An overview's line in the index."""

from prevalens.collection.areas import Collection
from prevalens.report import front
from prevalens.report.card import calls
from prevalens.report.document import Card, KeyFigure
from prevalens.report.overview.areas import cautions, highest_first, names
from prevalens.report.overview.points import other_warnings, verdicts
from prevalens.report.overview.ranking import sketch
from prevalens.report.phrasebook import Phrasebook


def card(collection: Collection, headline: str, figure: KeyFigure, say: Phrasebook) -> Card:
    scenario, areas = collection.scenario, collection.members
    date, iso_date = front.data_date(scenario, say)
    size = len(collection.areas)

    def counted(warnings: list[str], n: int) -> str:
        faults = say.capital(cautions(warnings, say))
        return say("overview.failing_card", faults=faults, n=n, all=size)

    failing = [area for area in areas if area.failed_checks]
    faults = sorted({check for area in failing for check in area.failed_checks})
    others = [counted([one], len(found)) for one, found in other_warnings(areas).items()]
    if missing := [area for area in areas if not area.has_latest]:
        others.append(say.clause(say("overview.missing", names=names(missing, say))))
    if collection.total and (own := cautions(collection.total.warnings, say)):
        others.append(say.capital(say.aside(own, say.when(size, "total.name"))))
    every, actions = calls(verdicts(collection, say), say)
    heights = (area.estimate.quoted or area.estimate.lower for area in highest_first(areas))
    return Card(
        title=scenario.title,
        about=front.about(scenario, collection.counts, say),
        headline=headline,
        figure=figure.value,
        figure_label=figure.label,
        figure_detail=figure.detail,
        order=next(heights, None),
        date=date,
        iso_date=iso_date,
        verdicts=every,
        actions=actions,
        failed_checks=[counted(faults, len(failing))] if failing else [],
        warnings=others,
        areas=list(collection.areas),
        sketch=sketch(collection, say),
    )
