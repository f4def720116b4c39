"""Scenarios with independent answers. README.md says where they came from.

Each folder's expected.json maps a path in the results document to an exact value (null for
absent) or to [value, absolute tolerance]; or it lists the texts that a refusal must hold.
`either` lists sets of answers of which one must hold, and `says` and `never` patterns that the
main points must and must not match.
"""

import json
import re
from pathlib import Path

import pytest

from prevalens import InputError, analyse

CASES = [
    pytest.param(file.with_name(f"{name}.yaml"), answers, id=f"{file.parent.name}/{name}")
    for file in sorted(Path(__file__).parent.glob("*/expected.json"))
    for name, answers in json.loads(file.read_text(encoding="utf-8")).items()
]


def look_up(node, path):
    """A number indexes a list, a word picks the item of that name, and # is the length."""
    for step in path.split("/"):
        if step == "#":
            node = len(node)
        elif isinstance(node, dict):
            node = node.get(step)
        elif step.lstrip("-").isdigit():
            node = node[int(step)]
        else:
            [node] = [item for item in node if item["name"] == step]
    return node


def compared(results, answers):
    return {path: look_up(results, path) for path in answers}, {
        path: pytest.approx(wanted[0], abs=wanted[1], rel=0) if isinstance(wanted, list) else wanted
        for path, wanted in answers.items()
    }


@pytest.mark.parametrize("scenario,answers", CASES)
def test_case(scenario, answers):
    if "error" in answers:
        with pytest.raises(InputError) as refusal:
            analyse(scenario)
        message = str(refusal.value).replace(str(scenario.with_suffix("")), "").lower()
        assert [text for text in answers["error"] if text.lower() not in message] == []
        return
    results = analyse(scenario)
    points = " ".join(str(results).split()) if answers.keys() & {"says", "never"} else ""
    assert [text for text in answers.get("never", ()) if re.search(text, points)] == []
    assert [text for text in answers.get("says", ()) if not re.search(text, points)] == []
    options = [compared(results, option) for option in answers.get("either", [{}])]
    assert any(found == wanted for found, wanted in options), options
    found, wanted = compared(
        results, {k: v for k, v in answers.items() if k not in ("says", "never", "either")}
    )
    assert found == wanted
