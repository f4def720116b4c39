"""The reports that a scenario makes, and how a summary's findings come from those under it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from prevalens.collection.areas import Abstract, Collection, alone, collect
from prevalens.collection.bulletin import Bulletin
from prevalens.disclosure import disclose_areas
from prevalens.findings import Findings
from prevalens.problems import InputError
from prevalens.publish.fingerprints import fingerprint
from prevalens.publish.names import file_names
from prevalens.questions.total import all_together
from prevalens.scenario.model import Scenario

MOST_REPORTS = 20_000


@dataclass(frozen=True)
class PlannedReport:
    """`name` is its path in the site, and `key` a hash of all that it is made from."""

    name: str
    key: str
    scenario: Scenario
    total: Scenario | None = None
    """For an overview: all its areas together."""
    breakdowns: "Mapping[str, Mapping[str, PlannedReport | None]]" = field(default_factory=dict)
    """For an overview: by column, each area's report, or None while it has too few tests."""
    conditions: "tuple[PlannedReport, ...]" = ()
    in_bulletin: bool = False

    @property
    def stage(self) -> int:
        """It is made after the reports of earlier stages, whose findings it recalls."""
        return 2 if self.conditions else 1 if self.total else 0

    def paths(self) -> "Iterator[tuple[tuple[str, ...], PlannedReport]]":
        """Every report under it, by its condition, if any, and then its column and area."""
        for condition in self.conditions:
            yield (name := condition.scenario.title,), condition
            yield from (((name, *path), part) for path, part in condition.paths())
        for column, areas in self.breakdowns.items():
            yield from (((column, label), area) for label, area in areas.items() if area)

    def with_parts(self) -> "list[PlannedReport]":
        return [self, *(part for _, part in self.paths())]


def plan(name: str, scenario: Scenario, in_bulletin: bool = False) -> PlannedReport:
    """Raises InputError."""
    content = [pair for pair in scenario if pair[0] not in ("origin", "conditions")]
    key = fingerprint(content, in_bulletin)
    if scenario.conditions:
        names = file_names(one.title for one in scenario.conditions)
        parts = tuple(plan(f"{name}/{names[one.title]}", one, True) for one in scenario.conditions)
        key = fingerprint(key, [part.key for part in parts])
        bare = scenario.model_copy(update={"conditions": (), "boundaries": None})
        return PlannedReport(name, key, bare, conditions=parts)
    planned = PlannedReport(name, key, scenario, in_bulletin=in_bulletin)
    return _overview(planned) if scenario.split_by else planned


def _overview(planned: PlannedReport) -> PlannedReport:
    name, scenario = planned.name, planned.scenario
    own = {each: getattr(scenario, each) for each in ("split_by", "split_columns", "boundaries")}
    bare = scenario.model_copy(update={"split_columns": (), "boundaries": None})
    found = disclose_areas(bare, scenario.split_columns)
    if (count := sum(map(len, found.breakdowns.values()))) > MOST_REPORTS:
        raise InputError([scenario.origin.problem(("split_by",), too_many(count))])
    # A colon is never safe in a file's name, so a later column's reports are all tagged.
    labels = {
        (column, area): area if column == scenario.split_by else f"{column}: {area}"
        for column, areas in found.breakdowns.items()
        for area in areas
    }
    names = file_names(labels.values())
    breakdowns = {
        column: {
            area: plan(f"{name}/{names[labels[column, area]]}", part, planned.in_bulletin)
            if part
            else None
            for area, part in areas.items()
        }
        for column, areas in found.breakdowns.items()
    }
    shown = found.total.model_copy(update=own)
    return replace(planned, scenario=shown, total=all_together(found), breakdowns=breakdowns)


def too_many(reports: int) -> str:
    return (
        f"This would make {reports:,} reports, and the limit is {MOST_REPORTS:,}. "
        "Split by a column with fewer values, or divide the work between projects."
    )


def gather(
    planned: PlannedReport,
    in_brief: Callable[[PlannedReport], Findings],
    abstract: Callable[[PlannedReport], Abstract | None],
) -> Collection | Bulletin:
    """`in_brief` gives an area's findings, and `abstract` those of a total or a lone condition."""

    def collection(one: PlannedReport) -> Collection:
        if not one.total:
            whole = abstract(one)
            assert whole
            return alone(whole)
        first, *others = (
            collect(
                one.scenario.model_copy(update={"split_by": column}),
                {label: in_brief(area) if area else None for label, area in areas.items()},
            )
            for column, areas in one.breakdowns.items()
        )
        return replace(first, whole=abstract(one), others=tuple(others))

    if planned.conditions:
        return Bulletin(planned.scenario, tuple(map(collection, planned.conditions)))
    return collection(planned)
