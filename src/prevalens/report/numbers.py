"""Every number in a report is rounded here. A Decimal holds just the digits to be shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from math import ceil, floor, inf, log10, sqrt
from typing import NamedTuple

from prevalens.report.wording import Wording

_LIKELIHOOD_CUTS = (0.66, 0.9, 0.95, 0.99)
_LIKELIHOOD_WORDS = ("even", "likely", "very_likely", "extremely_likely", "almost_certain")
_HALF = 0.500001
"""Of a last digit. A figure that far from a level may be rounded either way."""
_TO_PART = 2
"""The most digits that are added to part a figure from a rule's level."""


def fixed(value: float, places: int) -> Decimal:
    return Decimal(f"{round(value, places):.{max(places, 0)}f}")


@lru_cache(4096, typed=True)
def figures(value: float, digits: int = 2) -> Decimal:
    """To so many significant figures, with no trailing zeros."""
    if value == 0:
        return Decimal(0)
    rounded = fixed(value, digits - 1 - floor(log10(abs(value))))
    return Decimal(int(rounded)) if rounded == int(rounded) else rounded.normalize()


def exact(value: float) -> Decimal:
    """A number that the user wrote, or that follows directly from one."""
    return figures(value, 6) if abs(value) < 1e5 else fixed(value, 0)


def expected(mean: float, sd: float) -> Decimal:
    """A mean count, with no more digits than its spread supports."""
    if mean < 0.95:
        return figures(mean if mean >= 0.005 else 0, 1)
    return fixed(mean, -max(floor(log10(max(sd, 1) / 3)), 0))


def worth(tests: float) -> Decimal:
    """A prior's weight, in whole tests unless it is slight."""
    return figures(tests, 2 if tests < 100 else 3)


def limits(lower: int, upper: int, most: int) -> dict[str, int]:
    """A range of counts, rounded outwards where it is wide."""
    unit = 10 ** max(floor(log10(max(upper - lower, 1) / 30)), 0)
    return {"lower": lower // unit * unit or lower, "upper": min(-(-upper // unit) * unit, most)}


def one_in(rate: float) -> Decimal | None:
    """The N of "1 in N", where that is a help."""
    if not 1e-9 < rate < 0.29:
        return None
    return fixed(1 / rate, 0) if rate > 0.1 else figures(1 / rate)


class Rounded(NamedTuple):
    """An estimate and its limits, as they are written."""

    middle: str
    lower: str
    upper: str
    open_end: str = ""
    """Where `middle` is a limit and the two others are empty: that there is no other."""


@dataclass(frozen=True)
class Numbers:
    """Rates in the scenario's unit. Rounding never carries one onto any of `levels`."""

    say: Wording
    per: int | None = None
    levels: Sequence[float] = ()
    usual_width: float = inf
    """The headline's interval. Those of much the same width get the same digits."""

    @cached_property
    def scale(self) -> int:
        return self.per or 100

    @property
    def unit(self) -> str:
        return self.say("number.per", per=self.per) if self.per else "%"

    @property
    def points_unit(self) -> str:
        """The unit of a difference."""
        return self.unit if self.per else self.say("number.points")

    def gap(self, size: Decimal) -> str:
        """The size of a difference, with its unit."""
        return self.with_unit(size) if self.per else self.say("number.gap", size=size)

    def with_unit(self, number: Decimal) -> str:
        return self._with_unit(self.say.locale.number(number))

    def percent(self, share: float) -> str:
        """A share that the user wrote, in percent whatever the unit of rates."""
        return self.percentage(exact(100 * share))

    def percentage(self, number: Decimal) -> str:
        return self.say.locale.percent(self.say.locale.number(number))

    def level(self, value: float) -> str:
        return self.with_unit(exact(value * self.scale))

    def tick(self, value: float) -> str:
        number = figures(value * self.scale, 9)
        return self.say.locale.number(number) if self.per else self.percentage(number)

    def raw(self, rate: float | tuple[float, float] | None) -> str:
        if isinstance(rate, tuple):
            return self.say("number.range", lower=self.raw(rate[0]), upper=self.raw(rate[1]))
        if rate is None:
            return self.say("number.none")
        if rate in (0, 1):
            return self.level(rate)
        places = max(self._places(min(rate, 1 - rate)) + 1, 0 if self.per else 1)
        return self.with_unit(fixed(rate * self.scale, places))

    def range(
        self,
        middle: float,
        lower: float,
        upper: float,
        error: float = 0,
        fine: bool = False,
        is_counted: bool = False,
    ) -> Rounded:
        """An estimate and its limits, to the digits that their spread and `error` support.

        Sentences get two figures or so, and tables (`fine`) one more. With `per`, only the
        middle and upper carry the unit. A share of a head count (`is_counted`) may be none or all.
        """
        # Only the share of a head count can be known exactly.
        width = max(upper - lower or min(middle, 1 - middle) or 1, 1e-14)
        places = self._places(
            (self.usual_width if 0.6 < width / self.usual_width < 1.7 else width) / 3
        )
        places += fine or self._places(1.05 * max(min(middle, 1 - middle), 1e-15)) >= places
        places = max(places, self._coarsest)
        finest = max(self._places(error), self._coarsest) if error else places + _TO_PART
        texts = [
            self.say.locale.number(exact(value * self.scale))
            if is_counted and value in (0, 1)
            else self._uncertain(value, min(self._off_levels(value, places), finest))
            for value in (middle, lower, upper)
        ]
        low = texts[1] if self.per else self._with_unit(texts[1])
        return Rounded(self._with_unit(texts[0]), low, self._with_unit(texts[2]))

    def points(self, middle: float, lower: float, upper: float) -> tuple[Decimal, Decimal, Decimal]:
        """A difference and its limits, without signs or unit."""
        places = max(self._places(max(upper - lower, 1e-14) / 3), self._coarsest)

        def rounded(value: float) -> Decimal:
            size = abs(value) * self.scale
            if round(size, places) == 0:
                return figures(max(size, 10.0 ** -(places + 2)), 1)
            return fixed(size, places)

        return rounded(middle), rounded(lower), rounded(upper)

    def chance(self, p: float, limit: float | None = None, draws: float = inf) -> str:
        """Never 0% or 100%, and never rounded onto or across the `limit` it is judged against."""
        if limit is not None and abs(p - limit) <= 1e-9 * limit:
            return self.percent(limit)
        least = 0.001 if draws > 20_000 else 0.01
        if limit is not None and min(limit, 1 - limit) < least:
            least = 10.0 ** floor(log10(min(limit, 1 - limit)))
        if p < least:
            return self.say("number.less_than", value=self.percent(least))
        if p > 1 - least:
            return self.say(
                "number.more_than", value=self.percentage(figures(100 - 100 * least, 12))
            )
        nearest_end = min(p, 1 - p)
        is_near = limit is not None and abs(p - limit) < 0.03
        is_precise = sqrt(p * (1 - p) / draws) < 0.001
        places = int(is_precise and (nearest_end < 0.1 or is_near))
        places = max(places, ceil(-log10(100 * nearest_end) - 1e-9))
        while limit is not None and abs(p - limit) * 100 < _HALF * 10**-places and places < 9:
            places += 1
        return self.percentage(fixed(100 * p, places))

    def likelihood(self, p: float) -> str:
        """The European Food Safety Authority's word for a chance of a half or more."""
        return self.say(f"likelihood.{_LIKELIHOOD_WORDS[sum(p >= c for c in _LIKELIHOOD_CUTS)]}")

    @cached_property
    def _coarsest(self) -> int:
        """Nothing is rounded further than to one part in a hundred."""
        return min(self._places(0.01), 0)

    def _with_unit(self, number: str) -> str:
        if self.per:
            return self.say("number.with_unit", number=number, unit=self.unit)
        return self.say.locale.percent(number)

    def _places(self, value: float) -> int:
        """The decimal place of a value's first significant figure."""
        return -floor(log10(value * self.scale) + 1e-12)

    def _off_levels(self, value: float, places: int) -> int:
        """The fewest places at which it does not read as one of the levels, if a few more do."""
        gaps = (abs(value - level) * self.scale for level in self.levels)
        nearest = min(filter(None, gaps), default=inf)
        more = range(places, places + _TO_PART + 1)
        return next((each for each in more if nearest >= _HALF * 10**-each), places)

    def _uncertain(self, value: float, places: int) -> str:
        """A rate that is not known exactly, so that it is never shown as none or all."""
        size = value * self.scale
        for more in range(places, places + 3):
            if 0 < round(size, more) < self.scale:
                return self.say.locale.number(fixed(size, more))
        if size < self.scale / 2:
            return self.say("number.less_than", value=fixed(10.0**-more, more))
        return self.say("number.more_than", value=fixed(self.scale - 10.0**-more, more))
