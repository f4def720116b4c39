"""The files that charts become."""

import os
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
import typst
from chart_gallery import AWKWARD, GALLERY, LONG, RATE, moving_curves
from PIL import Image
from pypdf import PdfReader

from prevalens.problems import InputError
from prevalens.report.charts import fonts
from prevalens.report.charts.kinds import Curves, Spark
from prevalens.report.charts.render import png, slider, standalone, svg

SVG = "{http://www.w3.org/2000/svg}"
UNASSIGNED = "\U000e0fff"


def titled(title):
    return Curves(replace(RATE, title=title), None, [])


def pixels(picture):
    return np.asarray(Image.open(BytesIO(picture)).convert("RGB"))


@pytest.mark.parametrize("name", GALLERY)
def test_svg_is_a_small_document_of_paths_and_text(name):
    drawn = svg(GALLERY[name], "a")
    root = ElementTree.fromstring(drawn)
    assert {node.tag.removeprefix(SVG) for node in root.iter()} <= {"svg", "g", "path", "text"}
    assert root.get("aria-hidden") == "true"
    assert [node.get("id") for node in root.iter() if node.get("id")] in ([], ["a-chart"])
    assert not any(set(path.get("d")) - set("M0123456789.- ") for path in root.iter(f"{SVG}path"))
    assert len(drawn) < 30_000


@pytest.mark.parametrize("name", [name for name in GALLERY if name not in ("awkward", "spark")])
def test_png_is_16_cm_wide_and_drawn_on_white(name):
    image = pixels(png(GALLERY[name]))
    assert image.shape[1] == round(16 / 2.54 * 200)
    assert (image[-1, -1] == 255).all()
    assert (image == (0x12, 0x43, 0x6D)).all(axis=2).any()


@pytest.mark.parametrize("values", [[], [None], [0.0], [0.0, None, 0.0]])
def test_a_spark_needs_no_values(values):
    assert pixels(png(Spark(values, 0.0))).shape == (58, 210, 3)
    assert "nan" not in svg(Spark(values, 0.0), "k")


def test_users_text_stays_text():
    root = ElementTree.fromstring(svg(titled(AWKWARD + "\x07"), "a"))
    assert AWKWARD in [node.text for node in root.iter(f"{SVG}text")]


def test_a_slider_has_one_empty_frame_and_small_fragments():
    drawn, fragments = slider(*moving_curves(), "s")
    assert drawn.count('<g class="frame"></g>') == 1
    assert max(map(len, fragments)) < 2_000
    for index, fragment in enumerate(fragments):
        assert ElementTree.fromstring(f"<g>{fragment}</g>").findtext("text") == f"With {index} more"


def test_a_standalone_figure_carries_its_title_and_source():
    title, alt = f"<b> & {LONG * 3}".strip(), "What it shows"
    about = GALLERY["bars"], title, alt, ["", "Source: survey"]
    root = ElementTree.fromstring(standalone(*about, "svg"))
    assert (root.findtext(f"{SVG}title"), root.findtext(f"{SVG}desc")) == (title, alt)
    written = " ".join(node.text for node in root.iter(f"{SVG}text"))
    assert f"{title} Source: survey" in written
    assert pixels(standalone(*about, "png")).shape[1] == 1920


def test_typst_reads_the_text():
    sources = {"main.typ": b'#image("a.svg")', "a.svg": svg(GALLERY["update"], "a").encode()}
    book = typst.Fonts(include_system_fonts=False, font_paths=[str(fonts.FOLDER)])
    pdf = typst.Compiler(sources, font_paths=book).compile()
    assert "Starting assumption" in PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_a_matplotlibrc_changes_nothing_and_bytes_repeat(tmp_path):
    (tmp_path / "matplotlibrc").write_text(
        "font.family: serif\nfont.size: 30\ntext.usetex: True\ntext.hinting: force_autohint\n"
        "path.simplify: False\npath.simplify_threshold: 1\npath.snap: True\npath.sketch: 5, 9, 2\n"
        "svg.fonttype: path\nsvg.id: mine\nagg.path.chunksize: 101\nlines.antialiased: False\n"
    )
    script = (
        "import sys; from chart_gallery import GALLERY\n"
        "from prevalens.report.charts.render import png, svg\n"
        "chart = GALLERY['365 joined']\n"
        "sys.stdout.buffer.write(svg(chart, 'a').encode() + png(chart))\n"
        "assert not {'matplotlib.pyplot', 'matplotlib.figure'} & set(sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    written = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert written == svg(GALLERY["365 joined"], "a").encode() + png(GALLERY["365 joined"])


def test_european_and_arabic_text_needs_only_the_packaged_font():
    text = "Liège, Łódź, Αθήνα, Київ, مرحبا\u200f\u00a0≤ 5%\n"
    assert fonts.missing(text) == ""
    assert fonts.files_for(text) == [fonts.REGULAR]


def test_a_rarer_character_is_drawn_from_a_fallback_font(recwarn):
    letter = "\N{MATHEMATICAL FRAKTUR CAPITAL A}"
    assert [file.name for file in fonts.files_for(letter)] == ["DejaVuSans.ttf", "STIXGeneral.ttf"]
    assert png(titled(letter)) != png(titled(" ."))
    assert not recwarn


def test_a_character_that_no_font_has_is_named_and_never_drawn_as_a_box():
    assert fonts.missing(f"a{UNASSIGNED}é{UNASSIGNED}") == UNASSIGNED
    with pytest.raises(InputError, match=r"U\+E0FFF"):
        png(titled(UNASSIGNED))
