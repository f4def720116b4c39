"""`prevalens show`: a scenario's main points, for the terminal."""

from prevalens.findings import Findings
from prevalens.publish import analysis
from prevalens.publish.project import Project
from prevalens.report.compose import compose
from prevalens.report.overview import overview
from prevalens.report.templating import Templates
from prevalens.report.writers import terminal
from prevalens.scenario.model import Scenario
from prevalens.scenario.settings import load_settings


def main_points(scenario: Scenario, project: Project | None) -> str:
    say = Templates().say
    if project:
        say = Templates(project.folder, load_settings(project.folder).language).say
    found = analysis.findings(scenario)
    document = compose(found, say) if isinstance(found, Findings) else overview(found, {}, say)
    return terminal.text(document)
