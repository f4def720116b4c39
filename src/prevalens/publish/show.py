"""`prevalens show`: a scenario's main points, for the terminal."""

from prevalens.publish import analysis
from prevalens.publish.history import ReportHistory, history_alone
from prevalens.publish.project import Project
from prevalens.report.document import Document
from prevalens.report.documents import document_of
from prevalens.report.templating import Templates
from prevalens.report.writers import terminal
from prevalens.scenario.model import Scenario
from prevalens.scenario.settings import load_settings


def main_points(scenario: Scenario, project: Project | None) -> str:
    told = history_alone(scenario, analysis.findings(scenario))
    return terminal.text(document(told, templates_for(project)))


def templates_for(project: Project | None) -> Templates:
    if project is None:
        return Templates()
    return Templates(project.folder, load_settings(project.folder).language)


def document(told: ReportHistory, templates: Templates) -> Document:
    """A report on its own, with no links to others."""
    return told.added_to(document_of(told.found, {}, templates.say), templates.say)
