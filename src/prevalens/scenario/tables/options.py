"""The keys that say how to read a table from a file."""

import datetime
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
from prevalens.scenario.tables.cells import label


def _day(value: Any, last: bool = False) -> datetime.date:
    """A date. A week, month or year stands for its first day, or its last."""
    found = set(dates.readings(values.label(value)).values())
    if len(found) != 1:
        raise ValueError(f"{quoted(value)} is not a clear date. Write it like 2024-03-09.")
    when = found.pop()
    return dates.last_day(*when) if last else when.date


def _order(value: Any) -> str:
    """The order of day, month and year is all that a format has to settle."""
    date_part = re.split(r"[ t]%?h", values.label(value).lower().replace("%b", "m"))[0]
    order = "".join(dict.fromkeys(re.findall("[dmy]", date_part)))
    if order not in ("dmy", "mdy", "ymd", "my", "ym"):
        fix = "Write DD/MM/YYYY, MM/DD/YYYY or YYYY-MM-DD."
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
Values = Annotated[
    tuple[str, ...], Read(_values, {"anyOf": [_CELL, {"type": "array", "items": _CELL}]})
]
Filter = Annotated[dict[str, Values], named("{region: [North, East]}")]
Headings = Annotated[tuple[Label, ...], several(100)]
Edges = Annotated[
    tuple[Annotated[float, Read(values.number, {"type": "number"})], ...], several(200)
]


class ResultValues(Strict):
    """What the values in a line list's result column mean."""

    positive: Values = Field((), description="Values that mean positive.")
    negative: Values = Field((), description="Values that mean negative.")
    ignore: Values = Field((), description="Values whose rows are left out, such as Void.")

    def conflicts(self) -> Iterable[Mistake]:
        meanings: dict[str, str] = {}
        for key in ("positive", "negative", "ignore"):
            for value in getattr(self, key):
                if (first := meanings.setdefault(fold(value), key)) != key:
                    yield (key,), f'{quoted(value)} is also under "{first}". Keep it in one list.'


class TableFile(Strict):
    """A table in a CSV file or a workbook."""

    file: Annotated[str, Read(values.prose, {"type": "string"})] = Field(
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
    since: Annotated[datetime.date, Read(_day, TEXT)] | None = Field(
        None, alias="from", description="The first date to keep."
    )
    to: Annotated[datetime.date, Read(lambda day: _day(day, last=True), TEXT)] | None = Field(
        None, description="The last date to keep."
    )
    running_totals: Flag = Field(False, description="The counts are cumulative within each group.")
    date_format: (
        Annotated[str, Read(_order, TEXT | {"examples": ["DD/MM/YYYY", "MM/DD/YYYY"]})] | None
    ) = Field(None, description="DD/MM/YYYY or MM/DD/YYYY, where the dates could be either.")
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
        True, description="false keeps rows that happen to equal the sum of the others."
    )

    def conflicts(self) -> Iterable[Mistake]:
        if self.since and self.to and self.since > self.to:
            yield ("to",), f'{self.to} is before "from", {self.since}. Swap them.'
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
