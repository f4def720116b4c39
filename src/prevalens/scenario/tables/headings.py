"""Finding the row of headings, and the columns that a scenario asks for in it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from prevalens.problems import Key
from prevalens.scenario.spelling import fold_heading, listed, nearest, quoted
from prevalens.scenario.tables.cells import is_numeric
from prevalens.scenario.tables.table import Table

# Only ever offered in a message: a guess could read the wrong column without a word.
_LIKELY = {
    "tested": r"specimens?|samples?|tests|examined|total|n",
    "positive": r"pos|positives?|detected|cases|infected",
    "result": r"results?|outcome|status",
    "size": r"population|pop|count|residents|n",
}


@dataclass(frozen=True)
class Request:
    """The columns to look for. Names are folded."""

    forms: tuple[tuple[str, ...], ...]
    """The sets of columns that make a table of this kind; the first that is there is used."""
    optional: tuple[str, ...] = ()
    groups: tuple[tuple[Key, str], ...] = ()
    """Further columns that must be there, as typed, with the key that asks for each."""


@dataclass(frozen=True)
class Need:
    key: Key
    name: str
    headings: tuple[str, ...]


class Search:
    """A request, in the words of one table's options."""

    def __init__(self, table: Table, request: Request) -> None:
        self.table, self.request = table, request
        options = table.options
        self.mapped = {
            fold_heading(name): Need((table.key, "columns", name), fold_heading(name), headings)
            for name, headings in options.columns.items()
        }
        filters: dict[str, Iterable[str]] = {
            "where": options.where,
            "exclude": options.exclude,
            "bands": options.bands,
        }
        named = [((table.key, key, name), name) for key in filters for name in filters[key]]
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
        own = [self._need((self.table.key,), name) for name in form]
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

    def settle(self, headings: list[str]) -> None:
        """Find each column among these headings. Raises InputError."""
        table = self.table
        table.headings = headings
        folded = list(map(fold_heading, headings))
        table.form, needs = self._needs(set(folded))
        for need, heading in self._absent(needs, set(folded)):
            is_group = need in self.groups and need not in self.filters.values()
            (table.set_aside_key if is_group else table.refuse_key)(
                need.key, self._missing(need, heading)
            )
        table.check()
        needs = [need for need in needs if not self._absent([need], set(folded))]
        taken = {fold_heading(each) for need in self.mapped.values() for each in need.headings}
        free = [name for name in self.request.optional if name in set(folded) - taken]
        read = {*table.form, *self.request.optional, *(need.name for need in self.groups)}
        positions = {}
        for need in (*needs, *(self._need((table.key,), name) for name in free)):
            positions[need.name] = tuple(folded.index(fold_heading(h)) for h in need.headings)
            if twice := [h for h in need.headings if folded.count(fold_heading(h)) > 1]:
                got = f"{table.name} has two columns called {quoted(twice[0])}"
                table.refuse_key(need.key, f"{got}. Rename one.")
        table.found = {name: found for name, found in positions.items() if name in read}
        table.filtered = {name: positions[need.name][0] for name, need in self.filters.items()}
        self._refuse_slips(read)
        table.check()

    def _refuse_slips(self, read: set[str]) -> None:
        """A slip such as `dates: Day` would otherwise pool every date without a word."""
        for need in self.mapped.values():
            used = need.name in read or need in self.filters.values()
            if not used and (near := nearest(need.name, sorted(read), cutoff=0.75)):
                fix = f'Did you mean "{near.replace(" ", "_")}"?'
                self.table.refuse_key(need.key, f"Nothing uses {quoted(need.key[-1])}. {fix}")
        if len(self.table.form) == 2 and len({self.table.found[n] for n in self.table.form}) == 1:
            message = "Both counts are read from the same column. Give each its own heading."
            self.table.refuse_key((self.table.key, "columns"), message)

    def _missing(self, need: Need, heading: str) -> str:
        table = self.table
        found = [each for each in table.headings if each]
        said = (
            f"{table.name} has no column {quoted(heading)}. It has: {listed(found, 30) or 'none'}."
        )
        near = _likeliest(heading, found)
        meant = f' Is "{near}" meant?' if near else ""
        halves = [each for each in found if re.fullmatch("(posi|nega)tives?", fold_heading(each))]
        from_halves = need.name == "tested" and len(halves) == 2
        if need.key == ("compare", "by") and need.name == "round":
            return f'{said} To compare rounds, remove "by".'
        if table.path is None:
            own = ", as positive plus negative" if from_halves else ""
            return f'{said}{meant} Give every row "{heading}"{own}.'
        if need.name in self.mapped or need.key != (table.key,):
            return f"{said}{meant} Use one of those."
        near = f"[{', '.join(halves)}]" if from_halves else near
        example = f"{{file: {table.options.file}, columns: {{{heading}: {near or 'HEADING'}}}}}"
        said += f' Say which it is, like "{table.key}: {example}".'
        if need.name == "tested" and not from_halves:
            result = _likeliest("result", found) or (halves or ["HEADING"])[0]
            said += f' If each row is one test, write "columns: {{result: {result}}}" instead.'
        return said


def _likeliest(name: str, headings: list[str]) -> str | None:
    words = rf"\b({_LIKELY.get(name, re.escape(fold_heading(name)))})\b"
    counts = [each for each in headings if not re.search("%|percent|rate", fold_heading(each))]
    alike = [each for each in counts if re.search(words, fold_heading(each))]
    return nearest(name, alike, 0) or nearest(name, counts, 0.7)
