"""Maps keep their proportions, their shared borders and their holes."""

from collections import Counter
from io import BytesIO
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image
from PIL.ImageColor import getrgb

from prevalens.report.charts.choropleth import choropleth
from prevalens.report.charts.kinds import Choropleth, MapLayer
from prevalens.report.charts.marks import Shape, Text
from prevalens.report.charts.outlines import outlines, signed_area
from prevalens.report.charts.palette import TONES
from prevalens.report.charts.projection import project
from prevalens.report.charts.render import png, svg
from prevalens.scenario.geojson import Boundaries, Ring

SVG = "{http://www.w3.org/2000/svg}"


def box(west, south, east, north, points=2):
    corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return np.concatenate([np.linspace(a, b, points) for a, b in pairwise(corners)])


def boundaries(**shapes):
    """The first ring of each shape is its outside, and the rest are holes."""
    rings = tuple(
        tuple(Ring(np.array(ring, float).tobytes(), at > 0) for at, ring in enumerate(own))
        for own in shapes.values()
    )
    return Boundaries(tuple(shapes), str(hash(rings)), rings)


def shaded(shapes, links=None, **tones):
    key = {tone: f"Tone {tone}" for tone in tones.values()}
    return Choropleth(shapes, [MapLayer("Rate", key, tones, {})], "No data", links or {})


@pytest.mark.parametrize(
    "edges", [(4, 50, 6, 52), (-141, 42, -52, 83), (170, -20, 190, -10), (-180, -60, 180, 80)]
)
def test_a_box_keeps_the_area_that_it_has_on_the_sphere(edges):
    west, south, east, north = np.radians(edges)
    drawn = signed_area(project(box(*edges, points=400)))
    assert drawn == pytest.approx((east - west) * (np.sin(north) - np.sin(south)), rel=1e-4)


def test_a_square_in_the_far_north_stays_square_with_north_up():
    points = project(np.array([(10, 59.5), (12, 60.5)]))  # a degree east is half as far at 60°
    assert np.divide(*(points[1] - points[0])) == pytest.approx(1, abs=0.001)
    assert points[1, 1] > points[0, 1]


def test_islands_either_side_of_the_180th_meridian_are_neighbours():
    west, east = project(np.array([(179, 0), (-179, 0)]))
    assert east[0] - west[0] == pytest.approx(np.radians(2), rel=1e-3)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(0, 999), st.integers(20, 600))
@example(705, 20)
def test_a_shared_border_is_thinned_alike_on_both_sides(seed, most):
    random = np.random.default_rng(seed)
    x = np.linspace(0, 1, 500)
    line = np.column_stack([x, 1 + random.normal(0, 0.01, 500).cumsum().clip(-0.5, 0.5)])
    cut = random.integers(50, 450)
    south = np.roll([*line, (1, 0), (0, 0)], random.integers(500), axis=0)
    west = [*line[: cut + 1], (x[cut], 2), (0, 2)]
    east = [*line[cut:][::-1], (x[cut], 2), (1, 2)]
    shapes = outlines(boundaries(south=[south], west=[west], east=[east]), most).shapes
    edges = [(tuple(a), tuple(b)) for (ring,) in shapes for a, b in pairwise(ring)]
    # Every edge but the seven of the coast is walked once in each direction. With very few points
    # the coast may lose a corner, which is a point that only one shape has, and so an edge.
    owners = Counter(point for (ring,) in shapes for point in set(map(tuple, ring)))
    lost = 4 - list(owners.values()).count(1)
    assert lost == 0 or (lost > 0 and most < 60)
    assert (Counter(edges) - Counter((b, a) for a, b in edges)).total() == 7 - lost


def test_a_thinned_circle_stays_within_its_tolerance():
    turn = np.linspace(0, 2 * np.pi, 20_000)
    circle = boundaries(disc=[np.column_stack([np.cos(turn), np.sin(turn)])])
    ((ring,),) = outlines(circle, 10_000).shapes
    assert len(ring) < 200
    assert np.hypot(*((ring[1:] + ring[:-1]) / 2 - 0.5).T).min() > 0.5 - 1 / 1900


@pytest.mark.parametrize("way", [1, -1])
def test_a_hole_is_left_white_however_it_is_wound(way):
    chart = shaded(boundaries(land=[box(0, 0, 3, 3), box(1, 1, 2, 2)[::way]]), land=0)
    image = Image.open(BytesIO(png(chart))).convert("RGB")
    assert image.getpixel((630, 450)) == (255, 255, 255)
    assert image.getpixel((330, 150)) == pytest.approx(getrgb(TONES[0]), abs=4)  # indexed


def test_only_a_shape_with_no_data_is_hatched():
    shapes = boundaries(a=[box(0, 0, 1, 1)], b=[box(1, 0, 2, 1)])
    marks = choropleth(shaded(shapes, a=0)).marks
    (patch,) = [mark.path for mark in marks if isinstance(mark, Shape) and mark.tip == "b"]
    lines, _ = [m.path for m in marks if isinstance(m, Shape) and m.pen.width and len(m.path)]
    assert np.nanmin(lines.vertices, 0) == pytest.approx(np.nanmin(patch.vertices, 0), abs=5)
    assert np.nanmax(lines.vertices, 0) == pytest.approx(np.nanmax(patch.vertices, 0), abs=5)
    assert "No data" in svg(shaded(shapes, a=0), "m")
    assert "No data" not in svg(shaded(shapes, a=0, b=1), "m")


def test_a_speck_is_drawn_large_enough_to_see_and_a_name_only_where_it_fits():
    shapes = boundaries(town=[box(1, 1, 1.001, 1.001)], land=[box(0, 0, 5, 5)])
    marks = choropleth(shaded(shapes, town=4, land=0)).marks
    land, town = [mark for mark in marks if isinstance(mark, Shape) and mark.tip]
    assert (town.tip, np.ptp(town.path.vertices[:-1, 0])) == ("town", pytest.approx(6, abs=0.2))
    assert {mark.lines for mark in marks if isinstance(mark, Text)} & {("town",), ("land",)} == {
        (land.tip,)
    }


def test_a_map_of_one_point_is_still_drawn():
    assert "nan" not in svg(shaded(boundaries(a=[[(1, 1)] * 4], b=[[(1, 1)] * 4]), a=1), "m")


def test_shapes_link_to_their_pages_and_names_stay_text():
    name = '<b>"A" & B'
    chart = shaded(boundaries(**{name: [box(0, 0, 1, 1)]}), {name: 'a&"b.html'}, **{name: 2})
    (link,) = ElementTree.fromstring(svg(chart, "m")).iter(f"{SVG}a")
    assert (link.get("href"), link.findtext(f"{SVG}path/{SVG}title")) == ('a&"b.html', name)


@pytest.mark.parametrize(
    "tones", [[0, 1, 2, 3, 4], ["alert", "doubt", "neutral", "easing", "calm"]]
)
def test_tones_on_one_map_differ_in_greyscale(tones):
    greys = [Image.new("RGB", (1, 1), TONES[tone]).convert("L").getpixel((0, 0)) for tone in tones]
    assert min(abs(a - b) for a, b in combinations(greys, 2)) >= 28
