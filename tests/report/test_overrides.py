import re
from pathlib import Path

import pytest
from documents import bulletin, text_of, written

from prevalens.problems import InputError
from prevalens.report import overrides, render
from prevalens.report.templating import Templates
from prevalens.scenario.settings import load_settings

GUIDE = Path(__file__).parents[2] / "docs/customising.md"
EXTENDS = '{% extends "report.html" %}\n'


def project(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Templates(folder)


@pytest.mark.parametrize(
    ("name", "content", "line", "says"),
    [
        ("wording.yaml", "page:\n  rest: Undo", 2, '"page.reset"'),
        ("wording.yaml", "page:\n  by: By {{ writer }}", 2, "It can use: author"),
        ("wording.yaml", "page:\n  by: By {{ author", 2, "not valid Jinja"),
        ("wording.yaml", "page:\n  by: By {{ author | shout }}", 2, "shout"),
        ("wording.yaml", "page:\n  by: [a, b]", 2, "key: sentence"),
        ("wording.yaml", "just words", 1, "key: sentence"),
        ("reprot.html", "", None, '"report.html"'),
        ("wording.yml", "", None, '"wording.yaml"'),
        ("report.html", EXTENDS + "{% block foter %}{% endblock %}", 2, '"footer"'),
        ("report.html", EXTENDS + "{% block footer %}\n{% if %}", 3, "not valid Jinja"),
        ("report.html", EXTENDS + "{% block footer %}\n{{ titel }}{% endblock %}", 3, "titel"),
        ("report.html", EXTENDS + "{% block table %}{{ part.size }}{% endblock %}", 2, "size"),
        ("report.html", EXTENDS + "{% block head %}{{ say('no') }}{% endblock %}", 2, "'no'"),
        ("report.html", '\n{% extends "bass.html" %}', 2, '"base.html"'),
        ("report.html", b"caf\xe9", None, "UTF-8"),
        ("index.html", "\n\n{{ 1 / 0 }}", 3, "division"),
        ("prose.html", "", None, "prose"),
        ("custom.css", "p {}\n{{ colour }}", 2, "colour"),
        ("briefing.typ", '#import "packaged/briefing.typ": *\n#breifing()', 2, "breifing"),
        ("briefing.typ", '#import "packaged/briefing.typ": *\n\n#briefing(size: "x")', 3, "Typst"),
        ("briefing.typ", b"caf\xe9", None, "UTF-8"),
        ("word/footer.xml", "<a><b></a>", None, "valid XML"),
    ],
)
def test_a_mistake_gives_its_file_and_line(tmp_path, name, content, line, says):
    with pytest.raises(InputError) as raised:
        overrides.check(project(tmp_path, {f"templates/{name}": content}))
    (problem,) = raised.value.problems
    assert (Path(problem.file), problem.line) == (tmp_path / "templates" / name, line)
    assert says in problem.message


def test_independent_mistakes_are_listed_together(tmp_path):
    files = {"templates/wording.yaml": "a: b\nc: d", "templates/index.html": "{% if"}
    with pytest.raises(InputError) as raised:
        overrides.check(project(tmp_path, files))
    assert len(raised.value.problems) == 3


def test_an_override_may_include_files_of_its_own_and_sit_beside_notes(tmp_path):
    files = {
        "templates/report.html": EXTENDS + '{% block footer %}{% include "a.html" %}{% endblock %}',
        "templates/a.html": "\ufeffSigned off",
        "templates/notes.txt": "{% if",
        "templates/.#report.html": "{% if",
    }
    overrides.check(project(tmp_path, files))
    assert text_of(written(bulletin(), "html", folder=tmp_path), "html").endswith(" Signed off")


def test_the_examples_in_the_guide(tmp_path):
    files = re.findall(r"```\w+ file=(\S+)\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    templates = project(tmp_path, dict(files))
    overrides.check(templates)
    settings, kinds = load_settings(tmp_path), ["html", "pdf", "docx"]
    made = render.files(bulletin(), "a", kinds, settings, templates)
    for kind in kinds:
        text = text_of(made[f"a.{kind}"], kind)
        for words in ("Riverside Health Authority", "Prepared by Surveillance", "Cleared for"):
            assert words in text, kind
    assert "Made with Prevalens" in text_of(made["a.html"], "html")
    assert b"--brand: #005a30" in made["a.html"]
    assert b"<table>" in render.index([("a", bulletin().card)], kinds, settings, templates)
