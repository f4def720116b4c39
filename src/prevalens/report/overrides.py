"""Finding the mistakes in a project's templates before any report depends on them."""

from collections.abc import Iterator
from pathlib import Path

import jinja2
from jinja2 import meta, nodes

from prevalens.problems import InputError, Problem
from prevalens.report.jinja import explain
from prevalens.report.retired import RETIRED_KEYS
from prevalens.report.templating import WORDING, Templates
from prevalens.report.wording import NOUNS, Wording
from prevalens.scenario.spelling import listed, quoted, suggestion
from prevalens.shipped import TEMPLATES

_JINJA = {".html", ".css", ".js", ".xml"}
_OTHER = {".yaml", ".yml", ".typ"}


def check(templates: Templates) -> None:
    """Read every override, then fill the layouts with a small report. Raises InputError."""
    folder = templates.folder
    if not (folder and folder.is_dir()):
        return
    own = _names(folder)
    problems = list(_files(templates, folder, own))
    try:
        problems += _wording(templates.say)
        if not problems and any(name != WORDING for name in own):
            from prevalens.report.template_check import try_layouts  # slow: it loads the charts

            try_layouts(templates, own)
    except InputError as error:
        problems += error.problems
    if problems:
        raise InputError(problems)


def _names(folder: Path) -> list[str]:
    """Its templates, leaving alone notes, pictures and editors' hidden files."""
    paths = (path for path in folder.rglob("[!.#~]*") if path.suffix in _JINJA | _OTHER)
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.is_file())


def _wording(wording: Wording) -> Iterator[Problem]:
    for key, sentence in wording.own.items():
        if key in RETIRED_KEYS:
            continue
        if key not in wording.packaged:
            fix = suggestion(key, wording.packaged)
            yield wording.problem(key, f"There is no such sentence. {fix}")
            continue
        offered = sorted(wording.offered(key))
        try:
            used = wording.names_in(sentence.source)
        except jinja2.TemplateSyntaxError as error:
            yield wording.problem(key, explain(error))
            continue
        for name in sorted(used.difference(offered, NOUNS)):
            fix = f"It can use: {listed(offered)}." if offered else "It takes none: remove it."
            yield wording.problem(key, f"This sentence has no value {quoted(name)}. {fix}")


def _files(templates: Templates, folder: Path, own: list[str]) -> Iterator[Problem]:
    known = [WORDING, *(name for name in _names(TEMPLATES) if not name.startswith("wording/"))]
    trees = {}
    for name in own:
        try:
            if Path(name).suffix in _JINJA:
                templates.pages.get_template(name)
                trees[name] = _tree(templates, name)
            elif name.endswith(".typ"):
                templates.source(name)
        except (jinja2.TemplateSyntaxError, UnicodeError) as error:
            yield Problem(explain(error), str(folder / name), getattr(error, "lineno", None))
    included = {name for tree in trees.values() for name in meta.find_referenced_templates(tree)}
    for name in own:
        if name not in known and name not in included:
            message = f"Nothing uses a template of this name. {suggestion(name, known, 20)}"
            yield Problem(message, str(folder / name))
    for name, tree in trees.items():
        yield from _references(templates, name, tree, {*known, *own}, str(folder / name))


def _references(
    templates: Templates, name: str, tree: nodes.Template, known: set[str], file: str
) -> Iterator[Problem]:
    """Templates that do not exist, and blocks that Jinja would ignore without a word."""
    for node in tree.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)):
        target = getattr(getattr(node, "template"), "value", None)  # noqa: B009 (four node types)
        if target and target.removeprefix("packaged/") not in known:
            message = f"There is no template {quoted(target)}. {suggestion(target, sorted(known))}"
            yield Problem(message, file, node.lineno)
            return
    offered = sorted(_inherited_blocks(templates, name, tree, set()))
    for block in tree.body if offered else ():
        if isinstance(block, nodes.Block) and block.name not in offered:
            fix = suggestion(block.name, offered, 20)
            yield Problem(f"There is no block {quoted(block.name)}. {fix}", file, block.lineno)


def _inherited_blocks(
    templates: Templates, name: str, tree: nodes.Template, seen: set[str]
) -> set[str]:
    extends = tree.find(nodes.Extends)
    if extends is None or not isinstance(extends.template, nodes.Const) or name in seen:
        return set()
    parent = templates.pages.join_path(extends.template.value, name)
    try:
        above = _tree(templates, parent)
    except (jinja2.TemplateError, UnicodeError):  # reported against the parent itself
        return set()
    blocks = {block.name for block in above.find_all(nodes.Block)}
    return blocks | _inherited_blocks(templates, parent, above, seen | {name})


def _tree(templates: Templates, name: str) -> nodes.Template:
    return templates.pages.parse(templates.source(name))
