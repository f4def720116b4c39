"""What stands in view on a page, what is folded, and what each colour means."""

import pytest
import random_scenarios
from documents import holding, text_of, written

from prevalens.findings import Urgency
from prevalens.report.charts.kinds import Regions
from prevalens.report.charts.layout import lay_out
from prevalens.report.charts.marks import Shape
from prevalens.report.charts.palette import TINTS, styles
from prevalens.report.document import Bullets, Figure, Item, MainPoints, Paragraph, Shown, Table
from prevalens.report.templating import Templates

TEMPLATES = Templates()
SHIP = {
    "rounds": [{"tested": 35, "positive": 7}],
    "decisions": [{"resource": "beds", "pending": 70, "available": 22, "accepted_risk": "10%"}],
}
WEEKS = [{"date": f"2024-01-{1 + 7 * n:02}", "tested": 200, "positive": 20 + n} for n in range(4)]


def page(keys, for_page=False):
    *_, (_, document) = random_scenarios.reports(keys, TEMPLATES, for_page)
    return document


def section(document, name):
    return next(one for one in document.shown_in(Shown.PAGE) if one.name == name)


def of_kind(kind, blocks):
    return [block for block in blocks if isinstance(block, kind)]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (SHIP, "decision-1"),
        ({"rounds": WEEKS, "over_time": "separate"}, "rounds"),
        ({"rounds": WEEKS[:1], "thresholds": [{"below": "20%", "then": "Reopen"}]}, "threshold"),
        ({"rounds": WEEKS[:1]}, "estimate"),
    ],
)
def test_the_most_telling_figure_follows_the_main_points_and_neither_is_repeated(keys, name):
    document = page(keys)
    main, figure = section(document, "main-points").blocks
    assert figure.name == name
    for where in (Shown.PAGE, Shown.BRIEFING):
        assert [one.name for one in of_kind(Figure, document.blocks(where))].count(name) == 1
    in_view = [b for one in document.shown_in(Shown.PAGE) if not one.folded for b in one.blocks]
    said = [one.text for one in of_kind(Paragraph, in_view)]
    said += [item.text for one in of_kind(Bullets, in_view) for item in one.items]
    assert [point for point in main.items if point.text and point.text in " ".join(said)] == []


def test_checks_fold_under_their_finding_unless_one_fails():
    document = page(SHIP)
    folded = {one.name: one.heading for one in document.sections if one.folded}
    assert {"priors", "assumptions", "method"} <= folded.keys()
    assert not {"decision-1", "estimate"} & folded.keys()
    assert "Yes" in folded["priors"] and "Every check passed" in folded["assumptions"]
    disagree = [{"tested": 100, "positive": 40}, {"tested": 100, "positive": 4}]
    checks = section(page({"rounds": disagree}), "assumptions")
    assert not checks.folded and "1 check failed" in checks.heading


def test_a_table_is_folded_only_behind_a_figure_in_its_own_section():
    document = page(SHIP)
    [decision], [estimate] = (
        of_kind(Table, section(document, name).blocks) for name in ("decision-1", "estimate")
    )
    assert estimate.folded and not decision.folded


def priors(positive, tested, rule):
    keys = {"rounds": [{"tested": tested, "positive": positive}], "thresholds": [rule]}
    return section(page(keys, for_page=True), "priors").blocks


def test_a_tipping_map_that_is_nearly_blank_is_one_sentence():
    blocks = priors(500, 1000, {"above": "1%", "then": "Send a team"})
    assert [one.name for one in of_kind(Figure, blocks)] == ["priors"]
    assert len(of_kind(Table, blocks)) == 1
    assert blocks[-1].text.startswith("The verdict on the rule for above 1% would ")


@pytest.mark.parametrize(("side", "green"), [("below", ["Met"]), ("above", [])])
def test_green_never_means_not_met(side, green):
    figures = of_kind(Figure, priors(6, 30, {side: "20%", "then": "Act"}))
    [chart] = of_kind(Regions, [figure.chart for figure in figures])
    assert [label for label, tone in zip(chart.labels, chart.tones) if tone == "calm"] == green
    fills = {mark.pen.colour for mark in of_kind(Shape, lay_out(chart).marks)}
    assert (TINTS["calm"] in fills) == bool(green)


def test_a_rise_and_a_fall_differ_in_colour_and_in_greyscale():
    counts = {"Up": (10, 90), "Down": (90, 10), "Level": (30, 30)}
    rows = [
        {"area": area, "date": week["date"], "tested": 300, "positive": positive}
        for area, positives in counts.items()
        for week, positive in zip(WEEKS, positives)
    ]
    document = page({"rounds": rows, "split_by": "area", "over_time": "separate"})
    [figure] = of_kind(Figure, section(document, "main-points").blocks)
    lines = figure.chart.ranges
    assert [line.label for line in lines] == ["Up ▲", "Level", "Down ▼"]
    palette = styles(line.role for line in lines)
    assert len({palette[line.role].colour for line in lines}) == 3


@pytest.mark.parametrize("kind", ["html", "pdf", "docx"])
def test_a_call_to_action_is_named_as_one_and_reassurance_is_not(kind):
    points = [
        Item("Beds: enough.", urgency=Urgency.REASSURANCE),
        Item("Ask for more vans.", urgency=Urgency.ACTION),
        Item("About 5% are infected."),
    ]
    text = text_of(written(holding(MainPoints(points)), kind), kind)
    before, after = text.split("Action")
    assert "Beds: enough." in before and after.lstrip(": ").startswith("Ask for more vans.")
    assert "About 5% are infected." in after
