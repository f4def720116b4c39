"""The keys that say how to read a table from a file."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from prevalens.scenario import values
from prevalens.scenario.fields import (
    TEXT,
    Flag,
    Label,
    Mistake,
    Read,
    Strict,
    named,
    several,
)
from prevalens.scenario.spelling import fold, quoted
from prevalens.scenario.tables import dates
from prevalens.scenario.tables.cells import code, label


def _day(value: Any) -> str:
    """A date, week, month or year. It stays text, as the table says how its weeks are numbered."""
    text = values.label(label(value))
    found = {when for order, when in dates.readings(text).items() if order != "ymd"}
    if (
        len(found or dates.readings(text, "mmwr", "week") or dates.readings(text, "iso", "week"))
        != 1
    ):
        raise ValueError(f"{quoted(value)} is not a clear date. Write it like 2024-03-09.")
    return text


def is_frame(value: Any) -> bool:
    return any(kind.__name__ in ("DataFrame", "LazyFrame") for kind in type(value).__mro__)


def _file(value: Any) -> Any:
    if type(value).__name__ == "LazyFrame":
        raise ValueError("A LazyFrame has no rows yet. Call its collect() first.")
    return value if is_frame(value) else values.prose(value)


def _order(value: Any) -> str:
    """The order of day, month and year is all that a format has to settle."""
    date_part = re.split(r"[ t]%?h", values.label(value).lower().replace("%b", "m"))[0]
    order = "".join(dict.fromkeys(re.findall("[dmyw]", date_part)))
    if order not in ("dmy", "mdy", "ymd", "my", "ym", "wy", "yw"):
        fix = "Write DD/MM/YYYY, MM/DD/YYYY, YY/MM/DD, YYYY-MM or YYYY-WW."
        raise ValueError(f"{quoted(value)} is not a date format. {fix}")
    return order


def _encoding(value: Any) -> str:
    name = values.label(value)
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        fix = "Use a name such as utf-8, cp1250 or shift_jis."
        raise ValueError(f"{quoted(value)} is not an encoding. {fix}") from None
    return name


def _values(value: Any) -> tuple[str, ...]:
    """Cell values to look for. A blank is one of them."""
    items = value if isinstance(value, list | tuple) else [value]
    return tuple(label(values.prose(item, 500)) for item in items)


InlineRows = list[dict[str, Any]]

_CELL = {"type": [*TEXT["type"], "null"]}
CellValues = Annotated[
    tuple[str, ...], Read(_values, {"anyOf": [_CELL, {"type": "array", "items": _CELL}]})
]
Filter = Annotated[dict[str, CellValues], named("{region: [North, East]}")]
Day = Annotated[str, Read(_day, TEXT)]
Renaming = Annotated[dict[str, Label], named("{1: Men, 2: Women}", 20_000)]
Headings = Annotated[tuple[Label, ...], several(100)]
Edges = Annotated[
    tuple[Annotated[float, Read(values.number, {"type": "number"})], ...], several(200)
]


class ResultValues(Strict):
    """What the values in a line list's result column mean."""

    positive: CellValues = Field((), description="Values that mean positive.")
    negative: CellValues = Field((), description="Values that mean negative.")
    ignore: CellValues = Field((), description="Values whose rows are left out, such as Void.")
    positive_from: (
        Annotated[
            float, Read(lambda cut: values.number(cut, -values.MOST_COUNT), {"type": "number"})
        ]
        | None
    ) = Field(None, description="The result is a number, positive at or above this.")

    def conflicts(self) -> Iterable[Mistake]:
        meanings: dict[str, str] = {}
        for key in ("positive", "negative", "ignore"):
            for value in getattr(self, key):
                if (first := meanings.setdefault(code(value), key)) != key:
                    yield (key,), f'{quoted(value)} is also under "{first}". Keep it in one list.'


class LongFormat(Strict):
    """The two columns of a table that has one row for each indicator."""

    names: Label = Field(description="The heading of the column that names each row's indicator.")
    values: Label = Field(description="The heading of the column that holds its value.")


class TableFile(Strict):
    """A table in a CSV file or a workbook."""

    file: Annotated[Any, Read(_file, {"type": "string"})] = Field(
        description="The path of a CSV, TSV, xlsx, xls or ods file, from the scenario's folder."
    )
    sheet: Label | None = Field(
        None, description="The sheet. Default: the first visible one that has the columns."
    )
    columns: Annotated[dict[str, Headings], named("{tested: Total}")] = Field(
        {}, description="The file's own heading for each column. A list of counts is summed."
    )
    where: Filter = Field({}, description="Keep only rows with these values.")
    exclude: Filter = Field({}, description="Drop rows with any of these values.")
    since: Day | None = Field(None, alias="from", description="The first date to keep.")
    to: Day | None = Field(None, description="The last date to keep.")
    as_of: Day | None = Field(
        None, description="With a version column, ignore what was published after this date."
    )
    long_format: LongFormat | None = Field(
        None, description="One row for each indicator. columns then names the indicators."
    )
    running_totals: Flag | None = Field(
        None, description="Whether the counts are cumulative within each group."
    )
    blank_is_zero: Flag = Field(False, description="A blank count of positives is 0.")
    labels: Annotated[dict[str, Renaming], named("{sex: {1: Men, 2: Women}}")] = Field(
        {}, description="New names for a column's values, in the order to show them."
    )
    date_format: (
        Annotated[str, Read(_order, TEXT | {"examples": ["DD/MM/YYYY", "MM/DD/YYYY"]})] | None
    ) = Field(
        None, description="Such as DD/MM/YYYY or YYYY-WW, where dates could be read two ways."
    )
    bands: Annotated[dict[str, Edges], named("{age: [0, 5, 15, 50]}")] = Field(
        {}, description="Where each band of a numeric column starts, such as {age: [0, 5, 15]}."
    )
    encoding: Annotated[str, Read(_encoding, TEXT)] | None = Field(
        None, description="Needed only beyond UTF-8, UTF-16 and Windows-1252."
    )
    results: ResultValues | None = Field(None, description="What a line list's results mean.")
    skip_incomplete: Flag = Field(
        False, description="Drop and count rows with a missing count, result, date or group."
    )
    totals_row: Flag = Field(
        True, description="false keeps rows that only look like sums or copies of others."
    )

    def conflicts(self) -> Iterable[Mistake]:
        if self.as_of and "version" not in map(fold, self.columns):
            fix = 'Name it, like "columns: {version: published}".'
            yield ("as_of",), f'"as_of" needs the column that says when a row was published. {fix}'
        for name, edges in self.bands.items():
            if len(edges) < 2 or list(edges) != sorted(set(edges)):
                got = ", ".join(f"{edge:g}" for edge in edges)
                yield (
                    ("bands", name),
                    f"[{got}] is not two or more rising numbers, like [0, 5, 15].",
                )
        for name, headings in self.columns.items():
            most = {"tested": 100, "positive": 100, "size": 100, "date": 2}.get(fold(name), 1)
            if not 1 <= len(set(map(fold, headings))) == len(headings) <= most:
                fix = "Only counts take a list of different headings, and date takes [YEAR, WEEK]."
                yield (
                    ("columns", name),
                    f"Expected a heading, but got [{', '.join(headings)}]. {fix}",
                )
