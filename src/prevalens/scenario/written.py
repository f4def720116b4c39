"""A scenario as it is written, before its tables are read."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache
from os import PathLike
from typing import Annotated, Any, ClassVar, get_args

from pydantic import Field, WrapValidator, create_model

from prevalens.problems import Key
from prevalens.scenario import values
from prevalens.scenario.asked import Compare, Option
from prevalens.scenario.beliefs import Between, MostLikely, Shapes, TestAccuracy, Worth
from prevalens.scenario.fields import (
    TEXT,
    Label,
    Mistake,
    Read,
    Schema,
    Strict,
    Words,
    invalid,
    named,
    one_of,
    whole,
)
from prevalens.scenario.model import Columns, Keys, OverTime
from prevalens.scenario.several_tests import COUNT
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables.options import InlineRows, TableFile, is_frame

MOST_CONDITIONS = 30
TABLE_KEYS = ("columns", "where", "results")
"""Those of a table's options that a condition may set."""
_CONDITION_KEYS = ("prior", "test_accuracy", "thresholds", "predictions", "decisions")

_INNER_KEYS = {
    "rounds": {"tested", "positive", "pool_size", "date", "from", *TableFile.model_fields},
    "prior": {key for form in (Between, MostLikely, Shapes, Worth) for key in form.model_fields},
    "test_accuracy": set(TestAccuracy.model_fields),
    "compare": set(Compare.model_fields),
}


def _table(value: Any) -> TableFile | InlineRows:
    if is_frame(value):
        return TableFile.model_validate({"file": value})
    if isinstance(value, str | PathLike) and str(value).strip():
        return TableFile.model_validate({"file": str(value)})
    if isinstance(value, Mapping):
        if "file" in value or not {"tested", "positive"} & set(value):
            if outer := [str(key) for key in value if key in Written.model_fields]:
                fix = "belongs to the whole scenario. Start its line at the left margin."
                raise invalid(((key,), f'"{key}" {fix}') for key in outer)
            return TableFile.model_validate(value)
        value = [value]
    if not isinstance(value, list | tuple):
        fix = "Give a file's name, or rows like [{tested: 100, positive: 22}]."
        raise ValueError(f"Expected a table, but got {quoted(value)}. {fix}")
    if mistakes := list(_misshapen(value)):
        raise invalid(mistakes[:20])
    return [{values.label(key): cell for key, cell in row.items()} for row in value]


def _rounds(value: Any) -> TableFile | InlineRows:
    """The key alone, with its rows still to come, is a scenario with no tests."""
    return [] if isinstance(value, str) and not value else _table(value)


def _misshapen(rows: Iterable[Any]) -> Iterable[Mistake]:
    for n, row in enumerate(rows):
        if not isinstance(row, Mapping):
            yield (n,), f"Expected a row like {{key: value, key: value}}, but got {quoted(row)}."
            continue
        if len({fold_heading(str(key)) for key in row}) < len(row):
            yield (n,), f"A key is repeated in {quoted(dict(row))}. Keep one."
        for key, cell in row.items():
            if isinstance(cell, tuple) or not isinstance(cell, Hashable):
                yield (n, str(key)), f"Expected one value, but got {quoted(cell)}. Give each a row."


def _population(value: Any) -> int | TableFile | InlineRows:
    sizes = list(value.items()) if isinstance(value, Mapping) else []
    if sizes and all(str(size)[:1].isdigit() and key != "file" for key, size in sizes):
        row = f"{{COLUMN: {quoted(sizes[0][0])}, size: {quoted(sizes[0][1])}}}"
        raise ValueError(f"Expected a head count or a table. Write a list of rows like {row}.")
    names_a_file = isinstance(value, str) and value.rpartition(".")[2].isalpha() and "." in value
    if names_a_file or is_frame(value) or isinstance(value, Mapping | list | tuple | PathLike):
        return _table(value)
    return values.count(value, least=1)


def _table_schema(own: Schema, columns: dict[str, tuple[Any, str]], required: Schema) -> Schema:
    described = {key: typed | {"description": text} for key, (typed, text) in columns.items()}
    row = {"type": "object", "properties": described} | required
    others = [kind for kind in own["anyOf"] if kind.get("type") != "array"]
    return {"anyOf": [{"type": "array", "items": row}, {"type": "string"}, row, *others]}


def _rounds_schema(own: Schema) -> Schema:
    columns = {
        "name": (TEXT, "The round's name. Undated rows that share one are one round."),
        "date": ({}, "The date, such as 2024-03-09. Rows that share one are one round."),
        "tested": (whole().typed, "The number of tests, or of pools."),
        "positive": (whole().typed, "How many of them were positive."),
        COUNT: (whole().typed, "With tests, how many had these results."),
        "pool_size": (whole(1).typed, "The number of specimens in each pool."),
    }
    counts_or_result = [
        {"required": keys} for keys in (["tested", "positive"], ["result"], [COUNT])
    ]
    return _table_schema(own, columns, {"anyOf": counts_or_result})


def _population_schema(own: Schema) -> Schema:
    size = ({"type": ["number", "string"]}, "How many of the population are in this group.")
    return _table_schema(own, {"size": size}, {"required": ["size"]})


class MapFile(Strict):
    """The outlines of the areas."""

    file: Annotated[str, Read(values.prose, {"type": "string"})] = Field(
        description="The path of a GeoJSON file, from the scenario's folder."
    )
    name: Label = Field(description="The property that holds each shape's name, such as NAME_1.")


class Written(Keys):
    """A scenario: test results, what was believed before them, and the questions to answer."""

    options: ClassVar[tuple[Option[Any], ...]] = ()

    title: Words = Field(None, description="The report's title. Default: the file's name.")
    rounds: Annotated[TableFile | InlineRows, Read(_rounds, _rounds_schema)] | None = Field(
        None, description="The results: rows with tested and positive, or a CSV file or workbook."
    )
    over_time: Annotated[OverTime, one_of(*get_args(OverTime))] | None = Field(
        None,
        description="steady pools the rounds; separate takes each on its own; trend smooths them.",
    )
    population: (
        Annotated[int | TableFile | InlineRows, Read(_population, _population_schema)] | None
    ) = Field(None, description="A head count, or a table of grouping columns and size.")
    min_count: Annotated[int, whole(0, 1000)] | None = Field(
        None, description="Withhold counts below this. Default 5 for a line list, otherwise 0."
    )

    split_by: Columns = Field(
        (), description="Columns: a report for each of their values, and an overview with a total."
    )
    map: MapFile | None = Field(None, description="A map of the first split_by column.")
    conditions: str | dict[str, Any] = {}
    """As `with_options` reads it: a column, or each condition's own keys by its name."""

    @classmethod
    def home_of(cls, key: str) -> str | None:
        inner = _INNER_KEYS | {option.key: set(option.inner_keys) for option in cls.options}
        homes = [home for home, keys in inner.items() if key in keys]
        return homes[0] if len(homes) == 1 else None

    @property
    def weights_column(self) -> str | None:
        return None if fold_heading(self.weights or "none") == "none" else self.weights

    @property
    def compared_column(self) -> str | None:
        """None when rounds are compared, as they are by their name or date."""
        by = self.compare.by if self.compare else None
        grouped = map(fold_heading, (*self.clusters, *self.adjust_for))
        own = {"name", "date", *(["round"] if self.over_time in ("separate", "trend") else [])}
        of_rounds = by is None or fold_heading(by) in own.difference(grouped)
        return None if of_rounds else by

    def groupings(self) -> list[tuple[Key, str]]:
        """Every column that the scenario groups by, with the key that names it."""
        found: list[tuple[Key, str]] = [
            *((("clusters", n), name) for n, name in enumerate(self.clusters)),
            *((("adjust_for", n), name) for n, name in enumerate(self.adjust_for)),
        ]
        found += [(("split_by", n), name) for n, name in enumerate(self.split_by)]
        if self.compared_column:
            found.append((("compare", "by"), self.compared_column))
        found += [(("tests", name), name) for name in self.tests or ()]
        if self.strata:
            found.append((("strata",), self.strata))
        return found + [(("report_by", n), name) for n, name in enumerate(self.report_by)]


@cache
def with_options(options: tuple[Option[Any], ...]) -> type[Written]:
    """`Written`, with a key for each of these."""
    fields: dict[str, Any] = {
        one.key: (one.annotation, Field(one.default, description=one.description))
        for one in options
    }
    fields["conditions"] = _conditions(fields)
    kind = create_model("Written", __base__=Written, __doc__=Written.__doc__, **fields)
    kind.options = options
    return kind


def _conditions(options: Mapping[str, Any]) -> Any:
    """The field `conditions`, whose keys are read just as they are elsewhere."""
    usual = Keys.model_fields | TableFile.model_fields
    known = {key: (field.annotation, field) for key, field in usual.items()} | {**options}
    own: dict[str, Any] = {k: known[k] for k in (*TABLE_KEYS, *_CONDITION_KEYS) if k in known}
    condition = create_model("Condition", __base__=Strict, __doc__="What differs for it.", **own)
    several = named("{Influenza: {columns: {result: Flu}}}", MOST_CONDITIONS)

    def read(value: Any, handler: Callable[[Any], Any]) -> Any:
        return values.label(value) if value and isinstance(value, str) else handler(value)

    either = Read(lambda value: value, lambda own: {"anyOf": [{"type": "string"}, own]})
    kind = Annotated[dict[str, condition], several, WrapValidator(read), either]  # type: ignore[valid-type]
    about = "Makes a bulletin: a column that names each row's condition, or keys for each one."
    return kind, Field({}, description=about)
