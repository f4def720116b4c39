"""Setting a report against its editions, and adding what has changed to its results and pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from prevalens.collection.areas import Collection
from prevalens.collection.bulletin import Bulletin, Reported
from prevalens.editions.changes import SinceLast, since_last
from prevalens.editions.snapshot import Snapshot, snapshot
from prevalens.findings import Json, present
from prevalens.publish.editions import PastReport, past_reports, read_editions
from prevalens.publish.project import Project
from prevalens.scenario.model import Scenario

if TYPE_CHECKING:
    from prevalens.report.document import Document
    from prevalens.report.wording import Wording


@dataclass(frozen=True)
class ReportHistory:
    """`superseded` ends with the edition that `since` is measured from."""

    found: Reported
    superseded: Sequence[PastReport] = ()
    since: SinceLast | None = None

    def json(self) -> Json:
        """The results document."""
        document = self.found.json()
        if self.since is None:
            return document
        if isinstance(self.found, Bulletin):
            for condition, own in zip(self.found.conditions, document["conditions"]):
                own |= present(since_last=self._of_condition(condition))
        return document | {"since_last": self.since.json()}

    def _of_condition(self, condition: Collection) -> Json | None:
        """As it would be alone: against the latest edition in which that condition differs."""
        now = snapshot(condition)
        for past in reversed(self.superseded):
            was = _stored(past).parts.get(condition.scenario.title)
            if was and was.fingerprint != now.fingerprint:
                return since_last(past.shown.number, was, now).json()
        return None

    def added_to(self, document: "Document", wording: "Wording") -> "Document":
        if self.since is None:
            return document
        from prevalens.report.editions import with_history  # results alone need no report layer

        earlier = [each.shown for each in self.superseded]
        return with_history(document, self.found, self.since, earlier, wording)


def history(found: Reported, past: Sequence[PastReport]) -> ReportHistory:
    """Against the latest edition that differs. Any after that one are this very report."""
    superseded = list(past)
    if superseded:
        now = snapshot(found)
        while superseded and superseded[-1].shown.entry.fingerprint == now.fingerprint:
            superseded.pop()
    if not superseded:
        return ReportHistory(found)
    last = superseded[-1]
    return ReportHistory(found, superseded, since_last(last.shown.number, _stored(last), now))


def history_alone(scenario: Scenario, found: Reported) -> ReportHistory:
    """For a report outside any site, where there are no earlier files to link to."""
    file = Path(scenario.origin.file or "")
    project = Project.holding(file) if scenario.origin.file else None
    if project is None or not project.editions.is_dir():
        return ReportHistory(found)
    name = project.names().get(file.stem, file.stem)
    past = past_reports(read_editions(project.editions / name), name)
    return history(found, [replace(one, shown=replace(one.shown, downloads={})) for one in past])


def _stored(past: PastReport) -> Snapshot:
    return Snapshot.model_validate_json(past.snapshot.read_bytes())
