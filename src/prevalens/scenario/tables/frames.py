"""The columns of a pandas or polars DataFrame, reached without importing either library."""

from typing import Any

from prevalens.scenario.tables.column import Column


def with_index_as_columns(frame: Any) -> Any:
    """A pandas group-by leaves its groups in the index."""
    names = getattr(getattr(frame, "index", None), "names", ())
    levels = [name for name in names if name is not None and name not in frame.columns]
    return frame.reset_index(level=levels) if levels else frame


def frame_column(frame: Any, position: int) -> Column:
    if not hasattr(frame, "iloc"):
        return Column.of(map(_cell, frame.to_series(position).to_list()))
    codes, distinct = frame.iloc[:, position].factorize(use_na_sentinel=False)
    return Column(codes, distinct.tolist()).map(_cell)


def _cell(value: Any) -> object:
    """NaN is unequal to itself, so each one would be a value of its own."""
    if type(value).__name__ == "Period":
        return _period(value)
    return None if isinstance(value, float) and value != value else value


def _period(period: Any) -> object:
    """A pandas Period, written so that its unit shows. A fiscal one is known by its first day."""
    first = period.start_time.date()
    match period.freqstr:
        case "M":
            return f"{period.start_time.month_name()} {first.year}"
        case "Q-DEC" | "Y-DEC" | "A-DEC":
            return str(period)
    return first
