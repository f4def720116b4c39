"""Reading a scenario's editions: `scenarios/editions/NAME/0001/`, and so on.

Inside one, the scenario is called `report`, so that renaming it takes only a folder's new name.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from prevalens.editions.edition import FORMAT, EarlierReport, EditionContents
from prevalens.problems import InputError, Problem
from prevalens.publish.fingerprints import folder_stamp
from prevalens.publish.names import SUPERSEDED
from prevalens.publish.project import EDITION_CONTENTS
from prevalens.publish.staging import digest

KEPT_FORMATS = ("pdf", "docx", "json")
_RESTORE = "Restore the edition from version control or a backup."


class ArchivedFile(NamedTuple):
    file: Path
    hash: str


@dataclass(frozen=True)
class Edition:
    number: int
    folder: Path
    contents: EditionContents


@dataclass(frozen=True)
class PastReport:
    """One report of an edition. `files` are its downloads, by their paths in the site."""

    shown: EarlierReport
    snapshot: Path
    files: dict[str, ArchivedFile]


def inner_name(name: str) -> str:
    """What an edition calls a report: `report/North` for `districts/North`."""
    return "/".join(["report", *name.split("/")[1:]])


def snapshot_path(name: str) -> str:
    return f"snapshots/{inner_name(name)}.json"


def seal(contents: Any) -> str:
    return sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()


def read_editions(folder: Path) -> tuple[Edition, ...]:
    """Oldest first, with every file checked. Raises InputError, naming all that are damaged."""
    return _read_editions(folder, folder_stamp(folder))


def past_reports(editions: Sequence[Edition], name: str) -> list[PastReport]:
    inner, found = inner_name(name), []
    for edition in (each for each in editions if inner in each.contents.reports):
        contents, folder, stem = edition.contents, edition.folder, name.rpartition("/")[2]
        mark = f"{SUPERSEDED}{edition.number}"
        kept = {
            kind: path for kind in KEPT_FORMATS if (path := f"{inner}.{kind}") in contents.files
        }
        downloads = {kind: f"{stem}{mark}.{kind}" for kind in kept}
        files = {
            f"{name}{mark}.{kind}": ArchivedFile(folder / path, contents.files[path])
            for kind, path in kept.items()
        }
        shown = EarlierReport(edition.number, contents.released, contents.reports[inner], downloads)
        found.append(PastReport(shown, folder / snapshot_path(name), files))
    return found


@lru_cache(maxsize=64)
def _read_editions(folder: Path, stamp: str) -> tuple[Edition, ...]:
    found = []
    problems: list[Problem] = []
    for each in sorted(folder.iterdir()) if folder.is_dir() else ():
        try:
            if each.is_dir() and not each.name.startswith("."):
                found.append(_edition(each))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return tuple(sorted(found, key=lambda edition: edition.number))


def _edition(folder: Path) -> Edition:
    if not re.fullmatch(r"[0-9]{4}|[1-9][0-9]{4,}", folder.name):
        message = "An edition's folder is named by its number, such as 0001. Rename or move this."
        raise InputError([Problem(message, str(folder))])
    contents = _contents(folder / EDITION_CONTENTS)
    for path, wanted in contents.files.items():
        file = folder / path
        if not file.is_file():
            raise _damaged(file, "is missing")
        if file.is_symlink() or not file.resolve().is_relative_to(folder.resolve()):
            raise _damaged(file, "leads out of its folder")
        if digest(path, file.read_bytes()) != wanted:
            raise _damaged(file, "has changed since it was released")
    return Edition(int(folder.name), folder, contents)


def _contents(file: Path) -> EditionContents:
    try:
        saved = json.loads(file.read_bytes())
        if saved["format"] > FORMAT:
            message = "This edition was made by a later release of Prevalens. Upgrade to read it."
            raise InputError([Problem(message, str(file))])
        if saved.pop("seal") == seal(saved):
            return EditionContents.model_validate(saved)
    except FileNotFoundError:
        raise _damaged(file, "is missing") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise _damaged(file, "has changed since it was released")


def _damaged(file: Path, how: str) -> InputError:
    return InputError([Problem(f"An edition is damaged: this file {how}. {_RESTORE}", str(file))])
