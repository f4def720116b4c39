"""Publish a line list week after week. No byte of any site may depend on a small count.

Each case is built for one week here. `tests/benchmarks/small_counts.py identity` builds them all.
"""

import datetime
import itertools

import numpy as np
import pytest
from projects import built, contents, write

from prevalens.publish.build import Options
from prevalens.publish.project import Project
from prevalens.publish.release import release

WEEKS = 4
QUESTIONS = """
rounds: lab.csv
period: week
prior: {estimate: 10%, worth_tests: 5}
alternative_priors: {Sceptical: {alpha: 1, beta: 50}}
thresholds: [{below: 20%, then: Stand down}, 5%]
predictions: [{tests: 50}]
"""
DECISION = "decisions: [{resource: beds, pending: 70, available: 12, accepted_risk: 10%%, %s}]\n"
WAIT = DECISION % "wait_for: 20"
FLAT = "sample_size: {margin: 3%}\nfreedom: {design_prevalence: 2%}\n"
ROUNDS = "compare: {groups: [2024-03-04, 2024-03-11]}\n"
SEXES = "compare: {by: sex, groups: [F, M]}\n"
IMPERFECT = "test_accuracy: {sensitivity: 90%, specificity: 99%}\n"
AREAS, HEADS = "split_by: area\n", "population: 5000\n"
CASES = {
    "steady": ("steady", FLAT + ROUNDS + DECISION % "compare_methods: true"),
    "separate": ("separate", FLAT + SEXES + WAIT + IMPERFECT),
    "trend": ("trend", HEADS + ROUNDS + WAIT),
    "steady areas": ("steady", AREAS + FLAT + SEXES + WAIT),
    "separate areas": ("separate", AREAS + FLAT + ROUNDS + WAIT),
    "trend areas": ("trend", AREAS + WAIT),
    "pools": ("separate", ""),
}


def random_cells(rng, areas):
    """[tested, positive] by week, area and sex. Some are small, and some too few to publish."""
    cells = {}
    for week, area in itertools.product(range(WEEKS), areas):
        rate = rng.choice([0, 0.03, 0.2, 0.5, 0.97])
        for sex in "FM":
            tested = int(rng.integers(1, 3) if week > 1 and rate == 0.5 else rng.integers(30, 60))
            cells[week, area, sex] = [tested, int(rng.binomial(tested, rate))]
    return cells


def line_list(cells, last, is_pooled=False):
    lines, people = ["person,date,area,sex,street,pool_size,result"], itertools.count(7000)
    for (week, area, sex), (tested, positive) in cells.items():
        for i, person in zip(range(tested * (week <= last)), people):
            date = datetime.date(2024, 3, 4) + datetime.timedelta(7 * week + i % 5)
            size, result = 5 + i % 3 if is_pooled else 1, "pos" if i < positive else "neg"
            lines.append(f"Zqx{person},{date},{area},{sex},Zqx Road {i % 3},{size},{result}")
    return "\n".join(lines)


def site(folder, keys, cells, last, is_pooled=False, formats=("html",)):
    table = line_list(cells, last, is_pooled)
    files = {"scenarios/lab.csv": table, "scenarios/lab.yaml": QUESTIONS + keys}
    built(write(folder, files), formats=formats, jobs=1)
    return contents(folder / "site")


def differences(one, other):
    return [name for name in one | other if one.get(name) != other.get(name)]


def check_lone_count(folder, case, seed, weeks, more=""):
    over_time, keys = CASES[case]
    rng = np.random.default_rng(seed)
    areas = "AB" if AREAS in keys else "A"
    cells = random_cells(rng, areas)
    for area, sex in itertools.product(areas, "FM"):
        cells[1, area, sex][1] = 0 if area == "A" else 12
    is_mirrored = rng.random() < 0.3
    if is_mirrored:
        cells[1, "A", "M"][1] = cells[1, "A", "M"][0]
    tested, sites = cells[1, "A", "F"][0], []
    for count in rng.choice([1, 2, 3, 4], 2, replace=False):
        cells[1, "A", "F"][1] = tested - count if is_mirrored else count
        own = folder / str(count), f"over_time: {over_time}\n{keys}{more}", cells
        sites.append([site(*own, last, case == "pools") for last in weeks])
    for one, other in zip(*sites):
        assert differences(one, other) == []
        assert not any(b"Zqx" in content for content in one.values())
        assert any(b"positive_range" in content for content in one.values())


@pytest.mark.parametrize("seed,case", list(enumerate(CASES)))
def test_changing_a_lone_small_count_changes_no_byte(tmp_path, seed, case):
    check_lone_count(tmp_path, case, seed, [1 + seed % (WEEKS - 1)])


def test_moving_positives_among_small_counts_changes_no_byte_in_any_format(tmp_path):
    def wards(name, *positives):
        cells = {(0, area, "F"): (40, positive) for area, positive in zip("ABC", positives)}
        return site(tmp_path / name, AREAS, cells, 0, formats=("html", "pdf", "docx"))

    one = wards("one", 1, 2, 4)
    assert {name.rpartition(".")[2] for name in one} >= {"html", "json", "pdf", "docx"}
    assert differences(one, wards("other", 3, 3, 1)) == []
    assert b'"positive": 7' in one["lab.json"]


BULLETIN = """
rounds: lab.csv
period: week
over_time: trend
forecast_ahead: 2
sampling: random
split_by: area
population: [{area: A, size: 900}, {area: B, size: 7000}]
thresholds: [{above: 15%, then: Alert clinics}]
conditions: {Flu: {}, In women: {where: {sex: F}}}
"""


def test_no_edition_of_a_bulletin_with_a_weighted_total_holds_a_small_count(tmp_path):
    def published(count):
        folder, cells = tmp_path / str(count), random_cells(np.random.default_rng(3), "AB")
        cells[1, "A", "F"][1], cells[1, "A", "M"][1], cells[1, "B", "F"][1] = count, 0, 12
        cells[1, "B", "M"][1] = 12
        for last in 1, 2:
            write(
                folder,
                {"scenarios/lab.yaml": BULLETIN, "scenarios/lab.csv": line_list(cells, last)},
            )
            options = Options(("html",), jobs=1)
            release(Project(folder), folder / "site", options, datetime.date(2025, 3, last))
        return contents(folder / "site") | contents(folder / "scenarios" / "editions")

    one = published(1)
    assert any(b"since_last" in content for content in one.values())
    assert differences(one, published(4)) == []
