"""Releasing, and what later builds say about it."""

import datetime
import errno
import json
import random
import re
import shutil
from pathlib import Path

import docx
import pytest
from projects import built, contents, survey, write
from pypdf import PdfReader

from prevalens import analyse, cli
from prevalens.problems import InputError
from prevalens.publish.build import Options
from prevalens.publish.project import Project
from prevalens.publish.release import release

STORED = Path(__file__).with_name("stored_edition")
RULE = "thresholds: [{above: 10%, then: Act}]\n"
WEEKLY = f"title: Flu\nrounds: flu.csv\nover_time: trend\nperiod: week\n{RULE}"
FIRST_MONDAY = datetime.date(2025, 1, 6)


def released(folder, formats=("html",)):
    options = Options(formats, jobs=1)
    return release(Project(folder), folder / "site", options, datetime.date(2025, 3, 4))[1]


def results(folder, name="a"):
    return json.loads((folder / f"site/{name}.json").read_bytes())


def words(folder, name="a", section="since-last"):
    page = (folder / f"site/{name}.html").read_text("utf-8")
    found = re.search(rf'<section id="{section}".*?</section>', page, re.S)[0]
    return " ".join(re.sub("<.*?>", " ", found).replace("&#39;", "'").split())


def monday(week):
    return FIRST_MONDAY + datetime.timedelta(weeks=week)


def week_name(week):
    return f"Week of {monday(week).day} {monday(week):%b %Y}"


def weekly(counts):
    rows = "".join(f"{monday(week)},{n},{k}\n" for week, (n, k) in enumerate(counts))
    return {"scenarios/a.yaml": WEEKLY, "scenarios/flu.csv": f"date,tested,positive\n{rows}"}


@pytest.fixture
def folder(tmp_path):
    """One edition, and a scenario that has changed since."""
    released(write(tmp_path, {"scenarios/a.yaml": survey(2, RULE)}))
    return write(tmp_path, {"scenarios/a.yaml": survey(30, RULE)})


def test_four_weeks_with_late_results(tmp_path):
    counts = [(400, 20), (400, 22), (400, 18), (400, 21), (400, 19)]
    issues = [  # each week's late results, its new round, and the rule's verdict
        ({4: (440, 21)}, (400, 20), "not_met"),
        ({}, (1000, 400), "met"),
        ({5: (488, 25), 6: (1000, 390)}, (1000, 380), "met"),
        ({7: (1100, 440)}, (2000, 20), "not_met"),
    ]
    released(write(tmp_path, weekly(counts)))
    assert "since_last" not in results(tmp_path)
    verdict, outcomes = "not_met", set()
    for number, (late, (tested, positive), now) in enumerate(issues, 1):
        forecast, before = results(tmp_path)["forecasts"][0]["observed"], counts
        counts = [*(late.get(week, old) for week, old in enumerate(before)), (tested, positive)]
        released(write(tmp_path, weekly(counts)))
        outcomes.add(held := forecast["0.025"] <= positive / tested <= forecast["0.975"])
        call = {"name": "above 10%", "was": verdict, "now": now}
        assert results(tmp_path)["since_last"] == {
            "edition": number,
            "new_rounds": [week_name(len(before))],
            "revised": [
                {
                    "name": week_name(week),
                    "was": dict(zip(["tested", "positive"], before[week])),
                    "now": dict(zip(["tested", "positive"], late[week])),
                }
                for week in late
            ],
            "changed_settings": [],
            "changed_calls": [call] * (now != verdict),
            "forecasts_checked": {"count": 1, "within_range": int(held)},
        }
        verdict = now
    assert outcomes == {True, False}
    assert "revised from 38.0% to 40.0% positive, after 100 more results" in words(tmp_path)
    listed = re.findall(r"Edition (\d), superseded", words(tmp_path, section="editions"))
    assert listed == ["4", "3", "2", "1"]


def test_a_forecast_is_checked_against_its_own_week_in_a_moving_window(tmp_path):
    files = weekly([(400, 20)] * 6 + [(400, 300), (400, 20)])
    header, *rows = files["scenarios/flu.csv"].splitlines()

    def window(*weeks):
        table = "\n".join([header, *(rows[week] for week in weeks)])
        return write(tmp_path, files | {"scenarios/flu.csv": table})

    released(window(0, 1, 2, 3, 4, 5))
    for later, count in [((6, 7), 1), ((7,), 0)]:
        built(window(2, 3, 4, 5, *later))
        checked = results(tmp_path)["since_last"]["forecasts_checked"]
        assert checked == {"count": count, "within_range": 0}


def test_a_wards_request_has_a_history_in_every_format(tmp_path, capsys):
    def ward(waiting):
        asked = f"resource: rooms, pending: 0, available: 2, waiting: {waiting}, accepted_risk: 10%"
        return write(tmp_path, {"scenarios/a.yaml": survey(20, f"decisions: [{{{asked}}}]")})

    released(ward(3), ("html", "pdf", "docx"))
    first = contents(tmp_path / "site")
    built(ward(7), formats=("html", "pdf", "docx"))
    since = results(tmp_path)["since_last"]
    assert since["changed_calls"] == [{"name": "rooms", "was": "request 1", "now": "request 5"}]
    assert since["changed_settings"] == ["decisions"]

    site, file = tmp_path / "site", tmp_path / "scenarios/a.yaml"
    assert analyse(file) == results(tmp_path)
    assert cli.run(["show", str(file)]) == 0
    pdf = " ".join(page.extract_text() for page in PdfReader(site / "a.pdf").pages)
    word = " ".join(each.text for each in docx.Document(site / "a.docx").paragraphs)
    for text in (words(tmp_path), pdf, word, capsys.readouterr().out, repr(analyse(file))):
        assert "Rooms: now ask for 5 more (last time: ask for 1 more)." in " ".join(text.split())
    for kind in ("pdf", "docx", "json"):
        name = f"a-superseded-edition-1.{kind}"
        assert f'href="{name}"' in (site / "a.html").read_text("utf-8")
        assert (site / name).read_bytes() == first[f"a.{kind}"]


@pytest.mark.parametrize(("positive", "cause"), [(2, "the likely cause"), (3, "may come from")])
def test_a_setting_is_the_cause_only_if_the_counts_are_the_same(folder, positive, cause):
    built(write(folder, {"scenarios/a.yaml": survey(positive, RULE.replace("10%", "0.1%"))}))
    since = results(folder)["since_last"]
    assert since["changed_settings"] == ["thresholds"]
    assert since["changed_calls"] == [{"name": "above 0.1%", "was": "not_met", "now": "met"}]
    assert "The author changed the rules" in words(folder) and cause in words(folder)


def test_a_new_filter_is_a_changed_setting_and_its_values_are_not_kept(tmp_path):
    table = "site,tested,positive\nHarbour,100,5\nPrison,100,40\n"
    files = {"scenarios/a.yaml": "rounds: {file: t.csv}", "scenarios/t.csv": table}
    released(write(tmp_path, files))
    filtered = "rounds: {file: t.csv, exclude: {site: Prison}}"
    released(write(tmp_path, {"scenarios/a.yaml": filtered}))
    assert results(tmp_path)["since_last"]["changed_settings"] == ["rounds"]
    assert "The author changed which results count" in words(tmp_path)
    assert b"Prison" not in b"".join(contents(tmp_path / "scenarios/editions/a/0002").values())


def test_an_overview_says_what_its_areas_say(tmp_path):
    def areas(**latest):
        rows = [f"{monday(0)},{area},100,2" for area in ("North", "South", "East")]
        rows += [f"{monday(1)},{area},{counts}" for area, counts in latest.items()]
        files = {"scenarios/flu.csv": "\n".join(["date,area,tested,positive", *rows])}
        scenario = f"{WEEKLY.replace('trend', 'separate')}split_by: area"
        return write(tmp_path, {"scenarios/a.yaml": scenario, **files})

    released(areas(North="100,2", South="100,2"))
    built(areas(North="200,90", South="100,2", East="100,1", West="100,1"))
    since = results(tmp_path)["since_last"]
    assert since["changed_calls"] == [
        {"name": name, "was": "not_met", "now": "met"} for name in ("above 10%", "North: above 10%")
    ]
    was, now = {"tested": 200, "positive": 4}, {"tested": 500, "positive": 94}
    assert since["revised"] == [{"name": week_name(1), "was": was, "now": now}]
    assert results(tmp_path, "a/North")["since_last"]["changed_calls"][0]["now"] == "met"
    assert "since_last" not in results(tmp_path, "a/South") | results(tmp_path, "a/West")
    for said in (
        "now met overall and in North (last time: not met)",
        "revisions for North and East",
        "Newly reported: West",
    ):
        assert said in words(tmp_path)
    assert (tmp_path / "site/a/North-superseded-edition-1.json").exists()


@pytest.mark.parametrize("split", ["", "split_by: [area, age]"])
def test_a_bulletin_says_what_its_conditions_say(tmp_path, split):
    def bulletin(flu, rsv):
        cells = [f"{area},{age}" for area in ("North", "South") for age in ("young", "old")]
        rows = [
            f"{monday(week)},{virus},{cell},100,{count if week and cell == cells[0] else 2}"
            for week in (0, 1)
            for virus, count in (("Flu", flu), ("RSV", rsv))
            for cell in cells
        ]
        table = "\n".join(["date,virus,area,age,tested,positive", *rows])
        scenario = f"{WEEKLY.replace('trend', 'separate')}conditions: virus\n{split}"
        return write(tmp_path, {"scenarios/a.yaml": scenario, "scenarios/flu.csv": table})

    released(bulletin(2, 2))
    released(bulletin(2, 3))
    built(bulletin(90, 3))
    document = results(tmp_path)
    since, places = document["since_last"], ["Flu", "Flu: North", "Flu: age young"]
    was, now = {"tested": 400, "positive": 8}, {"tested": 400, "positive": 96}
    assert since["revised"] == [{"name": f"Flu: {week_name(1)}", "was": was, "now": now}]
    assert [call["name"] for call in since["changed_calls"]] == [
        f"{place}: above 10%" for place in (places if split else places[:1])
    ]
    assert (since["edition"], since["changed_settings"]) == (2, [])
    assert [one["since_last"]["edition"] for one in document["conditions"]] == [2, 1]
    for one in document["conditions"]:
        assert one["since_last"] == results(tmp_path, f"a/{one['name']}")["since_last"]
    assert "Flu: from 2.0% to 24.0% positive" in words(tmp_path)
    assert analyse(tmp_path / "scenarios/a.yaml") == document


def test_an_edition_holds_no_withheld_count(tmp_path):
    kept = []
    for small in (1, 4):
        folder = write(tmp_path / str(small), weekly([(100, 20), (100, small), (100, 22)]))
        released(write(folder, {"scenarios/a.yaml": f"{WEEKLY}min_count: 5"}))
        kept.append(contents(folder / "scenarios/editions"))
    assert kept[0] == kept[1]
    built(write(folder, {"scenarios/flu.csv": weekly([(100, 20), (120, 9)])["scenarios/flu.csv"]}))
    (revised,) = results(folder)["since_last"]["revised"]
    assert revised["was"] == {"tested": 100, "withheld": True, "positive_range": [1, 4]}
    assert "1 earlier round is no longer shown" in words(folder)


def test_releasing_twice_or_building_afterwards_changes_nothing(folder):
    first = contents(folder / "scenarios/editions")
    assert "as edition 2" in released(folder)[0]
    before = contents(folder / "scenarios"), contents(folder / "site")
    assert contents(folder / "scenarios/editions").items() > first.items()
    assert "has not changed since edition 2" in released(folder)[0]
    built(folder)
    assert (contents(folder / "scenarios"), contents(folder / "site")) == before
    assert built(folder) == []


def test_going_back_to_earlier_inputs_is_a_new_edition(folder):
    released(folder)
    assert "as edition 3" in released(write(folder, {"scenarios/a.yaml": survey(2, RULE)}))[0]
    assert results(folder)["since_last"]["edition"] == 2


def test_a_draft_is_never_released(folder, capsys):
    write(folder, {"scenarios/b.yaml": survey(1, "draft: true")})
    assert cli.run(["release", str(folder), "--formats", "html"]) == 0
    assert "b.yaml is a draft" in capsys.readouterr().err
    assert not (folder / "scenarios/editions/b").exists()
    before = contents(write(folder, {"scenarios/a.yaml": survey(9, "draft: true")}) / "site")
    assert cli.run(["release", str(folder)]) == 1
    assert "A draft cannot be released" in capsys.readouterr().err
    assert contents(folder / "site") == before


@pytest.mark.parametrize("step", ["mkdir", "rename"])
def test_a_fault_in_one_edition_releases_none(folder, monkeypatch, step):
    before = contents(write(folder, {"scenarios/b.yaml": survey()}) / "scenarios")
    usual = getattr(Path, step)

    def failing(self, *others, **options):
        if folder / "scenarios/editions/b" in self.parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual(self, *others, **options)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, step, failing)
        released(folder)
    assert contents(folder / "scenarios") == before
    write(folder, {"scenarios/editions/a/.unfinished-1/report.json": "{"})  # as a kill would leave
    assert len(released(folder)) == 2 and not list(folder.rglob(".unfinished*"))


@pytest.mark.parametrize("name", ["edition.json", "report.json", "snapshots/report.json"])
@pytest.mark.parametrize("damage", ["gone", "cut", "edited", "[]"])
def test_a_damaged_edition_is_named_though_the_site_is_up_to_date(folder, name, damage):
    released(folder)
    built(folder)
    file = folder / "scenarios/editions/a/0001" / name
    text = file.read_text("utf-8")
    file.write_text(
        {"cut": text[:50], "edited": text.replace("2", "3")}.get(damage, damage), "utf-8"
    )
    if damage == "gone":
        file.unlink()
    with pytest.raises(InputError, match="damaged") as refusal:
        built(folder)
    assert [problem.file for problem in refusal.value.problems] == [str(file)]


def test_an_edition_damaged_at_random_is_named_or_means_the_same(folder):
    built(folder)
    sound = results(folder)["since_last"]
    files = sorted((folder / "scenarios/editions").rglob("*.json"))
    refused = 0
    for chance in map(random.Random, range(40)):
        file = chance.choice(files)
        whole = file.read_bytes()
        at, piece = (
            chance.randrange(len(whole)),
            chance.choice([b"", b"0", b'"', b"\xff", b" ", b"]"]),
        )
        file.write_bytes(whole[:at] + piece + whole[at + chance.randint(0, 3) :])
        try:
            built(folder)
            assert results(folder)["since_last"] == sound
        except InputError as error:
            refused += 1
            assert all("editions" in problem.file for problem in error.problems)
        file.write_bytes(whole)
    assert refused > 20


def test_a_later_format_or_a_stray_copy_is_explained(folder):
    shelf = folder / "scenarios/editions/a"
    write(shelf, {"0002/edition.json": '{"format": 2}', "0001 - Copy/x": "", "desktop.ini": ""})
    with pytest.raises(InputError, match=r"(?s)Copy: .*named by its number.*0002.*Upgrade"):
        built(folder)


def test_editions_survive_git_on_windows_and_a_new_name(folder, capsys):
    for file in folder.glob("scenarios/editions/**/*.json"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "scenarios/a.yaml").rename(folder / "scenarios/b.yaml")
    assert cli.run(["check", str(folder)]) == 0
    assert "rename this to match" in capsys.readouterr().err
    (folder / "scenarios/editions/a").rename(folder / "scenarios/editions/b")
    built(folder)
    assert results(folder, "b")["since_last"]["edition"] == 1
    shutil.rmtree(folder / "scenarios/editions")
    built(folder)
    assert "since_last" not in results(folder, "b") and not list(folder.glob("site/*superseded*"))


def test_a_stored_edition_of_format_1_still_opens(tmp_path):
    """Never make this edition afresh: users have ones like it."""
    shutil.copytree(STORED, tmp_path / "scenarios")
    table = (STORED / "flu.csv").read_text("utf-8").replace("North,100,2\n", "North,200,90\n")
    built(write(tmp_path, {"scenarios/flu.csv": f"{table}2025-01-27,South,100,7\n"}))
    north, south = (results(tmp_path, f"a/{area}")["since_last"] for area in ("North", "South"))
    was, now = {"tested": 100, "positive": 2}, {"tested": 200, "positive": 90}
    assert north["revised"] == [{"name": "Week of 20 Jan 2025", "was": was, "now": now}]
    assert {"name": "above 20%", "was": "not_met", "now": "met"} in north["changed_calls"]
    assert south["forecasts_checked"] == {"count": 1, "within_range": 1}
    assert results(tmp_path)["since_last"]["changed_settings"] == []


def test_a_total_that_lacks_a_late_area_is_not_set_against_the_last_edition(tmp_path):
    def files(*last_week):
        weeks = [("Low", "High")] * 6 + [last_week] * bool(last_week)
        positives = {"Low": 15, "High": 120}
        rows = "".join(
            f"{monday(week)},{area},400,{positives[area]}\n"
            for week, areas in enumerate(weeks)
            for area in areas
        )
        table = f"date,area,tested,positive\n{rows}"
        return {"scenarios/a.yaml": f"{WEEKLY}split_by: area\n", "scenarios/flu.csv": table}

    released(write(tmp_path, files()))
    built(write(tmp_path, files("Low")))
    since = results(tmp_path)["since_last"]
    assert since["forecasts_checked"] == {"count": 1, "within_range": 1}  # Low's own
    assert all(
        "cannot be compared" in words(tmp_path, section=at) for at in ("total", "since-last")
    )
