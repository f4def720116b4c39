"""Single values as people type them. Each reader raises ValueError with the value and the fix."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal

from prevalens.scenario.spelling import clean, fold, one_line, quoted, suggestion

MOST_COUNT = 10**10
MOST_POOL_SIZE = 100_000

_NUMBER = r"[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:e[-+]?\d{1,3})?"
_GROUPED = r"[1-9]\d{0,2}(?:([, '’_])\d{3})(?:\1\d{3}){0,8}"
_RATE = r"(.+?) ?(?:per|in|/) ?(.+)"
_SCALES = {"%": 100, "percent": 100, "per cent": 100, "‰": 1000}


def _typed(value: object) -> str:
    return "" if isinstance(value, dict | list | tuple) else fold(str(value)[:100])


def _decimal(typed: str) -> Decimal | None:
    """Exact, so that 7% is the same float as 0.07."""
    if re.fullmatch(_GROUPED, typed):
        return Decimal(re.sub(r"\D", "", typed))
    return Decimal(typed) if re.fullmatch(_NUMBER, typed) else None


def _not_a(kind: str, value: object, example: str) -> ValueError:
    typed = _typed(value)
    if re.fullmatch(r"\d+,\d+ ?%?", typed):
        return ValueError(f"{quoted(value)} has a decimal comma. Write {typed.replace(',', '.')}.")
    if ", " in typed:
        example += ", and put several in [square brackets]"
    return ValueError(f"Expected {kind}, but got {quoted(value)}. Write it like {example}.")


def number(value: object, least: float = 0, most: float = MOST_COUNT) -> float:
    found = _decimal(_typed(value))
    if found is None:
        raise _not_a("a number", value, "12 or 0.5")
    if not least <= float(found) <= most:
        raise ValueError(f"{quoted(value)} is out of range. Use {least:g} to {most:,.0f}.")
    return float(found)


def count(value: object, least: int = 0, most: int = MOST_COUNT) -> int:
    typed = _typed(value)
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", typed):
        fix = f"If the point groups thousands, write {typed.replace('.', '')}."
        raise ValueError(f"{quoted(value)} could be a decimal. {fix}")
    found = _decimal(typed)
    if found is None or found != found.to_integral_value():
        raise ValueError(f"Expected a whole number, but got {quoted(value)}. Write it like 120.")
    if not least <= found <= most:
        raise ValueError(f"{quoted(value)} is out of range. Use {least:,} to {most:,}.")
    return int(found)


def proportion(value: object) -> float:
    """`20%`, `0.2` or `5 per 1000`, from 0 to 1 inclusive."""
    typed = _typed(value)
    unit = next((unit for unit in _SCALES if typed.endswith(unit)), None)
    rate = re.fullmatch(_RATE, typed)
    if unit:
        top, bottom = typed.removesuffix(unit).strip(), Decimal(_SCALES[unit])
    elif rate:
        top, bottom = rate[1], Decimal(count(rate[2], 1) if _decimal(rate[2]) else 0)
    else:
        top, bottom = typed, Decimal(1)
    if not bottom or not re.fullmatch(_NUMBER, top):
        raise _not_a("a proportion", value, "20%, 0.2 or 5 per 1000")
    share = float(Decimal(top) / bottom)
    if 1 < share <= 100 and top == typed:
        raise ValueError(f"{quoted(value)} has no unit. If it is a percentage, write {typed}%.")
    if not 0 <= share <= 1:
        raise ValueError(f"{quoted(value)} is out of range. Use a proportion from 0% to 100%.")
    return math.fabs(share)


def inner_proportion(value: object, above: float = 0, below: float = 1) -> float:
    """A proportion strictly between two limits."""
    share = proportion(value)
    if not above + 1e-12 <= share <= below - 1e-12:
        fix = " If you mean one per cent, write 1%." if _typed(value) == "1" and not above else ""
        limits = f"above {above:.0%} and below {below:.0%}"
        raise ValueError(f"{quoted(value)} is out of range. Use a proportion {limits}.{fix}")
    return share


def flag(value: object) -> bool:
    typed = _typed(value)
    if typed not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError(f"Expected true or false, but got {quoted(value)}.")
    return typed in ("true", "yes", "on")


def choice(value: object, options: Sequence[str]) -> str:
    if (typed := _typed(value)) not in options:
        raise ValueError(f"{quoted(value)} is not a choice here. {suggestion(typed, options)}")
    return typed


def prose(value: object, longest: int = 50_000) -> str:
    if value is None or isinstance(value, dict | list | tuple | set):
        fix = 'Put text that holds a colon or starts with a bracket in "quotes".'
        raise ValueError(f"Expected text, but got {quoted(value)}. {fix}")
    if len(text := str(value)) > longest:
        raise ValueError(
            f"{quoted(value)} is over the limit of {longest:,} characters. Shorten it."
        )
    return clean(text).strip()


def label(value: object) -> str:
    if not (text := one_line(prose(value, 500))):
        raise ValueError("This is blank. Fill it in, or remove the key.")
    return text
