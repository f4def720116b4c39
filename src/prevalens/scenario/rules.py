"""Rules that hold between a scenario's keys."""

from collections.abc import Callable, Iterable

from prevalens.scenario.beliefs import NAMES
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import fold, fold_heading
from prevalens.scenario.written import Written

Rule = Callable[[Written, Scenario], Iterable[Mistake]]


def broken_rules(written: Written, scenario: Scenario, unknown: set[str]) -> Iterable[Mistake]:
    """Every rule that fails, of those that do not rest on a key in `unknown`."""
    for rule, needs in _RULES:
        if unknown.isdisjoint(needs):
            yield from rule(written, scenario)


def _something_to_report(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    is_plan = getattr(getattr(written, "sample_size", None), "expected", None)
    if not (written.rounds or is_plan or "prior" in written.model_fields_set):
        fix = 'Add results, such as "rounds: [{tested: 100, positive: 22}]", or a prior.'
        if getattr(written, "sample_size", None):
            fix += ' To plan a survey without either, give "sample_size" an "expected" prevalence.'
        yield (), f'The scenario has neither "rounds" nor "prior". {fix}'


def _dates(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    dated = [each for each in scenario.data.rounds if each.date]
    if written.period and scenario.data.rows and not dated:
        fix = 'Give the rows a date (in a file, "columns: {date: HEADING}"), or remove "period".'
        yield ("period",), f'"{written.period}" pools dates, but the rounds have none. {fix}'


def _alternative_names(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    for name in scenario.alternative_priors:
        if fold(name) in NAMES:
            fix = "Give yours another name."
            yield ("alternative_priors", name), f'"{name}" is always tried as well. {fix}'


def _one_role_a_column(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    # These may share a column with any other role but those listed.
    clashes = {
        "compare": ["split_by"],
        "strata": ["clusters"],
        "report_by": ["split_by", *([] if written.weights_column else ["clusters"])],
    }
    roles: dict[str, str] = {}
    for key, name in written.groupings():
        first = roles.get(fold_heading(name))
        if key[0] in clashes and first not in (*clashes[str(key[0])], "tests"):
            continue
        if first:
            yield key, f'"{name}" is already under "{first}". Use the column in one place.'
        roles[fold_heading(name)] = str(key[0])


def _groups_need_rounds(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    if not written.rounds:
        for key, name in written.groupings():
            yield key, f'"{name}" must be a column of "rounds", and there are none. Add the rows.'


def _map_needs_areas(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    if written.map and not written.split_by:
        yield ("map",), 'A map shades areas. Name their column in "split_by".'


def _survey_design(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    weights = written.weights_column
    if weights and not written.rounds:
        yield ("weights",), f'"{weights}" must be a column of "rounds". Add the rows.'
    if scenario.has_design and any(row.pool_size > 1 for row in scenario.data.rows):
        key = "weights" if weights else "strata"
        why = "a design-based estimate needs each individual's result"
        fix = 'Remove it, and use "adjust_for" with a population table.'
        yield (key,), f'"{key}" cannot be used with pooled tests, as {why}. {fix}'


def _several_tests(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    if written.tests and written.test_accuracy:
        yield ("test_accuracy",), 'With "tests", each test has its own accuracy. Move it there.'
    unsuited = {
        '"clusters"': written.clusters,
        '"adjust_for"': written.adjust_for,
        '"weights" or "strata"': scenario.has_design,
        '"over_time: trend"': written.over_time == "trend",
        "pooled tests": any(row.pool_size > 1 for row in scenario.data.rows),
    }
    for other in (other for other in unsuited if written.tests and unsuited[other]):
        fix = 'For groups use "report_by", and for rounds "over_time: separate".'
        yield ("tests",), f'"tests" is for simple samples, so cannot be used with {other}. {fix}'


def _adjustment(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    if written.adjust_for and isinstance(written.population, int | None):
        name = written.adjust_for[0]
        fix = f'Add a table such as "population: [{{{name}: ..., size: 500}}, ...]", or its file.'
        yield ("adjust_for",), f'Adjusting for "{name}" needs the size of each group. {fix}'


def _head_count(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    members = written.population
    if not isinstance(members, int):
        return
    if not scenario.is_random:
        got = f'"sampling: {written.sampling}" cannot say how many of {members:,} are infected'
        yield ("population",), f"{got}, as those tested are not typical. Remove the head count."
    if written.split_by:
        got = f'One head count, {members:,}, cannot serve every value of "{written.split_by[0]}"'
        yield ("population",), f"{got}. Remove it, or give each its own scenario."


def _tests_within_members(written: Written, scenario: Scenario) -> Iterable[Mistake]:
    members, rows = written.population, scenario.data.rows
    if not isinstance(members, int) or written.split_by:
        return
    latest = len(scenario.data.rounds) - 1
    separate = scenario.over_time != "steady"
    tested = sum(row.tested * row.pool_size for row in rows if not separate or row.round == latest)
    if tested > members:
        retested = ' If members were tested again, use "over_time: separate".'
        fix = "Check both numbers." + (retested if latest and not separate else "")
        what = "individuals in pools" if any(row.pool_size > 1 for row in rows) else "tests"
        got = f"There are more {what} ({tested:,}) than members of the population ({members:,})"
        yield ("population",), f"{got}. {fix}"


_RULES: tuple[tuple[Rule, tuple[str, ...]], ...] = (
    (_something_to_report, ("rounds", "prior", "sample_size")),
    (_dates, ()),
    (_alternative_names, ()),
    (_one_role_a_column, ()),
    (_groups_need_rounds, ("rounds",)),
    (_map_needs_areas, ("split_by",)),
    (_survey_design, ("rounds",)),
    (_several_tests, ()),
    (_adjustment, ("population",)),
    (_head_count, ()),
    (_tests_within_members, ("over_time", "period", "split_by")),
)
