"""What a user types, through the installed command."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from projects import AREAS, COMMAND, areas_table, built, contents, prevalens, survey, write

from prevalens import InputError, analyse, cli
from prevalens.questions.catalogue import load

EXAMPLES = sorted(path.stem for path in Path(__file__).parents[2].glob("scenarios/*.yaml"))


def imported(*arguments):
    done = prevalens(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, {"scenarios/a.yaml": survey(22, "prior: {alpha: 10, beta: 40}")})


def test_init_then_build_then_edit(tmp_path):
    folder = tmp_path / os.fsdecode("my démo".encode())
    assert prevalens("init", folder).returncode == 0
    scenario = folder / "scenarios/survey.yaml"
    schema = scenario.parent / scenario.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert "rounds" in json.loads(schema.read_text("utf-8"))["properties"]
    first = prevalens("build", cwd=folder)
    assert (first.returncode, first.stdout) == (0, "") and "1 report built" in first.stderr
    assert {path.suffix for path in folder.glob("site/survey.*")} == {
        ".html",
        ".json",
        ".pdf",
        ".docx",
    }

    scenario.write_text(
        scenario.read_text("utf-8").replace("positive: 14", "positive: 15"), "utf-8"
    )
    before = contents(folder)
    assert prevalens("init", folder).returncode == 0 and contents(folder) == before
    assert prevalens("build", folder).returncode == 0
    assert json.loads((folder / "site/survey.json").read_bytes())["data"]["positive"] == 31


def test_init_adds_no_made_up_scenario_to_real_ones(folder):
    assert cli.run(["init", str(folder)]) == 0
    assert list(contents(folder / "scenarios")) == ["a.yaml"]


def test_every_commented_key_in_the_starter_works(tmp_path):
    cli.run(["init", str(tmp_path)])
    scenario = tmp_path / "scenarios/survey.yaml"
    text = scenario.read_text("utf-8")
    for key in ("sampling", "test_accuracy", "decisions"):
        text = text.replace(f"# {key}:", f"{key}:")
    scenario.write_text(text, "utf-8")
    assert analyse(scenario).decisions[0].resource == "beds"


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_comes_with_its_data(tmp_path, example):
    assert cli.run(["init", str(tmp_path), "--example", example]) == 0
    origin = load(tmp_path / f"scenarios/{example}.yaml").origin
    assert len(contents(tmp_path / "scenarios")) == 1 + len(set(origin.tables))


def test_show_prints_words_or_the_results_document_alone(folder):
    built(folder)
    assert "22 of 100" in prevalens("show", folder / "scenarios/a.yaml").stdout
    printed = prevalens("show", folder / "scenarios/a.yaml", "--json").stdout
    assert printed == (folder / "site/a.json").read_text(encoding="utf-8")
    assert json.loads(printed)["prevalence"]["mean"] == pytest.approx(32 / 150)


def test_a_split_scenario_is_the_same_shown_as_built(tmp_path, capsys):
    table = areas_table(North=10, South=20)
    built(write(tmp_path, {"scenarios/a.yaml": AREAS, "scenarios/areas.csv": table}))
    assert analyse(tmp_path / "scenarios/a.yaml") == json.loads(contents(tmp_path)["site/a.json"])
    assert cli.run(["show", str(tmp_path / "scenarios/a.yaml")]) == 0
    assert "South" in capsys.readouterr().out


def test_check_says_priors_back_and_writes_nothing(folder):
    before = sorted(folder.rglob("*"))
    done = prevalens("check", folder)
    assert done.returncode == 0 and "a.yaml" in done.stdout and "20%" in done.stdout
    assert sorted(folder.rglob("*")) == before
    done = prevalens("check", write(folder, {"templates/report.html": "\n{{ nonsense }}"}))
    assert done.returncode == 1 and "report.html, line 2" in done.stderr


def test_a_mistake_is_placed_and_exits_1(folder):
    done = prevalens("build", cwd=write(folder, {"scenarios/b.yaml": survey(101)}))
    assert (done.returncode, done.stdout) == (1, "")
    assert "b.yaml, line 3" in done.stderr and "101" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("", 2, "COMMAND"),
        ("build --formats xls", 2, "html,pdf,docx"),
        ("build --jobs 0", 2, "1 or more"),
        ("build --drafts", 2, "--out"),
        ("serve --port 70000", 2, "65535"),
        ("init --example nothing", 2, "Choose from"),
        ("build nowhere", 1, "prevalens init"),
        ("serve nowhere", 1, "prevalens init"),
        ("build scenarios", 1, "the one above"),
        ("build scenarios/a.yaml", 1, "prevalens show"),
        ("show nothing.yaml", 1, "nothing.yaml"),
        ("init scenarios/a.yaml", 1, "a.yaml"),
    ],
)
def test_a_wrong_call_gets_the_fix_and_writes_nothing(folder, arguments, status, said):
    done = prevalens(*arguments.split(), cwd=folder)
    assert done.returncode == status and said in done.stderr
    assert list(contents(folder)) == ["scenarios/a.yaml"]


def test_version():
    done = prevalens("--version", command=[sys.executable, "-m", "prevalens"])
    assert done.stdout == f"prevalens {version('prevalens')}\n"


def test_each_command_loads_only_what_it_needs(folder):
    heavy = {"numpy", "pydantic", "jinja2", "yaml"}
    small = imported("build", folder, "--formats", "html")
    assert heavy <= small and not small & {"prevalens.publish.worker_process", "typst", "docx"}
    assert not heavy & imported("build", folder, "--formats", "html")
    assert not heavy & imported("--help")
    assert "prevalens.report" not in imported("show", folder / "scenarios/a.yaml", "--json")


def test_a_legacy_console_and_locale(folder):
    write(folder, {"scenarios/a.yaml": survey(extra="condition: 麻疹")})
    legacy = {
        "PYTHONIOENCODING": "cp437",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "LC_ALL": "C",
    }
    assert prevalens("show", folder / "scenarios/a.yaml", env=legacy).returncode == 0
    assert prevalens("build", folder, "--formats", "html", env=legacy).returncode == 0
    assert "麻疹" in (folder / "site/a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("arguments", [["show", "scenarios/a.yaml", "--json"], ["build"]])
def test_a_closed_pipe_is_not_an_error(folder, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([COMMAND, *arguments], cwd=folder, stdout=writer, stderr=writer)
    os.close(writer)
    assert done.returncode == 0


def test_analyse_from_python():
    environment = dict(os.environ)
    results = analyse({"rounds": [{"tested": 35, "positive": 7}], "thresholds": [0.2]})
    assert results.prevalence.mean == results["prevalence"]["mean"] == pytest.approx(8 / 37)
    assert results.thresholds[0].value == 0.2 and not hasattr(results, "cases")
    assert json.loads(json.dumps(results)) == results and os.environ == environment
    with pytest.raises(InputError, match="positive"):
        analyse({"rounds": [{"tested": 35, "positive": 70}]})


def test_accents_need_no_utf_8_locale(tmp_path):
    table = areas_table(**{"Liège": 8, "東京": 9})
    files = {"été.yaml": AREAS.replace("areas.csv", "données.csv"), "données.csv": table}
    write(tmp_path / "scenarios", {os.fsdecode(n.encode()): text for n, text in files.items()})
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert prevalens("build", "--formats", "html", cwd=tmp_path, env=plain).returncode == 0
    pages = [page.read_text("utf-8") for page in tmp_path.glob("site/*/*.html")]
    assert len(pages) == 2 and all(label in "".join(pages) for label in ("Liège", "東京"))


def test_check_takes_one_file(folder, capsys):
    write(folder, {"scenarios/broken.yaml": survey(101)})
    assert cli.run(["check", str(folder / "scenarios/a.yaml")]) == 0
    assert "a.yaml" in capsys.readouterr().out


def test_check_names_a_character_that_no_font_has(folder, capsys):
    write(folder, {"scenarios/b.yaml": survey(1, "recommendation: Wash \U0010fff0")})
    assert cli.run(["check", str(folder)]) == 1
    assert 'the report "b": No font on this computer has' in capsys.readouterr().err


def test_redirected_text_keeps_its_letters(folder):
    write(folder, {"scenarios/a.yaml": survey(1, "author: Łódź")})
    assert "Łódź" in prevalens("show", folder / "scenarios/a.yaml").stdout


def test_no_command_lists_the_commands(capsys):
    assert cli.run([]) == 2 and "write a starter project" in capsys.readouterr().err
