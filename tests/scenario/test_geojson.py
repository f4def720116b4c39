"""Reading a map: what is taken, and how each fault is named."""

import json
from array import array

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from prevalens.problems import InputError
from prevalens.scenario import geojson

SQUARE = [[4, 50], [5, 50], [5, 51], [4, 51], [4, 50]]


def feature(name, rings=(SQUARE,), kind="Polygon", **more):
    geometry = {"type": kind, "coordinates": list(rings)}
    return {"type": "Feature", "properties": {"NAME": name, **more}, "geometry": geometry}


def collection(*features):
    return {"type": "FeatureCollection", "features": features}


@pytest.fixture
def read(tmp_path):
    def read(tree, areas=(), name="NAME", encoding="utf-8"):
        text = tree if isinstance(tree, str) else json.dumps(tree, ensure_ascii=False)
        (tmp_path / "map.geojson").write_text(text, encoding)
        return geojson.read_boundaries(tmp_path / "map.geojson", name, areas)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_shapes_take_the_spelling_of_the_data(read, encoding):
    tree = collection(feature("LIÈGE "), feature(12.0), feature("Hainaut"))
    assert read(tree, ["Liège", "12"], "name", encoding).names == ("Liège", "12", "Hainaut")


def test_parts_holes_and_heights_are_read_and_points_are_passed_over(read):
    raised = [[*point, 120] for point in SQUARE]
    tree = collection(
        feature("A", [[raised, SQUARE], [SQUARE]], "MultiPolygon"),
        feature("Capital", [4, 50], "Point"),
        {"type": "Feature", "properties": None, "geometry": None},
        feature("A"),
    )
    (rings,) = read(tree).rings
    assert [ring.is_hole for ring in rings] == [False, True, False, False]
    assert list(array("d", rings[0].degrees)) == [value for point in SQUARE for value in point]


def test_another_file_or_property_is_another_map(read):
    one = collection(feature("A", CODE="A"), feature("B", CODE="B"))
    moved = collection(feature("A", [SQUARE[::-1]]), feature("B"))
    assert len({repr(read(one)), repr(read(one, name="CODE")), repr(read(moved))}) == 3


@pytest.mark.parametrize(
    ("tree", "said"),
    [
        ('{"type": "FeatureCollection", "features": [', "cut short"),
        ("[" * 100_000, "not valid GeoJSON"),
        ({"type": "Topology", "objects": {}}, "TopoJSON"),
        ([1, 2], "not a GeoJSON list"),
        (collection(), "no polygons"),
        (collection(feature("A"), feature("B", [[[4, 50], [5], [5, 51]]])), "number 2 is damaged"),
        (collection(feature("A", [[[4, 50], [5, float("nan")], [5, 51]]])), "number 1 is damaged"),
        (collection(feature("A", [[[530_000, 180_000]] * 4])), r"530,000.*projected.*EPSG:4326"),
        (collection(feature("A", [[[-33, 151]] * 4])), "latitude comes before longitude"),
        (collection(*[None] * 10_001), "limit is 10,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_in_the_file_is_named(read, tree, said):
    with pytest.raises(InputError, match=f"map.geojson.*{said}"):
        read(tree)


def test_a_file_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(geojson, "MOST_MEGABYTES", 1)
    with pytest.raises(InputError, match="over the limit"):
        read(" " * 1_000_001)


@pytest.mark.parametrize(
    ("name", "areas", "said"),
    [
        ("NAMES", ["Liège", "Namur"], 'no property "NAMES". Did you mean "NAME"'),
        ("province", ["BE33"], 'Every area is named in "CODE"'),
        ("NAME", ["BE33"], 'Every area is named in "CODE"'),
        ("NAME", ["Liège", "Namur"], 'is "Namur". The nearest spelling is "Namen"'),
        ("NAME", ["Liège", "Oslo"], "Its other shapes are Namen"),
    ],
)
def test_a_map_that_does_not_suit_the_data_says_what_would(read, name, areas, said):
    with pytest.raises(ValueError, match=said):
        read(collection(feature("Liège", CODE="BE33"), feature("Namen", CODE="BE35")), areas, name)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("aé", max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["type", "coordinates", "NAME"]), inner)
    ),
    max_leaves=12,
)


@settings(
    derandomize=True,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.integers(0, 9), min_size=1, max_size=8), JUNK)
def test_junk_anywhere_gives_degrees_or_a_clear_refusal(read, steps, junk):
    node = tree = json.loads(json.dumps(collection(feature("A"))))
    for step in steps:
        parent = node
        key = list(node)[-1 - step // 8] if isinstance(node, dict) else step % len(node)
        if not isinstance(node := node[key], dict | list) or len(node) < 2 and step > 7:
            break
    parent[key] = junk
    try:
        rings = [ring for shape in read(tree).rings for ring in shape]
    except InputError as error:
        assert error.problems[0].file.endswith("map.geojson")
    except ValueError as error:
        assert "have no property" in str(error)
    else:
        assert all(abs(value) <= 361 for ring in rings for value in array("d", ring.degrees))
