"""Where marks land: text stays apart and on the sheet, and shapes say what the data say."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from chart_gallery import (
    CHANCE,
    COUNT,
    GALLERY,
    RATE,
    ROLES,
    density,
    moving_curves,
    moving_guides,
    moving_points,
    rounds,
)
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.colors import to_rgb

from prevalens.report.charts.axis import Axis, extent, ticks_across, ticks_up
from prevalens.report.charts.curves import with_frames
from prevalens.report.charts.kinds import Curve, Curves, Dots, Forest, Guide, Point, Range, Scale
from prevalens.report.charts.layout import lay_out
from prevalens.report.charts.lettering import LARGEST, LINE, spread, widest, wrap
from prevalens.report.charts.marks import INK, SHARE_LEFT, Shape, Text
from prevalens.report.charts.palette import NAVY, ORANGE, STYLES, TINTS, WHITE

seeded = settings(derandomize=True, deadline=None, max_examples=80)
words = st.lists(st.sampled_from(["W", "to", "North", "assumption", "你好", "W" * 30]), max_size=9)
labels = words.map(" ".join)
shares = st.floats(0, 1)
guides = st.lists(st.builds(Guide, shares, labels, st.sampled_from("xy")), max_size=12)


def texts(sheet):
    return [mark for mark in sheet.marks if isinstance(mark, Text) and mark.lines]


def find(sheet, words):
    (found,) = [text for text in texts(sheet) if " ".join(text.lines) == words]
    return found


def vertices(sheet, colour, width=None):
    """The points of every path in this colour, and of this width if one is given."""
    shapes = [mark for mark in sheet.marks if isinstance(mark, Shape) and mark.pen.colour == colour]
    paths = [shape.path for shape in shapes if width in (None, shape.pen.width)]
    points = np.concatenate([p.vertices if p.codes is None else p.vertices[:-1] for p in paths])
    return points[np.isfinite(points).all(axis=1)]


def assert_legible(sheet, *frames):
    boxes = []
    for text in [text for each in (sheet, *frames) for text in texts(each)]:
        across, half = widest(text.lines), (LINE * (len(text.lines) - 1) + LARGEST) / 2
        left = text.x - across * SHARE_LEFT[text.anchor]
        assert sheet.left - 0.1 <= left <= left + across <= sheet.right + 0.1, text
        assert sheet.top <= text.y - half <= text.y + half <= sheet.bottom, text
        boxes.append((left, text.y - half, left + across, text.y + half, text))
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a[4], b[4])


@pytest.mark.parametrize("name", GALLERY)
def test_no_text_overlaps_or_is_clipped(name):
    assert_legible(lay_out(GALLERY[name]))


@pytest.mark.parametrize("make", [moving_curves, moving_guides, moving_points])
def test_every_frame_is_legible_and_in_view(make):
    sheet, frames = with_frames(*make())
    for frame in frames:
        assert texts(frame)
        assert_legible(sheet, frame)


@seeded
@given(
    st.lists(
        st.tuples(st.floats(0.1, 300), st.floats(0.1, 300), labels, st.sampled_from(ROLES)),
        max_size=5,
    ),
    guides,
    st.lists(st.builds(Point, shares, shares, labels), max_size=3),
    st.sampled_from([None, CHANCE]),
)
def test_any_curves_are_legible(betas, lines, points, y):
    curves = [density(a, b, (0, 1), label, role, shaded=True) for a, b, label, role in betas]
    assert_legible(lay_out(Curves(RATE, y, curves, lines, points)))


@seeded
@given(st.lists(st.tuples(labels, st.lists(shares, min_size=3, max_size=3)), max_size=60), guides)
def test_any_forest_is_legible(rows, lines):
    ranges = [Range(label, *sorted(values)) for label, values in rows]
    assert_legible(lay_out(Forest(RATE, ranges, "Range", guides=lines)))


@seeded
@given(st.integers(1, 365), st.booleans(), guides, labels)
def test_any_history_is_legible(count, joined, lines, name):
    chart = rounds(count, joined, [0], lines)
    named = replace(chart.x, label=lambda time: f"{name} {time:g}")
    sheet = lay_out(replace(chart, x=named))
    assert_legible(sheet)
    assert any(text.lines[-1].endswith(str(count - 1)) for text in texts(sheet))


@seeded
@given(st.lists(shares, min_size=20, max_size=50), shares, labels)
def test_dots_fall_on_their_own_side_of_the_threshold(values, cut, label):
    sheet = lay_out(Dots(RATE, np.array(values), Guide(cut), label, label))
    assert_legible(sheet)
    line = vertices(sheet, INK)[0, 0]
    below, above = [
        m.path.vertices[::3, 0] for m in sheet.marks if isinstance(m, Shape) and m.pen.rounded
    ][:2]
    assert (below < line).sum() == sum(value < cut for value in values)
    assert (above > line).sum() == sum(value >= cut for value in values)


@pytest.mark.parametrize("name", ["update", "steps"])
def test_curves_that_can_be_told_apart_are_labelled_on_the_plot(name):
    sheet = lay_out(GALLERY[name])
    assert all(find(sheet, curve.label).y > 0 for curve in GALLERY[name].curves)


def test_a_point_hemmed_in_by_a_guide_is_pointed_to():
    chart = replace(GALLERY["risk"], points=[Point(30, 0, "30 now: less than 0.1%")])
    assert find(lay_out(chart), "30 now: less than 0.1%").y > 0


def test_curves_that_coincide_are_named_in_a_key_and_differ_without_colour():
    sheet = lay_out(GALLERY["five alike"])
    assert all(find(sheet, f"Prior {i}").y < 0 for i in range(5))
    assert len({(style.line.dashes, style.line.width) for style in STYLES}) == 5


def test_shading_and_mark_line_up_with_the_ticks():
    x = np.linspace(0, 1, 11)
    sheet = lay_out(Curves(RATE, None, [Curve(x, 2 * x, shade=(0.2, 0.6), mark=0.4)]))
    shaded = vertices(sheet, NAVY.colour, 0)[:, 0]
    assert shaded.min() == pytest.approx(find(sheet, "20%").x, abs=0.1)
    assert shaded.max() == pytest.approx(find(sheet, "60%").x, abs=0.1)
    assert vertices(sheet, NAVY.colour, 1.2)[:, 0] == pytest.approx(find(sheet, "40%").x, abs=0.1)


def test_a_point_lines_up_with_a_log_axis():
    chart = replace(GALLERY["regions"], points=[Point(0.2, 100)])
    sheet = lay_out(chart)
    expected = find(sheet, "20%").x, find(sheet, "100").y
    assert vertices(sheet, ORANGE.colour)[0] == pytest.approx(expected, abs=0.1)


def test_an_infinite_density_runs_off_the_top_and_leaves_the_rest_visible():
    heights = vertices(lay_out(GALLERY["both spikes"]), NAVY.colour, NAVY.line.width)[:, 1]
    assert -2 < heights.min() <= 0
    assert heights.max() < 180


def test_a_gap_breaks_the_line():
    sheet = lay_out(rounds(20, True, [8, 9]))
    line = next(m.path for m in sheet.marks if isinstance(m, Shape) and m.pen == NAVY.line)
    assert (line.codes == line.MOVETO).sum() == 2


def test_an_empty_region_is_not_named():
    named = {" ".join(text.lines) for text in texts(lay_out(GALLERY["empty region"]))}
    assert named & {"Enough", "Too close to call", "Not enough"} == {
        "Too close to call",
        "Not enough",
    }


def test_long_names_keep_the_endings_that_tell_them_apart():
    assert wrap("The Royal Northern Infirmary, ward number 12", 170) == ("The Royal…12",)


def test_a_forest_gives_a_long_name_whole():
    name = "Adjusted for age, sex, place of residence, education and cluster"
    assert find(lay_out(Forest(RATE, [Range(name, 0.1, 0.2, 0.3)], "Range")), name)


@seeded
@given(
    st.floats(0, 1e10),
    st.floats(0, 1e10),
    st.sampled_from([RATE, COUNT, Scale("", "{:.1f}".format)]),
)
def test_ticks_never_repeat(a, b, scale):
    span = extent(scale, [[a, b]])
    for ticks in ticks_across(scale, Axis(*span, 16, 464)), ticks_up(scale, Axis(*span, 185, 0)):
        assert len({tick.lines for tick in ticks}) == len(ticks) > 0


def test_a_count_has_no_ticks_between_whole_numbers():
    ticks = ticks_across(replace(COUNT, label="{:g}".format), Axis(-0.6, 2.6, 16, 464))
    assert [tick.lines for tick in ticks] == [("0",), ("1",), ("2",)]


@seeded
@given(st.text(), st.floats(30, 400), st.integers(1, 3))
def test_wrapped_text_fits(text, room, most):
    lines = wrap(text, room, most)
    assert len(lines) <= most
    assert widest(lines) <= room + 1e-9


def test_crowded_labels_move_apart_about_their_mean_but_stay_within_bounds():
    assert spread([50, 52, 90], [10, 10, 10], 0, 100) == [46, 56, 90]
    assert spread([0, 1, 100], [10, 10, 10], 0, 100) == [5, 15, 95]


@pytest.mark.parametrize("ground", [WHITE, *TINTS.values()])
def test_text_has_aa_contrast(ground):
    def luminance(colour):  # WCAG 2.2, "relative luminance"
        rgb = np.array(to_rgb(colour))
        linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722]

    for colour in [INK, *(style.text for style in STYLES)]:
        assert (luminance(ground) + 0.05) / (luminance(colour) + 0.05) >= 4.5, colour


@pytest.mark.parametrize(("height", "top"), [(0.0, "1%"), (1e-320, "1%"), (np.nan, "100%")])
def test_a_curve_with_no_height_still_gets_an_axis(height, top):
    sheet = lay_out(Curves(COUNT, CHANCE, [Curve(np.arange(3.0), np.full(3, height), "Risk")]))
    assert find(sheet, "0%").y > find(sheet, top).y
