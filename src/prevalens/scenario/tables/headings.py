"""Finding the row of headings, and the columns that a scenario asks for in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from prevalens.problems import InputError, Key, Problem
from prevalens.scenario.spelling import fold_heading, listed, nearest, quoted
from prevalens.scenario.tables.cells import is_numeric
from prevalens.scenario.tables.garbled import encoding_advice
from prevalens.scenario.tables.table import InputTable, TableSchema, TableSource

# Only ever offered in a message: a guess could read the wrong column without a word.
_LIKELY = {
    "tested": r"specimens?|samples?|tests|examined|total|n",
    "positive": r"pos|positives?|detected|cases|infected",
    "result": r"results?|outcome|status",
    "size": r"population|pop|count|residents|n",
}


@dataclass
class SharedTable:
    """A file that several conditions read, of which only the first goes to the disk."""

    mapped: frozenset[str]
    """The folded headings that any of them names under `columns`."""
    filters: frozenset[str] = frozenset()
    """And under `where`."""
    read: InputTable | None = None


@dataclass(frozen=True)
class Request:
    """The columns to look for. Names are folded."""

    forms: tuple[tuple[str, ...], ...]
    """The sets of columns that make a table of this kind; the first that is there is used."""
    optional: tuple[str, ...] = ()
    groups: tuple[tuple[Key, str], ...] = ()
    """Further columns that must be there, as typed, with the key that asks for each."""
    if_mapped: tuple[str, ...] = ()
    """Columns that are read only if `columns` names them."""
    measured: str | None = None
    """The one of `groups` that holds numbers, nearly all of them different."""
    shared: SharedTable | None = None


@dataclass(frozen=True)
class Need:
    key: Key
    name: str
    headings: tuple[str, ...]


class Search:
    """A request, in the words of one table's options."""

    def __init__(self, source: TableSource, request: Request) -> None:
        self.source, self.request = source, request
        options = source.options
        self.mapped = {
            fold_heading(name): Need((source.key, "columns", name), fold_heading(name), headings)
            for name, headings in options.columns.items()
        }
        filters: dict[str, Iterable[str]] = {
            "where": options.where,
            "exclude": options.exclude,
            "bands": options.bands,
            "labels": options.labels,
        }
        named = [((source.key, key, name), name) for key in filters for name in filters[key]]
        self.filters = {name: self._need(key, name) for key, name in named}
        self.groups = [self._need(key, name) for key, name in request.groups]
        implied = {*self.mapped, *(["result"] if options.results else [])}
        self.forms = [form for form in request.forms if implied & set(form)] or request.forms

    def _need(self, key: Key, name: str) -> Need:
        return self.mapped.get(fold_heading(name)) or Need(key, fold_heading(name), (name,))

    def _needs(self, present: set[str]) -> tuple[tuple[str, ...], list[Need]]:
        def is_there(form: tuple[str, ...]) -> bool:
            return not self._absent((self._need((), name) for name in form), present)

        form = next(filter(is_there, self.forms), self.forms[0])
        own = [self._need((self.source.key,), name) for name in form]
        needs = (*own, *self.mapped.values(), *self.groups, *self.filters.values())
        return form, list({need.name: need for need in needs}.values())

    @staticmethod
    def _absent(needs: Iterable[Need], present: set[str]) -> list[tuple[Need, str]]:
        return [
            (n, each) for n in needs for each in n.headings if fold_heading(each) not in present
        ]

    def likeness(self, row: Sequence[str]) -> tuple[bool, int, int]:
        """How well a row would serve as the headings, starting with whether it has them all."""
        present = set(map(fold_heading, row)) - {""}
        words = sum(not is_numeric(each) for each in present)
        needs = self._needs(present)[1]
        # "Positive" is in a line list's rows too, so alone it is no sign of headings.
        lacking = self._absent(needs, present - {"positive"})
        return not self._absent(needs, present), -len(lacking), words

    def settle(self, headings: Sequence[str]) -> tuple[TableSchema, tuple[Problem, ...]]:
        """Find each column among these headings. Raises InputError.

        A grouping column that is not there does not stop the reading: its mistake is returned.
        """
        folded = list(map(fold_heading, headings))
        form, needs = self._needs(set(folded))
        absent = self._absent(needs, set(folded))
        lacking = tuple(self._problem(n.key, self._missing(n, h, headings)) for n, h in absent)
        if any(need not in self.groups or need in self.filters.values() for need, _ in absent):
            raise InputError(lacking)
        needs = [need for need in needs if not self._absent([need], set(folded))]
        taken = {fold_heading(each) for need in self.mapped.values() for each in need.headings}
        free = [name for name in self.request.optional if name in set(folded) - taken]
        needs += (self._need((self.source.key,), name) for name in free)
        read = {*form, *self.request.optional, *self.request.if_mapped}
        read |= {need.name for need in self.groups}
        positions = {
            n.name: tuple(folded.index(fold_heading(h)) for h in n.headings) for n in needs
        }
        schema = TableSchema(
            headings,
            form,
            found={name: found for name, found in positions.items() if name in read},
            measured=positions.get(self.request.measured or "", ()),
            named={name: positions[need.name][0] for name, need in self.filters.items()},
        )
        if problems := [*self._twins(needs, folded), *self._slips(schema, read)]:
            raise InputError([*lacking, *problems])
        return schema, lacking

    def _problem(self, key: Key, message: str) -> Problem:
        return self.source.origin.problem(key, message)

    def _twins(self, needs: Iterable[Need], folded: list[str]) -> Iterator[Problem]:
        for need in needs:
            if twice := [h for h in need.headings if folded.count(fold_heading(h)) > 1]:
                got = f"{self.source.name} has two columns called {quoted(twice[0])}"
                yield self._problem(need.key, f"{got}. Rename one.")

    def _slips(self, schema: TableSchema, read: set[str]) -> Iterator[Problem]:
        """A slip such as `dates: Day` would otherwise pool every date without a word."""
        for need in self.mapped.values():
            used = need.name in read or need in self.filters.values()
            if not used and (near := nearest(need.name, sorted(read), cutoff=0.75)):
                fix = f'Did you mean "{near.replace(" ", "_")}"?'
                yield self._problem(need.key, f"Nothing uses {quoted(need.key[-1])}. {fix}")
        if len(schema.form) == 2 and len({schema.found[name] for name in schema.form}) == 1:
            message = "Both counts are read from the same column. Give each its own heading."
            yield self.source.at_option(message, "columns")

    def _missing(self, need: Need, heading: str, headings: Sequence[str]) -> str:
        source = self.source
        found = [each for each in headings if each]
        said = (
            f"{source.name} has no column {quoted(heading)}. It has: {listed(found, 30) or 'none'}."
        )
        near = _likeliest(heading, found)
        meant = f' Is "{near}" meant?' if near else ""
        halves = [each for each in found if re.fullmatch("(posi|nega)tives?", fold_heading(each))]
        from_halves = need.name == "tested" and len(halves) == 2
        if need.key == ("compare", "by") and need.name == "round":
            return f'{said} To compare rounds, remove "by".'
        if source.is_inline:
            own = ", as positive plus negative" if from_halves else ""
            return f'{said}{meant} Give every row "{heading}"{own}.'
        if advice := encoding_advice(source, [each for each in found if not each.isascii()]):
            return f"{said} {advice}"
        if advice := _long_format_advice(source, found):
            return f"{said} {advice}"
        if need.name in self.mapped or need.key != (source.key,):
            return f"{said}{meant} Use one of those."
        near = f"[{', '.join(halves)}]" if from_halves else near
        file = source.options.file if source.path else "FRAME"
        example = f"{{file: {file}, columns: {{{heading}: {near or 'HEADING'}}}}}"
        said += f' Say which it is, like "{source.key}: {example}".'
        if need.name == "tested" and not from_halves:
            result = _likeliest("result", found) or (halves or ["HEADING"])[0]
            said += f' If each row is one test, write "columns: {{result: {result}}}" instead.'
        return said


def _likeliest(name: str, headings: list[str]) -> str | None:
    words = rf"\b({_LIKELY.get(name, re.escape(fold_heading(name)))})\b"
    counts = [each for each in headings if not re.search("%|percent|rate", fold_heading(each))]
    alike = [each for each in counts if re.search(words, fold_heading(each))]
    return nearest(name, alike, 0) or nearest(name, counts, 0.7)


def _long_format_advice(source: TableSource, headings: list[str]) -> str | None:
    names, values = (
        next((each for each in headings if re.fullmatch(pattern, fold_heading(each))), None)
        for pattern in (
            "indicator|indicateur|indicador|data( ?element)?|variable",
            "value|valeur|valor",
        )
    )
    if not names or not values or source.options.long_format:
        return None
    return (
        f'If it has one row for each indicator, add "long_format: {{names: {names}, values: '
        f'{values}}}" beside the table\'s "file", and name the indicators under "columns".'
    )
