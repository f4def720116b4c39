"""The `prevalens` command: it parses arguments, calls the library and prints.

Each command imports what it needs, so that `--help` and an unchanged build stay instant.
"""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from prevalens import __version__
from prevalens.formats import FORMATS
from prevalens.problems import InputError
from prevalens.publish import console
from prevalens.publish.build import Options, build, parse_formats
from prevalens.publish.project import Project, WrongCall
from prevalens.publish.threads import one_thread

INTERRUPTED = 130


def main() -> NoReturn:
    # Searching freshly imported libraries for cycles, on the way in and again on the way out,
    # is a fifth of a small build. Long runs collect between reports instead.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every package's list
    console.redirect_as_utf8()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Carry out one command, and return its exit status."""
    parser = _parser()
    if not arguments:
        console.note(parser.format_help())
        return 2
    call = parser.parse_args(arguments)
    try:
        with one_thread():
            call.command(call)
    except (InputError, OSError) as error:
        for line in console.explain(error):
            console.note(f"Error: {line}")
        return 2 if isinstance(error, WrongCall) else 1
    except KeyboardInterrupt:
        console.note("Stopped.")
        return INTERRUPTED
    return 0


def _project(call: argparse.Namespace) -> Project:
    project = Project(call.folder)
    for stray in project.strays().values():
        console.note(f"Note: {stray}")
    return project


def _init(call: argparse.Namespace) -> None:
    from prevalens.publish.init import init

    init(Project(call.folder), call.example)
    where = "" if call.folder == Path() else f' "{call.folder}"'
    console.note(f"Next, run: prevalens build{where}")


def _build(call: argparse.Namespace) -> None:
    project = _project(call)
    site = call.out or project.site
    options = Options(parse_formats(call.formats), call.jobs, call.force, call.drafts)
    console.note(f"{build(project, site, options)} Open {site / 'index.html'}")


def _release(call: argparse.Namespace) -> None:
    from datetime import date

    from prevalens.publish.release import release

    project = _project(call)
    site = call.out or project.site
    options = Options(parse_formats(call.formats), call.jobs)
    outcome, said = release(project, site, options, date.today())
    console.note("\n".join([f"{outcome} Open {site / 'index.html'}", *said]))


def _serve(call: argparse.Namespace) -> None:
    from prevalens.publish.preview import serve

    serve(Project(call.folder), call.port)


def _check(call: argparse.Namespace) -> None:
    from prevalens.publish.check import check

    if call.folder.is_file() and call.folder.stem != "prevalens":
        project = Project.holding(call.folder) or Project(call.folder.parent)
        console.write(check(project, only=call.folder))
    else:
        console.write(check(_project(call)))
    console.note("No problems found.")


def _show(call: argparse.Namespace) -> None:
    from prevalens.publish import analysis

    scenario = analysis.load(call.file)
    if call.json:
        console.write(analysis.encoded(scenario))
    else:
        from prevalens.publish.show import main_points

        console.write(main_points(scenario, Project.holding(call.file)))


def _jobs(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'Expected a whole number, 1 or more, but got "{text}".')
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f'Expected a number up to 65535, but got "{text}".')
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="prevalens",
        description="Turn YAML scenario files into Bayesian prevalence reports.",
        epilog="To begin: prevalens init demo, then prevalens build demo",
    )
    parser.add_argument("--version", action="version", version=f"prevalens {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, function: object, does: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does)
        sub.set_defaults(command=function)
        if function is not _show:
            about = "the project folder (default: the current one)"
            sub.add_argument("folder", metavar="DIR", nargs="?", type=Path, default=".", help=about)
        return sub

    add = command("init", _init, "write a starter project; overwrites nothing").add_argument
    add("--example", metavar="NAME", help="start from a worked example, such as community")

    def site_command(name: str, function: object, does: str) -> argparse.ArgumentParser:
        sub = command(name, function, does)
        add = sub.add_argument
        add("--out", metavar="PATH", type=Path, help="where the site goes (default: DIR/site)")
        add(
            "--formats",
            metavar="LIST",
            default=",".join(Options().formats),
            help=f"any of {','.join(FORMATS)} (default: %(default)s)",
        )
        add("--jobs", metavar="N", type=_jobs, help="most processes to use (default: one a core)")
        return sub

    add = site_command("build", _build, "turn DIR/scenarios/*.yaml into a site").add_argument
    add("--force", action="store_true", help="rebuild even the reports that have not changed")
    add("--drafts", action="store_true", help="include drafts; needs an --out other than site")

    site_command("release", _release, "build, and keep each changed report as an edition")

    add = command("serve", _serve, "preview in a browser, rebuilding on every save").add_argument
    add("--port", metavar="N", type=_port, default=8000, help="default: 8000, or the next free")

    command("check", _check, "find mistakes and say each prior in words; writes nothing")

    add = command("show", _show, "print one scenario's main points").add_argument
    add("file", metavar="FILE", type=Path, help="a scenario file")
    add("--json", action="store_true", help="print the results document instead")
    return parser
