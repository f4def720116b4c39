"""The two commands that put scenarios into words for the terminal: `check` and `show`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from prevalens.publish import analysis
from prevalens.publish.edition import Edition
from prevalens.publish.fingerprints import presentation
from prevalens.publish.names import file_names
from prevalens.publish.project import Project
from prevalens.publish.staging import Staging
from prevalens.questions.answer import answer
from prevalens.report.compose import compose
from prevalens.report.overview import overview
from prevalens.report.sections.priors import said_back
from prevalens.report.templating import Templates
from prevalens.report.writers import terminal
from prevalens.scenario.model import Scenario


def check(project: Project, only: Path | None = None) -> str:
    """Do all that a build does, drafts included, short of drawing; then say each prior back."""
    sources = dict.fromkeys(file_names([only.stem]).values(), only) if only else project.sources()
    with TemporaryDirectory(prefix="prevalens-") as scratch:
        edition = Edition(project, presentation(project), (), Staging(Path(scratch)), Path(scratch))
        scenarios = edition.load(sources)
        orders = [order for each in scenarios.items() for order in edition.orders(*each)]
        edition.make(orders, kept=0, jobs=None)
    lines = []
    for name, scenario in scenarios.items():
        lines.append(f"{sources[name]}{' (draft)' if scenario.draft else ''}")
        lines += [f"  {prior}" for prior in said_back(scenario, edition.press.templates.say)]
    return "\n".join(lines)


def main_points(scenario: Scenario, project: Project | None) -> str:
    say = Templates(project.folder if project else None).say
    if scenario.split_by:
        return terminal.text(overview(scenario, analysis.document(scenario), {}, say))
    return terminal.text(compose(answer(scenario), say))
