"""How a language writes digits, dates and lists, and which plural a number takes.

The conventions are those of the Unicode CLDR, through Babel. Nothing here rounds.
"""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

import babel
from babel.dates import format_date, format_skeleton
from babel.lists import format_list

DateForm = Literal["long", "short", "long_month", "month"]
"""Such as 5 February 2024, 5 Feb 2024, February 2024 and Feb 2024."""

PLURALS = ("zero", "one", "two", "few", "many", "other")


class Locale:
    """The conventions for a language tag, such as en-GB. Raises ValueError for an unknown one."""

    def __init__(self, tag: str) -> None:
        try:
            self._cldr = babel.Locale.parse(tag, sep="-")
        except babel.UnknownLocaleError as error:
            raise ValueError(str(error)) from None
        symbols = self._cldr.number_symbols["latn"]
        self.group, self.decimal = symbols["group"], symbols["decimal"]
        # Swapping two marks is ten times as quick as format_decimal, and tables can be long.
        self._marks = str.maketrans({",": self.group, ".": self.decimal})
        percent = self._cldr.percent_formats[None]
        self._around_percent = percent.prefix[0], percent.suffix[0]

    def number(self, value: int | Decimal) -> str:
        """With every digit that it has: Decimal("1.50") keeps its zero."""
        return format(value, ",f" if isinstance(value, Decimal) else ",").translate(self._marks)

    def percent(self, number: str) -> str:
        before, after = self._around_percent
        return before + number + after

    def plural(self, value: int | Decimal) -> str:
        """One of PLURALS. In English 1 is "one" but 1.0 is not; in French, so are 0 and 1.5."""
        return self._cldr.plural_form(value)

    def date(self, date: datetime.date, form: DateForm) -> str:
        if form == "long":
            return format_date(date, "long", self._cldr)
        skeleton = {"short": "yMMMd", "month": "yMMM", "long_month": "yMMMM"}[form]
        return format_skeleton(skeleton, date, locale=self._cldr)

    def month(self, date: datetime.date, is_long: bool) -> str:
        return self._cldr.months["format"]["wide" if is_long else "abbreviated"][date.month]

    def listing(self, names: Sequence[str]) -> str:
        return format_list(names, locale=self._cldr)

    def capital(self, text: str) -> str:
        """As at the start of a sentence or heading. The rest keeps its case."""
        return text[:1].upper() + text[1:]
