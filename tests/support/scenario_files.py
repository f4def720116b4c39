"""Writing small scenarios and tables for tests, and reading back what was loaded."""

import openpyxl
import pytest

from prevalens.problems import InputError
from prevalens.questions.catalogue import load


def write(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def from_yaml(folder, text):
    return load(write(folder, "s.yaml", text))


def from_table(folder, content, options=None, name="t.csv", **keys):
    rounds = {"file": str(write(folder, name, content)), **(options or {})}
    return load({"rounds": rounds, "over_time": "separate", **keys})


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def counts(scenario):
    return [(row.tested, row.positive) for row in scenario.data.rows]


def dates(scenario):
    return [str(each.date) for each in scenario.data.rounds]


def problems(loader, *arguments, **keys):
    with pytest.raises(InputError) as caught:
        loader(*arguments, **keys)
    return caught.value.problems


def refusal(loader, *arguments, **keys):
    """The one problem found, as the user reads it."""
    (only,) = problems(loader, *arguments, **keys)
    return str(only)
