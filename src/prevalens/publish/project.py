"""A project folder: where its sources are, and where its site may go."""

from dataclasses import dataclass
from pathlib import Path

from prevalens.problems import InputError, Problem
from prevalens.publish.names import file_names

EDITION_CONTENTS = "edition.json"


class WrongCall(InputError):
    """The mistake is in the options given, not in a file."""

    def __init__(self, message: str) -> None:
        super().__init__([Problem(message)])


@dataclass(frozen=True)
class Project:
    folder: Path

    @classmethod
    def holding(cls, scenario: Path) -> "Project | None":
        """The project that a scenario file belongs to, if any."""
        folder = scenario.absolute().parent
        return cls(folder.parent) if folder.name == "scenarios" else None

    @property
    def scenarios(self) -> Path:
        return self.folder / "scenarios"

    @property
    def editions(self) -> Path:
        return self.scenarios / "editions"

    @property
    def templates(self) -> Path:
        return self.folder / "templates"

    @property
    def site(self) -> Path:
        return self.folder / "site"

    @property
    def recovered(self) -> Path:
        return self.folder / "recovered"

    @property
    def cache(self) -> Path:
        return self.folder / ".prevalens-cache"

    def scenario_files(self) -> list[Path]:
        """Every scenario, leaving out the hidden companions that editors and macOS write."""
        if not self.scenarios.is_dir():
            return []
        # Not glob, which finds nothing in a folder that it may not read: every report would go.
        found = (
            path
            for path in self.scenarios.iterdir()
            if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~$"))
        )
        return sorted(found, key=lambda path: path.name)

    def strays(self) -> dict[Path, str]:
        """A note on each file that looks like a scenario or the settings, but is not read."""
        renamed = [*self.scenarios.glob("*.y*ml.txt"), *self.folder.glob("prevalens.yaml.txt")]
        fixes = {path: path.stem for path in renamed}
        fixes |= dict.fromkeys(self.folder.glob("prevalens.yml"), "prevalens.yaml")
        notes = {path: f"{path} is not read. Rename it {fixes[path]}." for path in sorted(fixes)}
        nested = sorted(p for p in self.scenarios.glob("*/*.y*ml") if p.parent.name[0] not in "._")
        notes |= {p: f"{p} is not read, being in a folder of its own." for p in nested[:1]}
        shelves = sorted(each for each in self.editions.glob("[!.]*") if each.is_dir())
        names = set(self.names().values()) if shelves else set()
        orphan = "{} holds the editions of no scenario. If you renamed one, rename this to match."
        return notes | {each: orphan.format(each) for each in shelves if each.name not in names}

    def names(self) -> dict[str, str]:
        """The name of each scenario's report, by its file's stem."""
        return file_names(path.stem for path in self.scenario_files())

    def presentation_files(self) -> list[Path]:
        """The settings and template overrides, which bear on every report."""
        return [*sorted(self.folder.glob("prevalens.y*ml")), *files_in(self.templates)]

    def sources(self, may_be_empty: bool = False) -> dict[str, Path]:
        """Each scenario file, by the name that its report has in the site."""
        by_stem: dict[str, Path] = {}
        problems = []
        for path in self.scenario_files():
            if (twin := by_stem.setdefault(path.stem, path)) != path:
                message = f"Its report would have the same name as {twin.name}'s. Rename one."
                problems.append(Problem(message, str(path)))
        if problems:
            raise InputError(problems)
        if not by_stem and not (may_be_empty and self.scenarios.is_dir()):
            raise InputError([self.no_scenarios()])
        return {name: by_stem[stem] for stem, name in file_names(by_stem).items()}

    def check_output(self, site: Path, drafts: bool) -> None:
        """Refuse an output folder that would publish, or overwrite, what is not meant for it."""
        target = site.resolve()
        if drafts and target.is_relative_to(self.site.resolve()):
            raise WrongCall(
                "--drafts needs an --out folder other than site, so that a draft is never "
                'published by accident. Try "--drafts --out preview".'
            )
        for own in (self.scenarios, self.templates, self.recovered, self.cache):
            refuse_inside(site, own)
            if target.is_relative_to(own.resolve()):
                message = f"The site cannot go inside {own}. Choose another --out folder."
                raise InputError([Problem(message, str(site))])
        if target.exists() and not target.is_dir():
            message = "This is a file, and the site needs a folder. Move it, or use --out."
            raise InputError([Problem(message, str(site))])

    def no_scenarios(self) -> Problem:
        if self.folder.is_file():
            message = 'This is a file. Give the project folder, or read it with "prevalens show".'
            return Problem(message, str(self.folder))
        if self.folder.resolve().name == "scenarios":
            message = "This is the scenarios folder. Give the project folder, the one above it."
            return Problem(message, str(self.folder.resolve()))
        if not self.folder.exists():
            message = 'There is no such folder. Check its name, or make it with "prevalens init".'
            return Problem(message, str(self.folder))
        loose = sorted(p.name for p in self.folder.glob("*.y*ml") if p.stem != "prevalens")
        fix = f"Move {loose[0]} into this folder" if loose else "Add one"
        message = f'There are no scenario files (*.yaml) here. {fix}, or run "prevalens init".'
        return Problem(message, str(self.scenarios))


def refuse_inside(site: Path, source: Path) -> None:
    if source.resolve().is_relative_to(site.resolve()):
        message = (
            f"The output folder holds {source}, so your source files would be published with the "
            "reports. Give the site a folder of its own."
        )
        raise InputError([Problem(message, str(site))])


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.rglob(pattern) if path.is_file())
