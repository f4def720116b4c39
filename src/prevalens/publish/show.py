"""`prevalens show`: a scenario's main points, for the terminal."""

from prevalens.publish import analysis
from prevalens.publish.project import Project
from prevalens.questions.answer import answer
from prevalens.report.compose import compose
from prevalens.report.overview import overview
from prevalens.report.templating import Templates
from prevalens.report.writers import terminal
from prevalens.scenario.model import Scenario


def main_points(scenario: Scenario, project: Project | None) -> str:
    say = Templates(project.folder if project else None).say
    if scenario.split_by:
        return terminal.text(overview(scenario, analysis.document(scenario), {}, say))
    return terminal.text(compose(answer(scenario), say))
