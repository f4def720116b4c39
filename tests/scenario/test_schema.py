import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from prevalens.questions.catalogue import OPTIONS
from prevalens.scenario.schema import json_schema, settings_schema

DOCS = Path(__file__).parents[2] / "docs"
PAGES = "".join((DOCS / name).read_text("utf-8") for name in ("scenarios.md", "tables.md"))


def properties(schema):
    """Every key that the schema describes, at any depth."""
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for part in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(part, dict | list):
            yield from properties(part)


def accepts(text):
    """As an editor reads YAML: dates stay text."""
    tree = yaml.safe_load(re.sub(r"\d{4}-\d\d-\d\d", r"'\g<0>'", text))
    return Draft7Validator(json_schema(OPTIONS)).is_valid(tree)


@pytest.mark.parametrize(
    "schema", [json_schema(OPTIONS), settings_schema()], ids=["scenario", "settings"]
)
def test_every_key_has_hover_help_and_is_in_the_manual(schema):
    Draft7Validator.check_schema(schema)
    for key, described in properties(schema):
        target = schema["$defs"][described["$ref"].split("/")[-1]] if "$ref" in described else {}
        assert (target | described).get("description"), key
        assert f"`{key}`" in PAGES, key


def test_the_manual_lists_no_key_that_is_gone():
    known = {
        key for schema in (json_schema(OPTIONS), settings_schema()) for key, _ in properties(schema)
    }
    for table in re.findall(r"^\| Key \|.*?\n\n", PAGES, re.MULTILINE | re.DOTALL):
        for cell in re.findall(r"^\| ([^|]+)", table, re.MULTILINE):
            assert set(re.findall(r"`(\w+)`", cell)) <= known


@pytest.mark.parametrize(
    "text",
    [
        *re.findall(r"```yaml\n(.*?)```", PAGES, re.DOTALL),
        "prior: jeffreys\nthresholds: 5 per 1000",
        "prior: [{between: [10%, 0.3], weight: 90%}, {name: uniform, weight: 0.1}]",
        "rounds: lab.csv\npopulation: 400\nclusters: village",
        "rounds: x.csv\ntest_accuracy: {sensitivity: {correct: 1, of: 2}, specificity: 99%}",
    ],
)
def test_what_people_type_is_accepted(text):
    assert accepts(text)


@pytest.mark.parametrize(
    "text",
    [
        "title: Nothing else",
        "prior: uniform\ntreshold: 5%",
        "prior: {estimate: 20, worth_tests: 50}",
        "rounds: [{tested: 10}]",
        "rounds: {file: x.csv, sheat: A}",
    ],
)
def test_mistakes_are_underlined(text):
    assert not accepts(text)
