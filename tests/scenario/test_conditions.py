"""A bulletin's conditions are the scenarios that they would be alone, from one reading."""

import json

import pytest

from prevalens.problems import InputError
from prevalens.questions.catalogue import load
from prevalens.scenario.tables import body
from prevalens.scenario.tally import total

SWABS = "region,Flu,RSV\n" + "North,pos,neg\n" * 30 + "South,neg,neg\nSouth,pos,pos\n" * 10
WIDE = "region,tests,flu,rsv\nNorth,30,30,0\nSouth,20,10,10\n"
LONG = (
    "virus,region,tested,positive\n"
    "Flu,North,30,30\nFlu,South,20,10\nRSV,North,30,0\nRSV,South,20,10\n"
)
INDICATORS = (
    "region,indicator,value\nNorth,tests,30\nNorth,flu,30\nNorth,rsv,0\n"
    "South,tests,20\nSouth,flu,10\nSouth,rsv,10\n"
)
BY_COLUMN = "conditions: {Flu: {columns: {positive: flu}}, RSV: {columns: {positive: rsv}}}"


@pytest.fixture
def loaded(tmp_path):
    def loaded(text, table=LONG):
        (tmp_path / "t.csv").write_text(table)
        (tmp_path / "weekly.yaml").write_text(text)
        return load(tmp_path / "weekly.yaml")

    return loaded


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        (LONG, "rounds: t.csv\nconditions: virus"),
        (
            LONG,
            "rounds: t.csv\nconditions: {Flu: {where: {virus: Flu}}, RSV: {where: {virus: rsv}}}",
        ),
        (WIDE, f"rounds: {{file: t.csv, columns: {{tested: tests}}}}\n{BY_COLUMN}"),
        (
            SWABS,
            "rounds: t.csv\n"
            "conditions: {Flu: {columns: {result: Flu}}, RSV: {columns: {result: RSV}}}",
        ),
        (
            INDICATORS,
            "rounds: {file: t.csv, columns: {tested: tests}, "
            f"long_format: {{names: indicator, values: value}}}}\n{BY_COLUMN}",
        ),
    ],
    ids=["column", "where", "wide", "line list", "indicators"],
)
def test_any_shape_of_table_is_read_once(loaded, monkeypatch, table, keys):
    reads, read = [], body.read_body
    monkeypatch.setattr(body, "read_body", lambda *given: reads.append(1) or read(*given))
    scenario = loaded(f"{keys}\nsplit_by: region", table)
    found = {one.title: tuple(total(one.data.rows)) for one in scenario.conditions}
    assert (scenario.title, found, reads) == ("Weekly", {"Flu": (50, 40), "RSV": (50, 10)}, [1])
    assert not [note for note in scenario.origin.notes if "not used" in note]


def test_rows_may_be_written_in_the_scenario():
    rows = [{"virus": v, "tested": 50, "positive": x} for v, x in (("Flu", 40), ("RSV", 10))]
    scenario = load({"rounds": rows, "conditions": "virus"})
    assert [total(one.data.rows).positive for one in scenario.conditions] == [40, 10]


def test_a_condition_is_the_scenario_that_it_would_be_alone(loaded):
    own = "prior: jeffreys, thresholds: [{above: 10%, then: Act}]"
    flu, rsv = loaded(
        "rounds: t.csv\nthresholds: 5%\n"
        f"conditions: {{Flu: {{where: {{virus: Flu}}, {own}}}, RSV: {{where: {{virus: RSV}}}}}}"
    ).conditions
    alone = "{{title: {0}, condition: {0}, rounds: {{file: t.csv, where: {{virus: {0}}}}}, {1}}}"
    for found, keys in ((flu, own), (rsv, "thresholds: 5%")):
        expected = loaded(alone.format(found.title, keys))
        assert dict(found) | {"origin": None} == dict(expected) | {"origin": None}


def test_labels_name_and_order_the_conditions(loaded):
    labels = "{virus: {RSV: RS virus, Flu: Influenza}}"
    scenario = loaded(f"rounds: {{file: t.csv, labels: {labels}}}\nconditions: virus")
    assert [one.title for one in scenario.conditions] == ["RS virus", "Influenza"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("conditions: viruses", 'line 2, conditions: t.csv has no column "viruses"'),
        ("conditions: virus\nsplit_by: virus", "grouping column too"),
        ("conditions: [Flu, RSV]", "conditions: Expected names and values"),
        ("conditions: {Flu: {}, RSV: {}}", 'conditions.RSV: It has the same results as "Flu"'),
        ("conditions: {Flu: {title: A}}", '"title" is not a key here'),
        (
            "conditions:\n  Flu: {where: {virus: Flu}}\n  RSV: {where: {virus: RSW}}",
            'line 4, conditions.RSV.where.virus: No row has "RSW"',
        ),
        (
            "conditions:\n  Flu: {columns: {positive: flue}}",
            'line 3, conditions.Flu.columns.positive: t.csv has no column "flue"',
        ),
        ("map: {file: m.geojson, name: N}", 'map: A map shades areas. Name their column in "split'),
        ("split_by: region\nmap: {file: m.geojson, name: N}", "line 3, map: There is no file"),
        ("split_by: [region, Region]", 'already under "split_by"'),
    ],
)
def test_a_mistake_is_placed_where_it_was_written(loaded, keys, said):
    with pytest.raises(InputError) as caught:
        loaded(f"rounds: t.csv\n{keys}")
    [problem] = caught.value.problems
    assert said in str(problem)


def test_a_column_of_identifiers_is_no_list_of_conditions(loaded):
    table = "virus,tested,positive\n" + "".join(f"V{n},50,{n}\n" for n in range(31))
    with pytest.raises(InputError, match="31 values"):
        loaded("rounds: t.csv\nconditions: virus", table)


def test_the_map_is_an_input_and_lacking_an_area_is_said_once(loaded, tmp_path):
    geometry = {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [1, 1]]]}

    def with_map(*names):
        features = [{"properties": {"N": name}, "geometry": geometry} for name in names]
        tree = {"type": "FeatureCollection", "features": features}
        (tmp_path / "m.json").write_text(json.dumps(tree))
        keys = "conditions: virus\nsplit_by: region\nmap: {file: m.json, name: N}"
        return loaded(f"rounds: t.csv\n{keys}")

    assert [path.name for path in with_map("North", "South").origin.tables] == ["t.csv", "m.json"]
    with pytest.raises(InputError, match='"Suoth" for "South"') as caught:
        with_map("North", "Suoth")
    assert len(caught.value.problems) == 1
