"""A bulletin says what the pages under it say, and no more."""

import datetime
import json
import re
from io import BytesIO
from random import Random
from urllib.parse import unquote

import docx
import pytest
import random_scenarios
from projects import built, write
from pypdf import PdfReader

import prevalens
from prevalens.findings import encode
from prevalens.problems import InputError
from prevalens.publish import analysis
from prevalens.publish.preview import Preview
from prevalens.publish.project import Project
from prevalens.report import render
from prevalens.report.document import Figure, Shown, Table
from prevalens.report.documents import document_of
from prevalens.report.templating import Templates
from prevalens.report.writers import terminal
from prevalens.report.writers.tables import texts
from prevalens.scenario.settings import Settings

TEMPLATES = Templates()
SEASON = {"above": "15%", "then": "Declare the season"}
FLU = {"North": [20, 40, 80, 160], "South": [20] * 4, "East": [20] * 4}
RSV = {"North": [60, 40, 20, 5], "South": [60, 40, 20, 5], "East": [60, 40, 20, 5]}


def rows(**viruses):
    """Weekly positives of 400."""
    first = datetime.date(2024, 1, 1)
    return [
        {
            "virus": virus,
            "area": area,
            "date": str(first + datetime.timedelta(weeks=week)),
            "tested": 400,
            "positive": positive,
        }
        for virus, areas in viruses.items()
        for area, weeks in areas.items()
        for week, positive in enumerate(weeks)
    ]


def squares(*names):
    features = [
        {
            "properties": {"N": name},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[x, 0], [x + 1, 0], [x + 1, 1], [x, 1]]],
            },
        }
        for x, name in enumerate(names)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


def keys(**more):
    usual = {"over_time": "separate", "conditions": "virus", "split_by": "area"}
    return usual | {"rounds": rows(Flu=FLU, RSV=RSV), "thresholds": [SEASON]} | more


def composed(**more):
    return document_of(analysis.findings(analysis.load(keys(**more))), {}, TEMPLATES.say)


def tables(document):
    found = (texts(one) for one in document.blocks(Shown.BRIEFING) if isinstance(one, Table))
    return [{row[0]: dict(zip(header, row)) for row in body} for header, *body in found]


def said(document):
    return " ".join(terminal.text(document).split())


def test_it_opens_with_each_conditions_level_direction_and_action():
    summary, areas = tables(composed())
    flu, rsv = summary["Flu"], summary["RSV"]
    assert re.match(r"1(7|6\.7)% ", flu["Level"])  # 201 / 1,202
    assert (flu["Direction"], flu["Action"]) == ("Rising", "Declare the season (North)")
    assert (rsv["Direction"], rsv["Action"]) == ("Falling", "None called for")
    assert areas["North"]["Flu"].endswith("(Declare the season; rising)")
    assert areas["South"]["Flu"].endswith("%)")


def test_a_condition_or_an_area_that_stops_early_is_marked_and_claims_nothing():
    early = {area: weeks[:3] for area, weeks in RSV.items()}
    document = composed(rounds=rows(Flu=FLU | {"East": [20] * 3}, RSV=early))
    summary, areas = tables(document)
    [rsv] = [name for name in summary if name.startswith("RSV")]
    assert "no results since" in rsv and "15 Jan" in rsv
    assert areas["East"]["Flu"].startswith("no data")
    assert "Falling: RSV" not in said(document)
    assert "Flu. There are no data in the latest week for East" in said(document)
    assert "22 Jan" in document.date


def test_an_action_in_a_later_breakdown_alone_reaches_the_opening():
    counts = {"Child": (100, 40), "Adult": (900, 9)}
    given = [
        {"virus": virus, "area": area, "age": age, "tested": tested, "positive": positive}
        for virus in ("Flu", "RSV")
        for area in ("North", "South")
        for age, (tested, positive) in counts.items()
    ]
    document = composed(rounds=given, split_by=["area", "age"], over_time="steady")
    assert tables(document)[0]["Flu"]["Action"] == "Declare the season (age Child)"
    assert "met in age Child" in document.card.actions[0]


def test_a_low_total_stands_nobody_down_where_an_area_is_high():
    given = rows(Flu={"North": [100], **{f"Area {n}": [4] for n in range(8)}})
    rule = {"below": "10%", "then": "Stop treatment"}
    document = composed(rounds=given, thresholds=[rule], conditions={})
    assert "overall results" not in said(document)
    [total] = [section for section in document.sections if section.name == "total"]
    assert "Stop treatment" not in repr(total) and "does not hold for every area" in repr(total)


def test_conditions_need_no_areas():
    given = rows(Flu={"North": FLU["North"]}, RSV={"North": RSV["North"]})
    [summary] = tables(composed(rounds=given, split_by=[]))
    assert summary["Flu"]["Action"] == "Declare the season"
    results = prevalens.analyse(keys(rounds=given, split_by=[]))
    assert results["conditions"][0]["prevalence"]["mean"] == pytest.approx(161 / 402)


def test_the_map_shades_by_estimate_and_verdict_and_hatches_the_rest(tmp_path):
    (tmp_path / "m.json").write_text(squares("North", "South", "East", "West"))
    document = composed(map={"file": str(tmp_path / "m.json"), "name": "N"})
    [figure] = [
        b for b in document.blocks(Shown.PAGE) if isinstance(b, Figure) and b.name == "map-1"
    ]
    estimates, verdicts = figure.chart.layers
    assert estimates.key[estimates.tones["North"]] == "40% to 50%"  # 161 / 402
    assert estimates.key[estimates.tones["South"]] == "0% to 10%"
    assert verdicts.tones == {"North": "alert", "South": "neutral", "East": "neutral"}


@pytest.fixture
def project(tmp_path):
    scenario = json.dumps(keys(map={"file": "m.json", "name": "N"}, title="Weekly"))
    files = {"scenarios/b.yaml": scenario, "scenarios/m.json": squares("North", "South", "East")}
    return write(tmp_path, files)


def test_every_format_has_it_and_every_link_leads_somewhere(project):
    built(project, formats=("html", "pdf", "docx"))
    site = project / "site"
    assert [path.name for path in site.rglob("*.pdf")] == ["b.pdf"]
    pages = PdfReader(site / "b.pdf").pages
    assert "Declare the season" in pages[0].extract_text()
    assert [page.extract_text()[:4] for page in pages[1:3]] == ["Flu:", "RSV:"]
    word = docx.Document(BytesIO((site / "b.docx").read_bytes()))
    assert word.tables[0].rows[1].cells[-1].text == "Declare the season (North)"
    for page in site.rglob("*.html"):
        for link in re.findall(r'<a [^>]*?href="(?!data:|#)([^"]+)"', page.read_text("utf-8")):
            assert (page.parent / unquote(link)).is_file(), (page, link)
    assert '<a href="b/Flu/North.html" tabindex="-1"><path' in (site / "b.html").read_text("utf-8")

    whole, alone = (json.loads((site / name).read_bytes()) for name in ("b.json", "b/Flu.json"))
    assert whole["conditions"][0] == {"name": "Flu", **alone}
    assert whole == prevalens.analyse(project / "scenarios/b.yaml")


def with_rule(project, level):
    scenario = project / "scenarios/b.yaml"
    own = {virus: {"where": {"virus": virus}} for virus in ("Flu", "RSV")}
    own["RSV"]["thresholds"] = [{"above": level}]
    scenario.write_text(json.dumps(json.loads(scenario.read_text()) | {"conditions": own}))


def test_changing_one_conditions_rule_rebuilds_only_that_condition(project):
    with_rule(project, "30%")
    built(project)
    with_rule(project, "35%")
    assert built(project) == ["b", "b/RSV", "b/RSV/East", "b/RSV/North", "b/RSV/South"]


def test_a_preview_draws_the_pages_under_it_when_they_are_asked_for(project, tmp_path_factory):
    preview = Preview(Project(project), tmp_path_factory.mktemp("preview"))
    for level in ("31%", "37%"):
        with_rule(project, level)
        preview.record = preview._build(quietly=True).record
        for path in ("b/RSV/North.html", "b/RSV.html", "b.html"):
            assert f"above {level}".encode() in preview.read(path)
    assert json.loads(preview.read("b/RSV/South.json"))["thresholds"][0]["value"] == 0.37
    assert preview.read("b/RSV.pdf") is None


def random_bulletin(seed):
    """A random scenario's rows, dealt out among conditions, areas and ages."""
    own, random = random_scenarios.scenario(seed), Random(seed)
    given = [
        row | {"virus": virus, "place": place, "age": random.choice(["Child", "Adult"])}
        for virus in ("Flu", "RSV")
        for place in ("North", "South")
        for row in own.get("rounds") or [{"tested": 50, "positive": 5}]
        if random.random() < 0.9
    ]
    sizes = random.choice([None, [{"place": "North", "size": 1}, {"place": "South", "size": 9}]])
    columns = random.choice([["place"], ["place", "age"], *([] if sizes else [[]])])
    changes = {"rounds": given, "conditions": "virus", "split_by": columns, "population": sizes}
    return own | changes | {"compare": None}


@pytest.mark.parametrize("seed", range(8))
def test_a_random_bulletin_is_sound_and_drops_no_action(seed):
    try:
        found = analysis.findings(analysis.load(random_bulletin(seed)))
    except InputError as error:
        assert all(problem.key for problem in error.problems)
        return
    random_scenarios.check_numbers(json.loads(encode(found.json())))
    document = document_of(found, {}, TEMPLATES.say)
    page = render.files(document, "b", ["html"], Settings(), TEMPLATES)["b.html"].decode()
    random_scenarios.check_words({}, {"splits": []}, document, page.replace("None called", ""))
    for row, one in zip(tables(document)[0].values(), found.conditions):
        assert document_of(one, {}, TEMPLATES.say) if one.areas else one.total
        if any(area.needs_action for each in one.breakdowns for area in each.members):
            assert not row["Action"].startswith(("None", "Not "))
            assert any(line.startswith(one.scenario.title) for line in document.card.actions)


def test_a_row_names_the_late_area_that_its_level_lacks_and_alarms_come_first():
    late = {"South": [20] * 4, "East": [100] * 4, "North": [200] * 3}
    rule = SEASON | {"otherwise": "Carry on"}
    document = composed(rounds=rows(Flu=late, RSV=RSV), thresholds=[rule])
    table = next(one for one in document.blocks(Shown.BRIEFING) if isinstance(one, Table))
    [name, *_, action] = (cell.text for cell in table.rows[0])
    assert name == "Flu (leaving out North)" and action.startswith("Declare the season")
    assert "Flu. Declare the season" in document.card.headline
