"""A type's name means one thing across the source."""

import ast
import re
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"


def type_names(code):
    """Its top-level classes, and aliases: names in CamelCase that are assigned to."""
    for node in ast.parse(code).body:
        match node:
            case ast.ClassDef(name=name):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if re.fullmatch(r"_?[A-Z]\w*[a-z]\w*", name):
                    yield name


def test_classes_and_aliases_are_types_but_constants_are_not():
    code = "class Row: ...\nRows = list[Row]\nMOST_ROWS = 5\nT = TypeVar('T')\nrows = []"
    assert list(type_names(code)) == ["Row", "Rows"]


def test_no_two_types_share_a_name():
    modules = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for name in type_names(path.read_text(encoding="utf-8")):
            modules[name].append(path.relative_to(SOURCE).as_posix())
    assert modules["Scenario"] == ["prevalens/scenario/model.py"]
    assert {name: found for name, found in modules.items() if len(found) > 1} == {}
