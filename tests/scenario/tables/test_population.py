import pytest
from scenario_files import refusal, write

from prevalens import analyse
from prevalens.scenario.load import load

ROWS = [{"area": area, "tested": 50, "positive": 5} for area in ("Liège", "Namur")]


def population(folder, content, **keys):
    table = str(write(folder, "census.csv", content))
    return load(
        {"rounds": ROWS, "population": table, **(keys or {"adjust_for": "area"})}
    ).population


def test_cells_are_added_up_and_spelt_as_in_the_sample(tmp_path):
    content = "Area;sex;Size\nLIÈGE;F;1.200\nliège;M;800\nNamur;F;500\nMons;F;70\nTotal;;2.570\n"
    found = population(tmp_path, content)
    assert found.columns == ("area",)
    assert found.cells == ((("Liège",), 2000), (("Namur",), 500), (("Mons",), 70))


@pytest.mark.parametrize(
    ("written", "sizes"),
    [
        (("0.625", "0.375"), [0.625, 0.375]),
        (("62,5%", "37,5%"), [62.5, 37.5]),
        (("1,200", "850.5"), [1200, 850.5]),
        (("1.200", "850,5"), [1200, 850.5]),
    ],
)
def test_sizes_may_be_shares_or_estimates(tmp_path, written, sizes):
    found = population(tmp_path, "area;size\nLiège;{}\nNamur;{}\n".format(*written))
    assert [cell.size for cell in found.cells] == sizes


@pytest.mark.parametrize("key", ["clusters", "split_by"])
def test_clusters_and_splits_may_have_sizes(tmp_path, key):
    assert population(tmp_path, "area,size\nLiège,9\nNamur,8\n", **{key: "area"}).columns == (
        "area",
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("area,size\nLiege,9\nNamur,9\n", ['"Liège" was sampled', '"Liege"']),
        ("area,size\nAll,17\nLiège,9\nNamur,8\n", ['"All"', "exclude"]),
        ("area,Population\nLiège,9\n", ["{size: Population}"]),
        ("region,size\nA,9\n", ["adjust_for", 'no column "area"']),
        ("area,size\nLiège,9\nNamur,0\n", ["Namur", "size 0"]),
        ("area,size\nLiège,9\nNamur,-1\n", ["row 3", "out of range"]),
        ("area,size\nLiège,9\nNamur,8\nMons,3\nBelgium,20\n", ['"Belgium"', "exclude"]),
    ],
)
def test_tables_that_do_not_match_the_sample(tmp_path, content, words):
    said = refusal(population, tmp_path, content)
    assert all(word in said for word in words), said


def test_a_table_that_nothing_uses_is_refused(tmp_path):
    assert "adjust_for" in refusal(population, tmp_path, "area,size\nLiège,9\n", title="T")


def test_a_sampled_cluster_may_lie_outside_the_population(capsys):
    table = [{"area": "Liège", "size": 900}]
    found = analyse({"rounds": ROWS, "clusters": "area", "population": table})
    liege, namur = found.groups.area
    assert found.prevalence.mean == pytest.approx(liege.prevalence.mean)
    assert 0 < namur.prevalence.mean < 1 and "No size is given for Namur" in capsys.readouterr().err


def test_a_misspelt_cluster_is_still_refused(tmp_path):
    content = "area,size\nLiege,9\nNamur,9\n"
    assert '"Liege"' in refusal(population, tmp_path, content, clusters="area")


def test_a_census_in_narrower_age_groups_is_put_in_the_same_bands(tmp_path):
    ages = ["Under 1", "1-4 years", "5 to 9", "10", "11\u201389", "90+"]
    file = write(tmp_path, "census.csv", "age,size\n" + "".join(f"{age},10\n" for age in ages))

    def banded(edges):
        rows = [{"age": "0-4", "tested": 50, "positive": 5}]
        table = {"file": file, "bands": {"age": edges}}
        return load({"rounds": rows, "adjust_for": "age", "population": table}).population.cells

    assert banded([0, 5, 11]) == ((("0-4",), 20), (("5-10",), 20), (("11+",), 20))
    assert '"5 to 9" lies in more than one band' in refusal(banded, [0, 5, 7])


def two_sizes(*sizes):
    rows = [{"sex": sex, "tested": 50, "positive": 5} for sex in "FM"]
    population = [{"sex": sex, "size": size} for sex, size in zip("FM", sizes)]
    scenario = load({"rounds": rows, "adjust_for": "sex", "population": population})
    return [cell.size for cell in scenario.population.cells]


def test_sizes_on_different_scales_are_refused():
    assert "all of them with %" in refusal(two_sizes, "40%", "0.6")
    assert "Write 1125 or 1.1250" in refusal(two_sizes, "1.125", "2")
    assert two_sizes("1.1250", "2") == two_sizes(1.125, 2) == [1.125, 2]
    assert two_sizes("99.5%", "0.5%") == [99.5, 0.5]
