"""The results in a line list."""

import re
from collections.abc import Iterator, Sequence

from prevalens.problems import Problem
from prevalens.scenario.spelling import fold_heading, quoted, skeleton
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.options import ResultValues
from prevalens.scenario.tables.parsing import Parsed, parse
from prevalens.scenario.tables.table import InputTable

# English, French, Spanish, Portuguese and German, as `skeleton` spells them.
_POSITIVE = (
    "positive positif positivo positiva positiv pos + detected detecte detectee detectado "
    "detectada yes oui si sim ja true vrai verdadero verdadeiro wahr"
)
_NEGATIVE = (
    "negative negatif negativo negativa negativ neg notdetected nondetecte nondetectee nodetectado "
    "nodetectada naodetectado no non nao nein false faux falso falsch"
)
_BOUND = re.compile(r"([<≤>≥])=? ?(.+)")


def without_ignored(table: InputTable, position: int) -> InputTable:
    ignored = set(map(cells.code, table.options.results.ignore if table.options.results else ()))
    wanted = table.cells[position].where(lambda cell: cells.code(cells.label(cell)) not in ignored)
    return table.keep(wanted, "ignored")


def read_results(table: InputTable, position: int) -> Parsed:
    """Whether each test was positive."""
    given = table.options.results or ResultValues.model_construct()
    texts = [cells.label(cell) for cell in table.cells[position].distinct]
    own = {cells.code(text): True for text in given.positive}
    own |= {cells.code(text): False for text in given.negative}
    usual = dict.fromkeys(() if given.positive else [*_POSITIVE.split(), "1"], True)
    usual |= dict.fromkeys(() if given.negative else [*_NEGATIVE.split(), "0"], False)
    if "+" in texts and not given.negative:
        usual["-"] = False
    cut_off, mark = given.positive_from, _decimal_mark(texts)

    def meaning(cell: object) -> bool | None:
        text = cells.label(cell)
        if (code := cells.code(text)) in own:
            return own[code]
        if cut_off is not None and cells.is_numeric(text.lstrip("<≤>≥= ")):
            return _reaches(cell, cut_off, mark)
        return usual.get(skeleton(code))

    def read(cell: object) -> bool:
        if (found := meaning(cell)) is not None:
            return found
        text = cells.label(cell)
        got = f"Expected a positive or negative result, but got {quoted(text)}."
        fix = 'List it under "results: {positive: [...], negative: [...], ignore: [...]}".'
        if cells.is_numeric(text) and len(texts) > 5:
            fix = 'If the results are measurements, add "results: {positive_from: CUT-OFF}".'
        if not cells.is_missing(text):
            raise ValueError(f"{got} {fix}")
        if not text and cut_off is None and False not in map(meaning, texts):
            fix = 'No result is negative. If a blank means so, add results: {negative: [""]}.'
            raise cells.Incomplete(f"{got} {fix}", is_explained=True)
        raise cells.Incomplete(f"{got} {fix}")

    return parse(table, position, read)


def _decimal_mark(texts: Sequence[str]) -> str:
    """0,312 has a decimal comma. So has 1,312, among others like it."""
    commas = [text for text in texts if "," in text]
    return "," if any(not re.search(r"[1-9]\d*,\d{3}(?!\d)", text) for text in commas) else "."


def _reaches(cell: object, cut_off: float, mark: str) -> bool:
    """A result beyond the instrument's range, like <0.1, counts if its side is certain."""
    bound = _BOUND.fullmatch(text := cells.label(cell))
    number = cells.decimal(bound[2] if bound else cell, mark, least=-1e10)
    if not bound:
        return number >= cut_off
    if bound[1] in ">≥" and number >= cut_off:
        return True
    is_strict = bound[1] == "<" and "=" not in text
    if bound[1] in "<≤" and (number < cut_off or (is_strict and number == cut_off)):
        return False
    fix = 'List it under "results" as positive, negative or ignore.'
    raise ValueError(f"{quoted(text)} could be on either side of the cut-off, {cut_off:g}. {fix}")


def tallies(table: InputTable) -> Iterator[Problem]:
    """A row that stands for many tests must not be counted as one."""
    if "result" in map(fold_heading, table.options.columns) or table.has("person"):
        return
    for heading in table.schema.headings:
        if fold_heading(heading) in ("n", "count", "freq", "frequency"):
            yield table.source.at_option(
                f"{table.source.name} has results and a column {quoted(heading)}. If that counts "
                'tests, give the table "tested" and "positive" columns instead. If each row is one '
                'test, say so with "columns: {result: result}".'
            )
