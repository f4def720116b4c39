"""Build from a line list, then search the site for people and withheld counts, and subtract."""

import base64
import html
import io
import itertools
import json
import re
import zipfile

import numpy as np
import pypdf
import pytest
from projects import built, contents, write

WEEKS = "2024-03-04", "2024-03-11", "2024-03-18", "2024-03-25"
QUESTIONS = """
rounds: lab.csv
thresholds: [{below: 20%}]
predictions: [{tests: 50}]
decisions: [{resource: beds, pending: 70, available: 12, accepted_risk: 10%, wait_for: 20}]
"""
CENSUS = "population: [{ward: A, size: 900}, {ward: B, size: 700}, {ward: C, size: 600}]\n"


def weeks(*counts):
    return [(week, "A", *one) for week, one in zip(WEEKS, counts)]


def wards(*counts, week=WEEKS[0]):
    return [(week, ward, *one) for ward, one in zip("ABCD", counts)]


def site(folder, keys, cells, pool_size=1):
    """Each cell is a date, a ward, and the numbers tested and positive."""
    lines, people = ["person,date,ward,street,pool_size,result"], itertools.count(7000)
    for date, ward, tested, positive in cells:
        for i, person in zip(range(tested), people):
            result = "positive" if i < positive else "negative"
            lines.append(f"Zqx{person},{date},{ward},Zqx Road {i % 3},{pool_size},{result}")
    files = {"scenarios/lab.csv": "\n".join(lines), "scenarios/lab.yaml": QUESTIONS + keys}
    built(write(folder, files), formats=("html", "pdf", "docx", "figures"), jobs=1)
    return contents(folder / "site")


def words(name, content):
    """All that a file says, in its downloads and slider frames too, but not its coordinates."""
    if name.endswith(".pdf"):
        reader = pypdf.PdfReader(io.BytesIO(content))
        return " ".join([str(reader.metadata), *(page.extract_text() for page in reader.pages)])
    if name.endswith(".docx"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        parts = (part for part in archive.namelist() if part.endswith(".xml"))
        return " ".join(words(part, archive.read(part)) for part in parts)
    if name.endswith(".png"):
        return " ".join(map(str, re.findall(rb"(?:tEXt|iTXt)[ -~\0]+", content)))
    text = content.decode()
    if name.endswith((".html", ".svg", ".xml")):
        downloads = re.findall(r"data:text/csv[^,]*,([\w+/=]+)", text)
        labels = re.findall(r'\b(?:alt|title|descr|aria-[\w-]+|data-[\w-]+)="([^"]*)"', text)
        shown = re.sub(r"<(script|style).*?</\1>|<[^>]*>", " ", text, flags=re.S)
        tables = (base64.b64decode(one).decode().replace(",", " ") for one in downloads)
        return html.unescape(" ".join([shown, *labels, *tables]))
    return text


def numbers(text):
    return set(re.findall(r"(?<![\w.,])\d+(?![\w%]|[.,]\d)", text.replace(",\n", "\n")))


def published(node):
    """Every (tested, positive) in a results document, stated or as a Beta from a vague prior."""
    if isinstance(node, dict):
        if "tested" in node:
            yield node["tested"], node["positive"]
        if "alpha" in node:
            positive, negative = (int(np.ceil(node[shape])) - 1 for shape in ("alpha", "beta"))
            yield positive + negative, positive
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from published(child)


def can_be_worked_out(secret, known, cells):
    """Whether `secret` is a combination of the sums of cells that `known` amounts to."""
    choices = np.array(list(itertools.product((0, 1), repeat=len(cells))))
    sums = [tuple(one) for one in (choices @ np.array([cell[2:] for cell in cells])).tolist()]
    assert known <= set(sums)
    rows = [choices[sums.index(one)] for one in known]
    rank = np.linalg.matrix_rank
    return rank(np.array([*rows, choices[sums.index(secret)]])) == rank(np.array(rows))


SERIES = weeks((137, 2), (419, 31), (163, 13), (541, 47))
SPREAD = wards((137, 2), (163, 13), (541, 47))
GRID = wards((59, 1), (71, 6), (227, 21)) + wards((78, 1), (92, 7), (314, 26), week=WEEKS[1])
SHORT = weeks((137, 2), (541, 47))
UNSURE = "test_accuracy: {specificity: {correct: 399, of: 401}}\n"
CASES = {
    "steady": ("over_time: steady\npopulation: 5000", SERIES),
    "separate": ("over_time: separate", SERIES),
    "trend": ("over_time: trend", SERIES),
    "hidden total": ("over_time: separate", SHORT),
    "hidden total of a trend": (UNSURE + "over_time: trend", SHORT),
    "compare": ("compare: {by: ward, groups: [B, C]}", SPREAD),
    "clusters": ("clusters: ward\nover_time: steady", GRID),
    "adjusted": (CENSUS + "adjust_for: ward\nover_time: trend", GRID),
    "split": ("split_by: ward\nover_time: separate", GRID),
}


@pytest.mark.parametrize("case", CASES)
def test_no_output_holds_a_person_or_a_withheld_count(tmp_path, case):
    keys, cells = CASES[case]
    files = site(tmp_path, keys, cells)
    assert {name.rpartition(".")[2] for name in files} >= {"html", "json", "pdf", "docx", "png"}
    said = " ".join(words(name, content) for name, content in files.items())
    assert "zqx" not in said.lower() and "street" not in said.lower()
    assert not any(b"Zqx" in content for content in files.values())
    assert {"541", "314", "841"} & numbers(said), "the search does find what is published"
    hidden = {"137", "135", "163", "678"}
    assert not numbers(said) & hidden

    documents = [json.loads(files[name]) for name in files if re.match(r"lab.*\.json", name)]
    assert not can_be_worked_out((137, 2), set(published(documents)), cells)


@pytest.mark.parametrize(
    "keys,arrange,pool_size",
    [
        ("over_time: steady", weeks, 1),
        ("over_time: separate", weeks, 1),
        ("over_time: steady", weeks, 5),
        ("split_by: ward", wards, 1),
        ("compare: {by: ward, groups: [B, D]}", wards, 1),
    ],
)
def test_no_byte_of_the_site_depends_on_a_withheld_count(tmp_path, keys, arrange, pool_size):
    one, other = (
        site(tmp_path / str(i), keys, arrange(first, (200, 15), third, (300, 24)), pool_size)
        for i, (first, third) in enumerate([((40, 2), (90, 8)), ((47, 4), (83, 6))])
    )
    assert "lab.pdf" in one
    assert [name for name in one | other if one.get(name) != other.get(name)] == []
