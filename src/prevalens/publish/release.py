"""`prevalens release`: a build whose reports are then kept as editions."""

import datetime
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from prevalens.editions.edition import FORMAT, EditionContents, EditionEntry
from prevalens.findings import encode
from prevalens.problems import InputError, Problem, naming
from prevalens.publish.build import Options, Outcome, building
from prevalens.publish.editions import KEPT_FORMATS, inner_name, read_editions, seal, snapshot_path
from prevalens.publish.project import EDITION_CONTENTS, Project
from prevalens.publish.site import patiently
from prevalens.publish.staging import Staging, digest

_UNFINISHED = ".unfinished-"


def release(
    project: Project, out: Path, options: Options, today: datetime.date
) -> tuple[Outcome, list[str]]:
    """Build, and keep an edition of each scenario that has changed. Says what became of each."""
    said, new = [], {}
    with building(project, out, replace(options, releasing=True)) as update:
        released = {name: each.reports for name, each in update.new.sources.items() if each.reports}
        if not released:
            fix = 'Remove "draft: true" once it is final.'
            drafts = (str(path) for path in update.sources.values())
            problems = [Problem(f"A draft cannot be released. {fix}", path) for path in drafts]
            raise InputError(problems or [project.no_scenarios()])
        for name, path in update.sources.items():
            if name not in released:
                said.append(f"{path} is a draft, and was not released.")
                continue
            editions = read_editions(project.editions / name)
            last = editions[-1] if editions else None
            fingerprint = _entry(name, update.staging).fingerprint
            if last and last.contents.reports[inner_name(name)].fingerprint == fingerprint:
                said.append(f"{path} has not changed since edition {last.number}.")
            else:
                number = last.number + 1 if last else 1
                folder = project.editions / name / f"{number:04}"
                new[folder] = _files(released[name], update.staging, today)
                said.append(f"{path} is released as edition {number}, in {folder}")
        outcome = update.publish()
        _keep(new)
    return outcome, said


def _entry(name: str, staging: Staging) -> EditionEntry:
    return EditionEntry.model_validate_json(staging.file(f"{name}.entry").read_bytes())


def _files(names: list[str], staging: Staging, today: datetime.date) -> Iterator[tuple[str, bytes]]:
    """An edition's files, one at a time, and last its list of contents."""
    staged = {f"{n}.{kind}": f"{inner_name(n)}.{kind}" for n in names for kind in KEPT_FORMATS}
    staged |= {f"{name}.snapshot": snapshot_path(name) for name in names}
    hashes = {}
    for path in staging.among(staged):
        content = staging.file(path).read_bytes()
        hashes[staged[path]] = digest(staged[path], content)
        yield staged[path], content
    reports = {inner_name(name): _entry(name, staging) for name in names}
    contents = EditionContents(format=FORMAT, released=today, reports=reports, files=hashes)
    saved = json.loads(contents.model_dump_json())
    yield EDITION_CONTENTS, encode(saved | {"seal": seal(saved)})


def _keep(editions: Mapping[Path, Iterator[tuple[str, bytes]]]) -> None:
    """Write them all under hidden names, and only then give each its own, which is one step."""
    with ExitStack() as tidy:
        written = {}
        for folder, files in editions.items():
            for abandoned in folder.parent.glob(f"{_UNFINISHED}*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            written[folder] = folder.with_name(_UNFINISHED + os.urandom(3).hex())
            tidy.callback(_discard, written[folder])
            for path, content in files:
                _write(written[folder] / path, content)
        with ExitStack() as undo:
            for folder, hidden in written.items():
                _rename(hidden, folder)
                undo.callback(_rename, folder, hidden)
            undo.pop_all()


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with naming(file), file.open("xb") as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())  # it cannot be made again, so it must outlast a power cut


def _rename(folder: Path, name: Path) -> None:
    """No system renames a folder over one that holds files, so no edition can be overwritten."""
    patiently(lambda: folder.rename(name))


def _discard(hidden: Path) -> None:
    shutil.rmtree(hidden, ignore_errors=True)
    with suppress(OSError):  # unless they hold editions
        hidden.parent.rmdir()
        hidden.parent.parent.rmdir()
