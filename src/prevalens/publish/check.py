"""`prevalens check`: every mistake in a project, or else its priors in words."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from prevalens.publish.fingerprints import presentation
from prevalens.publish.names import file_names
from prevalens.publish.project import Project
from prevalens.publish.session import BuildSession
from prevalens.publish.staging import Staging
from prevalens.publish.workers import Workers
from prevalens.report.sections.priors import said_back


def check(project: Project, only: Path | None = None) -> str:
    """Do all that a build does, drafts included, short of drawing; then say each prior back."""
    sources = dict.fromkeys(file_names([only.stem]).values(), only) if only else project.sources()
    with TemporaryDirectory(prefix="prevalens-") as scratch:
        staging, memo = Staging(Path(scratch)), Path(scratch, "memo")
        session = BuildSession(project, presentation(project), (), staging, memo)
        session.builder = replace(session.builder, checks_fonts=True)
        scenarios = session.load(sources)
        planned = [report for each in scenarios.items() for report in session.plan(*each)]
        with Workers(BuildSession.__module__) as workers:
            session.make(planned, workers)
    lines = []
    for name, scenario in scenarios.items():
        lines.append(f"{sources[name]}{' (draft)' if scenario.draft else ''}")
        for one in scenario.conditions or [scenario]:
            of = f"{one.title}: " if scenario.conditions else ""
            lines += [f"  {of}{said}" for said in said_back(one, session.builder.templates.say)]
    return "\n".join(lines)
