"""How one report speaks: its sentences, its nouns and its unit."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import Literal

from prevalens.questions.estimate import Estimate
from prevalens.report import numbers
from prevalens.report.charts.kinds import Forest, Guide, Scale
from prevalens.report.charts.kinds import Range as Line
from prevalens.report.document import Item, KeyFigure
from prevalens.report.numbers import Numbers, Range
from prevalens.report.templating import Nouns, Say
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    """Call it with a wording key. Every sentence may use the nouns in `self.nouns`."""

    def __init__(
        self, scenario: Scenario, say: Say, is_pooled: bool, usual_width: float = inf
    ) -> None:
        self.scenario, self._say = scenario, say
        rules = [one.level for one in scenario.thresholds if one.is_rule]
        self.numbers = Numbers(say, scenario.per, rules, usual_width)
        self.chance = self.numbers.chance
        self.raw = (Numbers(say) if is_pooled else self.numbers).raw
        """A share of results, which for pools is no rate among individuals."""
        self.level = self.numbers.level
        measure = say(f"noun.{_measure(scenario)}")
        self.nouns: Nouns = {
            "measure": measure,
            "Measure": capital(measure),
            "who": scenario.who or "",
            "condition": scenario.condition or "",
            "interval": numbers.percent(scenario.interval),
            "tests": say("noun.pools" if is_pooled else "noun.tests"),
        }

    def __call__(self, key: str, /, **values: object) -> str:
        return self._say(key, **{**self.nouns, **values})

    def when(self, applies: object, key: str, /, **values: object) -> str:
        """The sentence if it applies, and otherwise nothing."""
        return self(key, **values) if applies else ""

    def item(self, key: str, *more: str, **values: object) -> Item:
        """The sentences at `key.lead` and `key.text`, followed by any others."""
        text = join([self(f"{key}.text", **values), *more])
        return Item(self(f"{key}.lead", **values), text)

    def warning(self, key: str, **values: object) -> Item:
        return replace(self.item(key, **values), warning=True)

    def close_call(self, chance: str, gap: float) -> str:
        """Another prior makes another call, with a chance that is `gap` away from this one's."""
        return self("close_call.prior" if abs(gap) < 0.15 else "close_call.far", chance=chance)

    def columns(self, *names: str) -> list[str]:
        return [self(f"column.{name}") for name in names]

    def listing(self, names: Sequence[str], most: int = 6) -> str:
        if len(names) > most:
            names = [
                *names[: most - 1],
                self("list.others", n=numbers.count(len(names) - most + 1)),
            ]
        if len(names) < 2:
            return "".join(names)
        return self("list.and", others=", ".join(names[:-1]), last=names[-1])

    def day(self, date: datetime.date, form: Literal["long", "short", "month"] = "long") -> str:
        month = self("date.months" if form == "long" else "date.short_months").split()[
            date.month - 1
        ]
        return self(
            "date.month" if form == "month" else "date.day",
            day=date.day,
            month=month,
            year=date.year,
        )

    def out_of(self, counts: Counts) -> str:
        return self("number.of", **self.counts(counts))

    def counts(self, counts: Counts) -> dict[str, str]:
        return {"positive": numbers.count(counts.positive), "tested": numbers.count(counts.tested)}

    def parts(self, estimate: Estimate, fine: bool = False) -> Range:
        return self.range(estimate.quoted, estimate.lower, estimate.upper, estimate.error, fine)

    def range(
        self, quoted: float | None, lower: float, upper: float, error: float = 0, fine: bool = False
    ) -> Range:
        """With nothing to quote, `middle` is the lower limit in words and the limits are empty."""
        if quoted is None:
            limit = self.numbers.range(lower, lower, min(2 * lower, 1), fine=fine).middle
            return Range(self("number.at_least", value=limit), "", "")
        return self.numbers.range(quoted, lower, upper, error, fine)

    def between(self, parts: Range) -> str:
        if not parts.upper:
            return self("number.no_upper_limit")
        return self("number.range", lower=parts.lower, upper=parts.upper)

    def key_figure(self, parts: Range, label: str) -> KeyFigure:
        detail = self.when(parts.upper, "estimate.key_range", range=self.between(parts))
        return KeyFigure(parts.middle, label, detail)

    def quote(self, estimate: Estimate) -> str:
        """Such as "16% (12% to 21%)"."""
        parts = self.parts(estimate)
        return self("number.with_range", **parts._asdict()) if parts.upper else parts.middle

    def cells(self, estimate: Estimate) -> list[str]:
        """For the columns `estimate` and `interval`."""
        parts = self.parts(estimate, fine=True)
        return [parts.middle, self.between(parts)]

    def count_cells(self, counts: Counts) -> list[str]:
        """For the columns `tested`, `positive` and `raw`."""
        return [*map(numbers.count, counts), self.raw(counts.rate)]

    def rate_scale(self, limits: tuple[float, float] | None = None, title: str = "") -> Scale:
        title = title or self.nouns["Measure"]
        return Scale(
            f"{title}, {self.numbers.unit}" if self.scenario.per else title,
            self.numbers.tick,
            limits,
        )

    def count_scale(self, title: str) -> Scale:
        return Scale(title, numbers.count, whole=True)

    def chance_scale(self, key: str, limits: tuple[float, float] | None = None) -> Scale:
        return Scale(self(key), numbers.percent, limits)

    def forest(self, lines: Sequence[Line], raw_label: str = "") -> Forest:
        """Ranges of the rate, with the thresholds that fall among them."""
        guides = self.guides(min(r.lower for r in lines), max(r.upper for r in lines))
        return Forest(self.rate_scale(), lines, self("name.range"), raw_label, guides)

    def guides(self, low: float, high: float, axis: Literal["x", "y"] = "x") -> list[Guide]:
        """The scenario's thresholds that fall within a chart."""
        levels = sorted(
            {level for level in (t.level for t in self.scenario.thresholds) if low <= level <= high}
        )
        return [Guide(level, self.level(level), axis) for level in levels[:4]]


def _measure(scenario: Scenario) -> str:
    if not scenario.is_random:
        return "weighted_positivity" if scenario.adjust_for else "positivity"
    return "rate" if isinstance(scenario.population, int) else "prevalence"


def join(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
