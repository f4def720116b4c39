"""A build: keep what is unchanged, stage the rest, then publish.

Nothing here loads NumPy, pydantic or Jinja until a report has to be made.
"""

import json
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prevalens.formats import FORMATS
from prevalens.publish.cache import Record, Source, workspace
from prevalens.publish.fingerprints import Inputs, fingerprint, folder_stamp, presentation
from prevalens.publish.names import INDEX
from prevalens.publish.project import Project, WrongCall, refuse_inside
from prevalens.publish.site import MANIFEST, Site
from prevalens.publish.staging import Staging, staging_in
from prevalens.publish.threads import one_thread
from prevalens.scenario.spelling import counted

if TYPE_CHECKING:
    from prevalens.publish.workers import Workers

_SESSION = "prevalens.publish.session"
_MANY_SCENARIOS = 10


@dataclass(frozen=True)
class Options:
    formats: tuple[str, ...] = ("html", "pdf", "docx")
    jobs: int | None = None
    force: bool = False
    drafts: bool = False
    pages_only: bool = False
    """Pages link to the other formats, but those are left for the preview to make on request."""
    open_pages: frozenset[str] = frozenset()
    """The same goes for the pages under a bulletin, apart from these."""
    releasing: bool = False
    """Every report is staged afresh, with what an edition keeps of it."""


@dataclass(frozen=True)
class Outcome:
    built: Sequence[str]
    removed: int
    record: Record

    def __str__(self) -> str:
        unchanged = len(self.record.reports) - 1 - len(self.built)  # the index is not a report
        drafts = sum(not source.reports for source in self.record.sources.values())
        others = {
            f"{unchanged:,} unchanged": unchanged,
            f"{counted(drafts, 'draft')} left out": drafts,
            f"{counted(self.removed, 'old file')} removed": self.removed,
        }
        said = [text for text, number in others.items() if number]
        return ", ".join([f"{counted(len(self.built), 'report')} built", *said]) + "."


def parse_formats(given: str | Sequence[str]) -> tuple[str, ...]:
    """The formats in their usual order. `figures` alone is an addition to the usual three."""
    words = given.split(",") if isinstance(given, str) else given
    chosen = {word.strip().lower() for word in words} - {""}
    if not chosen or chosen - {*FORMATS, "json"}:  # the results documents are always written
        got = f'"{",".join(words)}" is not a list of formats'
        raise WrongCall(f"--formats: {got}. Choose from: {','.join(FORMATS)}.")
    if chosen == {"figures"}:
        return tuple(FORMATS)
    return tuple(name for name in FORMATS if name in chosen)


def memo_folder(cache: Path, out: Path) -> Path:
    """Each site that a project is built into has its own, with its record beside it."""
    return cache / fingerprint(str(out.resolve()))[:16]


def build(project: Project, out: Path, options: Options, cache: Path | None = None) -> Outcome:
    """Bring the site at `out` up to date. If any input has a mistake, nothing changes."""
    with building(project, out, options, cache) as update:
        return update.publish()


@contextmanager
def building(
    project: Project, out: Path, options: Options, cache: Path | None = None
) -> Iterator["SiteUpdate"]:
    """All that has changed, staged and ready to publish, while other builds are kept waiting."""
    project.check_output(out, options.drafts)
    project.sources(may_be_empty=(out / MANIFEST).is_file())  # before writing in a wrong folder
    with one_thread(), workspace(cache or project.cache) as work, staging_in(work) as staging:
        update = SiteUpdate(project, out, options, memo_folder(work, out), staging)
        if not update.keep_unchanged():
            update.remake()
        yield update


class SiteUpdate:
    """The `new` record of a site, filled from the `old` one wherever that is still true."""

    def __init__(
        self, project: Project, out: Path, options: Options, memo: Path, staging: Staging
    ) -> None:
        self.project, self.options, self.inputs = project, options, Inputs()
        self.memo, self.saved, self.staging = memo, memo.with_suffix(".json"), staging
        self.built: list[str] = []
        self.sources = project.sources(may_be_empty=True)
        self.editions = {name: folder_stamp(project.editions / name) for name in self.sources}
        look = presentation(project, options.formats, options.drafts, options.pages_only)
        self.old = Record.read(self.saved, look)
        if options.force or options.releasing or not self.inputs.unchanged(self.old.logo):
            self.old = Record(look)
        self.new = Record(look, self.old.logo)
        self.site = Site(out, project.recovered, self.old.stamps)

    def keep_unchanged(self) -> bool:
        """Keep each scenario whose inputs and outputs are as they were. Is that everything?"""
        for name, path in self.sources.items():
            source = self.old.sources.get(name)
            if (
                source
                and source.editions == self.editions[name]
                and str(path.absolute()) in source.inputs
                and self.inputs.unchanged(source.inputs)
            ):
                reports = {each: self.old.reports[each] for each in source.reports}
                if all(self.site.holds(report.files) for report in reports.values()):
                    self.new.sources[name] = source
                    self.new.reports |= reports
        all_kept = self.sources.keys() == self.new.sources.keys() == self.old.sources.keys()
        return all_kept and self._keep(INDEX, self._cards_key())

    def remake(self) -> None:
        """Stage whatever is still lacking."""
        from prevalens.publish.workers import Workers

        changed = {
            name: path for name, path in self.sources.items() if name not in self.new.sources
        }
        with Workers(_SESSION, self.options.jobs) as workers:
            if _SESSION not in sys.modules and _looks_long(changed.values()):
                workers.start_others(1)  # it loads its libraries while this process does
            self._remake(changed, workers)

    def _remake(self, changed: Mapping[str, Path], workers: "Workers") -> None:
        from prevalens.publish.session import BuildSession

        new, options, site, staging = self.new, self.options, self.site.folder, self.staging
        session = BuildSession(
            self.project,
            new.presentation,
            options.formats,
            staging,
            self.memo,
            options.pages_only,
            options.releasing,
        )
        session.builder = replace(session.builder, open_pages=options.open_pages)
        logo = session.builder.settings.logo
        new.logo = self.inputs.record([logo] if logo else [])
        planned = []
        for name, scenario in session.load(changed).items():
            files = [changed[name], *scenario.origin.tables]
            for file in files:
                refuse_inside(site, file)
            own = session.plan(name, scenario) if options.drafts or not scenario.draft else []
            names, notes = [each.name for each in own], list(scenario.origin.notes)
            new.sources[name] = Source(self.inputs.record(files), names, notes, self.editions[name])
            old = self.old.sources.get(name)
            may_keep = old is not None and old.editions == self.editions[name]
            planned += [each for each in own if not (may_keep and self._keep(each.name, each.key))]
        made = session.make(planned, workers, len(new.reports))
        new.reports |= made
        for path, (file, hash) in session.superseded_files(made).items():
            if not self.site.holds({path: hash}):
                staging.add({path: file.read_bytes()})
        if not self._keep(INDEX, key := self._cards_key()):
            new.reports[INDEX] = session.builder.index(key, self._cards())
        session.builder.memo.forget_all_but(report.key for report in new.reports.values())
        self.built = list(made)

    def publish(self) -> Outcome:
        removed = self.site.publish(self.new.files(), self.staging)
        self.new.stamps = self.site.stamps
        if self.new != self.old:
            self.new.write(self.saved)
        return Outcome(self.built, removed, self.new)

    def _keep(self, name: str, key: str) -> bool:
        report = self.old.reports.get(name)
        if report and report.key == key and self.site.holds(report.files):
            self.new.reports[name] = report
        return name in self.new.reports

    def _cards(self) -> list[tuple[str, Any]]:
        reports = self.new.reports
        return [(name, reports[name].card) for name in self.sources if name in reports]

    def _cards_key(self) -> str:
        return fingerprint(json.dumps(self._cards()))  # a cached card has lists for tuples


def _looks_long(sources: Collection[Path]) -> bool:
    """A guess made before any is parsed: there are many, or one makes a report for each area."""
    if len(sources) >= _MANY_SCENARIOS:
        return True
    for path in sources:
        with suppress(OSError), path.open("rb") as file:
            if b"split_by" in file.read(100_000):
                return True
    return False
