"""`prevalens init`: one scenario, and the schemas that give an editor completion and help."""

import json
from pathlib import Path

from prevalens.problems import naming
from prevalens.publish import console
from prevalens.publish.project import Project, WrongCall
from prevalens.questions.catalogue import OPTIONS, load
from prevalens.scenario.schema import json_schema, settings_schema
from prevalens.shipped import EXAMPLES

_SCHEMA_LINE = b"# yaml-language-server: $schema="
_SCENARIO_SCHEMA, _SETTINGS_SCHEMA = "scenario.schema.json", "settings.schema.json"
_STARTERS = Path(__file__).with_name("starters")


def init(project: Project, example: str | None) -> None:
    """Write whichever of the starting files are not there already."""
    first, *tables = _example(example) if example else [_STARTERS / "survey.yaml"]
    settings = _STARTERS / "prevalens.yaml"
    files = {
        project.scenarios / first.name: _wired(first, f"../{_SCENARIO_SCHEMA}"),
        **{project.scenarios / t.relative_to(first.parent): t.read_bytes() for t in tables},
        project.folder / settings.name: _wired(settings, _SETTINGS_SCHEMA),
        project.folder / _SCENARIO_SCHEMA: json.dumps(json_schema(OPTIONS), indent=2).encode()
        + b"\n",
        project.folder / _SETTINGS_SCHEMA: json.dumps(settings_schema(), indent=2).encode() + b"\n",
    }
    if project.scenario_files() and not example:
        del files[project.scenarios / first.name]  # made-up numbers must not join real reports
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with naming(path), path.open("xb") as file:
                file.write(content)
        except FileExistsError:
            console.note(f"Kept  {path}, which already exists")
        else:
            console.note(f"Wrote {path}")


def _example(name: str) -> list[Path]:
    """The example's scenario file, then the data files that it reads."""
    examples = {path.stem: path.resolve() for path in sorted(EXAMPLES.glob("*.yaml"))}
    if name not in examples:
        fix = f"Choose from: {', '.join(examples)}."
        raise WrongCall(f'--example: "{name}" is not an example. {fix}')
    return [examples[name], *(table.resolve() for table in load(examples[name]).origin.tables)]


def _wired(source: Path, schema: str) -> bytes:
    lines = source.read_bytes().splitlines(keepends=True)
    rest = (line for line in lines if not line.startswith(_SCHEMA_LINE))
    return b"".join([_SCHEMA_LINE, schema.encode(), b"\n", *rest])
