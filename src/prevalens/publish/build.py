"""A build: keep what is unchanged, stage the rest, then publish.

Nothing here loads NumPy, pydantic or Jinja until a report has to be made.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from prevalens.publish.cache import Record, Source, workspace
from prevalens.publish.console import count
from prevalens.publish.fingerprints import Inputs, fingerprint, presentation
from prevalens.publish.names import INDEX
from prevalens.publish.project import Project, WrongCall, refuse_inside
from prevalens.publish.site import MANIFEST, Site
from prevalens.publish.staging import Staging, staging_in
from prevalens.publish.workers import one_thread

FORMATS = ("html", "pdf", "docx", "figures")


@dataclass(frozen=True)
class Options:
    formats: tuple[str, ...] = ("html", "pdf", "docx")
    jobs: int | None = None
    force: bool = False
    drafts: bool = False
    pages_only: bool = False
    """Pages link to the other formats, but those are left for the preview to make on request."""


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
            f"{count(drafts, 'draft')} left out": drafts,
            f"{count(self.removed, 'old file')} removed": self.removed,
        }
        said = [text for text, number in others.items() if number]
        return ", ".join([f"{count(len(self.built), 'report')} built", *said]) + "."


def parse_formats(given: str | Sequence[str]) -> tuple[str, ...]:
    """The formats in their usual order. `figures` alone is an addition to the usual three."""
    words = given.split(",") if isinstance(given, str) else given
    chosen = {word.strip().lower() for word in words} - {""}
    if not chosen or chosen - {*FORMATS, "json"}:  # the results documents are always written
        raise WrongCall(f"--formats: got {given!r}; choose from {','.join(FORMATS)}")
    if chosen == {"figures"}:
        return FORMATS
    return tuple(name for name in FORMATS if name in chosen)


def build(project: Project, out: Path, options: Options, cache: Path | None = None) -> Outcome:
    """Bring the site at `out` up to date. If any input has a mistake, nothing changes."""
    project.check_output(out, options.drafts)
    project.sources(may_be_empty=(out / MANIFEST).is_file())  # before writing in a wrong folder
    with one_thread(), workspace(cache or project.cache) as work, staging_in(work) as staging:
        sources = project.sources(may_be_empty=True)  # as they are after any wait for the lock
        saved = work / f"{fingerprint(str(out.resolve()))[:16]}.json"
        look = presentation(project, options.formats, options.drafts, options.pages_only)
        inputs = Inputs()
        old = Record.read(saved, look)
        if options.force or not inputs.unchanged(old.logo):
            old = Record(look)
        site = Site(out, project.recovered, old.stamps)

        new = _unchanged(old, sources, inputs, site)
        built: list[str] = []
        if INDEX not in new.reports:
            built = _remake(project, sources, options, old, new, inputs, site, staging)

        removed = site.publish(new.files(), staging)
        new.stamps = site.stamps
        if new != old:
            new.write(saved)
    return Outcome(built, removed, new)


def _unchanged(old: Record, sources: Mapping[str, Path], inputs: Inputs, site: Site) -> Record:
    """The scenarios whose inputs and outputs are all as they were, and the index if all are."""
    new = Record(old.presentation, old.logo)
    for name, path in sources.items():
        source = old.sources.get(name)
        if source and str(path.absolute()) in source.inputs and inputs.unchanged(source.inputs):
            reports = {each: old.reports[each] for each in source.reports}
            if all(site.holds(report.files) for report in reports.values()):
                new.sources[name] = source
                new.reports |= reports
    index = old.reports.get(INDEX)
    if index and sources.keys() == new.sources.keys() == old.sources.keys():
        new.reports |= {INDEX: index} if site.holds(index.files) else {}
    return new


def _remake(
    project: Project,
    sources: Mapping[str, Path],
    options: Options,
    old: Record,
    new: Record,
    inputs: Inputs,
    site: Site,
    staging: Staging,
) -> list[str]:
    """Stage what `new` still lacks, and return the names of the reports that had to be made."""
    from prevalens.publish.edition import Edition

    def keep(name: str, key: str) -> bool:
        report = old.reports.get(name)
        if report and report.key == key and site.holds(report.files):
            new.reports[name] = report
        return name in new.reports

    edition = Edition(
        project, new.presentation, options.formats, staging, site.folder, options.pages_only
    )
    logo = edition.press.settings.logo
    new.logo = inputs.record([logo] if logo else [])
    changed = {name: path for name, path in sources.items() if name not in new.sources}
    orders = []
    for name, scenario in edition.load(changed).items():
        files = [changed[name], *scenario.origin.tables]
        for file in files:
            refuse_inside(site.folder, file)
        own = edition.orders(name, scenario) if options.drafts or not scenario.draft else []
        new.sources[name] = Source(inputs.record(files), [order.name for order in own])
        orders += [order for order in own if not keep(order.name, order.key)]
    made = edition.make(orders, len(new.reports), options.jobs)
    new.reports |= made

    # Through JSON, so that a new card and a cached one are alike down to their types.
    cards = json.dumps([(name, new.reports[name].card) for name in sources if name in new.reports])
    if not keep(INDEX, fingerprint(cards)):
        new.reports[INDEX] = edition.press.index(fingerprint(cards), json.loads(cards))
    return list(made)
