"""How one report speaks: its sentences, its nouns and its unit."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import reduce
from html import escape
from math import inf
from typing import Literal

from prevalens.questions.estimate import Estimate
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.report.charts.kinds import Forest, Guide, Range, Scale
from prevalens.report.document import Formula, Item, KeyFigure
from prevalens.report.formula import mathml
from prevalens.report.numbers import Numbers, Rounded, one_in
from prevalens.report.wording import Value, Wording
from prevalens.scenario.data import Round
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import CountRange
from prevalens.scenario.spacing import usual_unit
from prevalens.scenario.tally import Counts


class Phrasebook:
    """Call it with a wording key and raw values. Every sentence may also use `self.nouns`."""

    def __init__(
        self, scenario: Scenario, wording: Wording, is_pooled: bool, usual_width: float = inf
    ) -> None:
        wording = wording.in_language(scenario.language)
        self.scenario, self.wording = scenario, wording
        self.number, self.capital = wording.locale.number, wording.locale.capital
        self.date = wording.date
        rules = [one.level for one in THRESHOLDS.of(scenario) if one.is_rule]
        self.numbers = Numbers(wording, scenario.per, rules, usual_width)
        self.chance, self.percent = self.numbers.chance, self.numbers.percent
        self.level, self.range = self.numbers.level, self.numbers.range
        self.raw = (Numbers(wording) if is_pooled else self.numbers).raw
        """A share of results, which for pools is no rate among individuals."""
        measure = wording(f"noun.{_measure(scenario)}")
        period = usual_unit(scenario.data.rounds) or "round"
        self.nouns = {
            "measure": measure,
            "Measure": self.capital(measure),
            "who": scenario.who or "",
            "condition": scenario.condition or "",
            "interval": self.percent(scenario.interval),
            "tests": wording("noun.pools" if is_pooled else "noun.tests"),
            "period": wording(f"period.{period}.one"),
            "periods": wording(f"period.{period}.many"),
            "period_key": period,
        }

    def __call__(self, key: str, /, **values: Value) -> str:
        return self.wording(key, **{**self.nouns, **values})

    def when(self, applies: object, key: str, /, **values: Value) -> str:
        """The sentence if it applies, and otherwise nothing."""
        return self(key, **values) if applies else ""

    def item(self, key: str, *more: str, **values: Value) -> Item:
        """The sentences at `key.lead` and `key.text`, followed by any others."""
        text = join([self(f"{key}.text", **values), *more])
        return Item(self(f"{key}.lead", **values), text)

    def warning(self, key: str, **values: Value) -> Item:
        return replace(self.item(key, **values), warning=True)

    def close_call(self, chance: str, gap: float) -> str:
        """Another prior makes another call, with a chance that is `gap` away from this one's."""
        return self("close_call.prior" if abs(gap) < 0.15 else "close_call.far", chance=chance)

    def columns(self, *names: str) -> list[str]:
        return [self(f"column.{name}") for name in names]

    def listing(self, names: Sequence[str], most: int = 6) -> str:
        """Such as "A, B and 5 others"."""
        if len(names) > most:
            names = [*names[: most - 1], self("list.others", n=len(names) - most + 1)]
        if len(names) < 2:
            return "".join(names)
        others = reduce(lambda a, b: self("list.comma", a=a, b=b), names[:-1])
        return self(
            "list.and", all=self.wording.locale.listing(names), others=others, last=names[-1]
        )

    def series(self, clauses: Iterable[str]) -> str:
        """Such as "A; B; C", for parts that may have commas of their own."""
        first, *rest = list(clauses) or [""]
        return reduce(lambda a, b: self("list.semicolon", a=a, b=b), rest, first)

    def labelled(self, label: str, text: str) -> str:
        return self("text.labelled", label=label, text=text)

    def aside(self, text: Value, aside: str) -> str:
        """Such as "97% (met)", or the text alone if there is nothing to add."""
        return self("text.aside", text=text, aside=aside)

    def clause(self, sentence: str | None) -> str:
        """Without its full stop, to be a heading or part of another sentence."""
        return self.when(sentence, "text.clause", sentence=sentence)

    def round(self, round: Round) -> str:
        """A round's name for readers: the user's own, or else one made from its date or place."""
        date = round.date
        if round.written:
            return round.written
        if date is None and round.number:
            return self("round.numbered", number=round.number)
        if date is None:
            return self("round.other" if len(self.scenario.data.rounds) > 1 else "round.all")
        if round.number:
            year = str(date.isocalendar().year)
            return self("round.numbered_week", number=round.number, year=year)
        return self(
            f"round.{round.unit}",
            date=self.date(date, "long_month" if round.unit == "month" else "short"),
            quarter=(date.month + 2) // 3,
            year=str(date.year),
        )

    def formula(self, latex: str) -> Formula:
        r"""In the language's digits, and with each `\text{word}` from the key `formula.word`."""

        def translated(match: re.Match[str]) -> str:
            opening, tag, text = match.groups()
            if tag == "mn":
                return opening + self.number(Decimal(text.replace(",", "")))
            return opening + escape(self(f"formula.{'comma' if text == ',' else text}"))

        tokens = r"(<(mn|mtext|mo)\b[^>]*>)((?<=<mn>)[\d.,]+|(?<=<mtext>)\w+|,)(?=<)"
        return Formula(re.sub(tokens, translated, mathml(latex)))

    def out_of(self, counts: Counts) -> str:
        return self("number.of", **self.counts(counts))

    def counts(self, counts: Counts) -> dict[str, int | str]:
        return {"positive": self.count(counts), "tested": counts.tested}

    def count(self, counts: Counts) -> int | str:
        """The positives, for a sentence: 12, "fewer than 5" or "36 to 39"."""
        positive, least = counts.positive, self.scenario.least_count
        if not isinstance(positive, CountRange):
            return positive
        if positive.low <= 1 and positive.high + 1 == least < counts.tested:
            return self("privacy.fewer_than", least=least)
        return self("number.range", lower=positive.low, upper=positive.high)

    def parts(self, estimate: Estimate, fine: bool = False) -> Rounded:
        """With nothing to quote, `middle` is its one limit in words."""
        lower, upper, error = estimate.lower, estimate.upper, estimate.error
        if estimate.quoted is not None:
            is_counted = estimate.underlying is not None
            return self.range(estimate.quoted, lower, upper, error, fine, is_counted)
        if estimate.bound == "upper":
            limit = self.range(upper, upper / 2, upper, error, fine).middle
            return Rounded(self("number.up_to", value=limit), "", "", self("number.no_lower_limit"))
        limit = self.range(lower, lower, min(2 * lower, 1), error, fine).middle
        return Rounded(self("number.at_least", value=limit), "", "", self("number.no_upper_limit"))

    def between(self, parts: Rounded) -> str:
        return parts.open_end or self("number.range", lower=parts.lower, upper=parts.upper)

    def one_in(self, estimate: Estimate) -> Decimal | None:
        """The N of "1 in N", if that rounds to the very figure that is quoted."""
        n = None if self.scenario.per or estimate.quoted is None else one_in(estimate.quoted)
        if not n:
            return None
        again = self.parts(replace(estimate, quoted=1 / float(n)))
        return n if again.middle == self.parts(estimate).middle else None

    def key_figure(self, parts: Rounded, label: str) -> KeyFigure:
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
        count = self.count(counts)
        positive = count if isinstance(count, str) else self.number(count)
        return [self.number(counts.tested), positive, self.raw(counts.share)]

    def rate_scale(self, limits: tuple[float, float] | None = None, title: str = "") -> Scale:
        title = title or self.nouns["Measure"]
        if self.scenario.per:
            title = self("number.axis", title=title, unit=self.numbers.unit)
        return Scale(title, self.numbers.tick, limits)

    def count_scale(self, title: str, log: bool = False) -> Scale:
        return Scale(title, lambda n: self.number(round(n)), whole=True, log=log)

    def chance_scale(self, key: str, limits: tuple[float, float] | None = None) -> Scale:
        return Scale(self(key), self.percent, limits)

    def forest(self, lines: Sequence[Range], raw_label: str = "") -> Forest:
        """Ranges of the rate, with the thresholds that fall among them."""
        guides = self.guides(min(r.lower for r in lines), max(r.upper for r in lines))
        return Forest(self.rate_scale(), lines, self("name.range"), raw_label, guides)

    def guides(self, low: float, high: float, axis: Literal["x", "y"] = "x") -> list[Guide]:
        """The scenario's thresholds that fall within a chart."""
        levels = sorted(
            {
                level
                for level in (t.level for t in THRESHOLDS.of(self.scenario))
                if low <= level <= high
            }
        )
        return [Guide(level, self.level(level), axis) for level in levels[:4]]


def _measure(scenario: Scenario) -> str:
    if not scenario.is_random:
        return "weighted_positivity" if scenario.adjust_for else "positivity"
    return "rate" if scenario.head_count else "prevalence"


def join(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
