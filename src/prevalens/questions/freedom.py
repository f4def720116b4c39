"""Whether testing was enough to claim freedom from infection at a design prevalence."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import accumulate, pairwise
from math import ceil
from statistics import median_low
from typing import Literal, Self

import numpy as np

from prevalens.findings import Finding, Json, Urgency, attributes, present
from prevalens.inference.detection import Standing, Surveillance, Unit, infected_among
from prevalens.inference.distribution import Array
from prevalens.inference.observation import mean_of
from prevalens.inference.positives import TIE
from prevalens.inference.solve import least
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis
from prevalens.questions.freedom_options import FREEDOM, Freedom, needs
from prevalens.questions.question import Question
from prevalens.scenario.data import Round, Row
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tally import total, totals_by

_MOST_UNITS = 10**15
Claim = Literal["positives", "waiting", "met", "more", "never"]


@dataclass(frozen=True)
class FreedomRound:
    round: Round
    tested: int
    units: int
    has_positives: bool
    detection: float
    """The chance that this round alone would have found infection at the design prevalence."""
    before: float
    free: float
    """The chance of freedom before this round's results, and after."""


@dataclass(frozen=True)
class Detection(Finding):
    """Units are herds with `within_cluster`, and otherwise individuals."""

    asked: Freedom
    claim: Claim
    tested: int
    units: int
    population: int | None
    """Of units, if it is known."""
    sensitivity: float
    detection: float
    """The chance that these tests would have found infection at the design prevalence."""
    rounds: tuple[FreedomRound, ...]
    per_unit: int
    """The individuals to be tested in each further unit."""
    more_tests: int | None = None
    """Further units now or, with `introduction`, those of the next round. None if none will do."""
    to_hold: int | None = None
    """With `introduction`, the units that each round needs once the standard is just met."""
    best: float = 1.0
    """What is held to the standard, if every unit were tested."""
    curve: tuple[tuple[int, float], ...] = ()
    """Without `introduction`, the chance of detection at some numbers of units."""
    is_withheld: bool = False
    """Whether a small count has hidden which herds were tested, and so the chances."""

    @property
    def met(self) -> bool:
        return self.claim == "met"

    @property
    def is_over_time(self) -> bool:
        return self.asked.introduction is not None

    @property
    def free(self) -> float:
        return self.rounds[-1].free if self.rounds else self.asked.prior_free

    @property
    def infected(self) -> int | None:
        """How many units the design prevalence stands for."""
        return self.population and infected_among(self.population, self.asked.design_prevalence)

    @property
    def is_uneven(self) -> bool:
        """Whether one gap between rounds is much longer than the usual one."""
        dates = [one.round.date for one in self.rounds if one.round.date]
        gaps = [later - earlier for earlier, later in pairwise(dates)]
        return bool(gaps) and max(gaps) > 1.5 * median_low(gaps)

    @property
    def urgency(self) -> Urgency:
        return Urgency.REASSURANCE if self.met else Urgency.ACTION

    @property
    def displaces(self) -> tuple[str, ...]:
        by_herd = ("groups", "adjustment_steps", "survey") if self.asked.within_cluster else ()
        return () if self.claim == "positives" else ("cases", "rounds", "trend", *by_herd)

    def json(self) -> Json:
        rounds = [{"name": r.round.name} | attributes(r, "detection", "free") for r in self.rounds]
        found = present(
            detection=None if self.is_withheld else self.detection,
            met=self.met,
            more_tests=self.more_tests,
            tests_to_hold=self.to_hold,
            tests_per_cluster=self.per_unit if self.asked.within_cluster else None,
            free=self.free,
            rounds=None if self.is_withheld else rounds,
        )
        return {"freedom": found}

    def in_brief(self) -> Self:
        return replace(self, rounds=self.rounds[-1:], curve=())


def answer(analysis: Analysis) -> Iterator[Detection]:
    if asked := FREEDOM.of(analysis.scenario):
        yield _Assessment(asked, analysis).finding()


class _Assessment:
    def __init__(self, asked: Freedom, analysis: Analysis) -> None:
        self.asked, self.analysis = asked, analysis
        scenario = analysis.scenario
        self.herds = analysis.fit.model.sizes(scenario.clusters) if asked.within_cluster else {}
        self.population = len(self.herds) or None if asked.within_cluster else scenario.head_count
        self.surveillance = Surveillance(
            analysis.test.sensitivity,
            asked.design_prevalence,
            self.population,
            asked.within_cluster,
        )
        self.is_pooled = asked.introduction is None and scenario.over_time == "steady"
        self.rows = analysis.rows if self.is_pooled else analysis.latest_rows
        self.most = self.population or _MOST_UNITS

    def finding(self) -> Detection:
        asked, units = self.asked, self._units(self.rows)
        rounds, standing = self._history()
        found = Detection(
            asked,
            "positives",
            tested=total(self.rows).tested,
            units=units.total(),
            population=self.population,
            sensitivity=mean_of(self.analysis.test.sensitivity),
            detection=self._detection(units),
            rounds=tuple(rounds),
            per_unit=self.further.tested,
            is_withheld=bool(asked.within_cluster)
            and total(self.analysis.scenario.data.rows).is_range,
        )
        if any(one.has_positives for one in rounds):
            return found
        found = self._next_round(found, standing) if found.is_over_time else self._now(found, units)
        # A positive among results that wait to be published must not hide behind a claim.
        disclosure = self.analysis.scenario.disclosure
        return replace(found, claim="waiting") if disclosure and disclosure.waiting else found

    @cached_property
    def further(self) -> Unit:
        """Like the latest round's usual one. It is given no size, which errs towards more."""
        units = self._units(self.analysis.latest_rows) if self.asked.within_cluster else Counter()
        return Unit(median_low([unit.tested for unit in units.elements()] or [1]))

    def _now(self, found: Detection, units: Counter[Unit]) -> Detection:
        """The standard is a chance of detection."""

        @cache
        def detection(count: int) -> float:
            if count < found.units:
                return self._detection(Counter({self.further: count}))
            return self._detection(units + Counter({self.further: count - found.units}))

        needed = self._fewest(detection, found.units)
        reach = self.most if needed is None else min(ceil(1.25 * max(needed, 4)), self.most)
        steps = np.linspace(0, reach, 41).round().astype(np.int64).tolist()
        return replace(
            found,
            claim="never" if needed is None else "met" if needed == found.units else "more",
            more_tests=None if needed is None else needed - found.units,
            best=detection(self.most),
            curve=tuple((n, detection(n)) for n in sorted({*steps, found.units, needed or 0})),
        )

    def _next_round(self, found: Detection, standing: Standing) -> Detection:
        """The standard is a chance of freedom."""
        asked, surveillance = self.asked, self.surveillance

        def free_after(start: Standing) -> Callable[[int], float]:
            start = start.exposed((asked.introduction or 0) * bool(found.rounds), surveillance)
            return lambda n: start.cleared(surveillance.missed(Counter({self.further: n}))).free

        needed = self._fewest(free_after(standing))
        is_met = any(one.tested for one in found.rounds) and self._is_enough(found.free)
        at_standard = Standing.at_first(asked.confidence, surveillance)
        return replace(
            found,
            claim="met" if is_met else "never" if needed is None else "more",
            more_tests=needed,
            to_hold=self._fewest(free_after(at_standard)) if found.rounds else None,
            best=free_after(standing)(self.most),
        )

    def _history(self) -> tuple[list[FreedomRound], Standing]:
        """Without `introduction` a round counts alone, or pooled with those before it."""
        analysis, surveillance = self.analysis, self.surveillance
        first = standing = Standing.at_first(self.asked.prior_free, surveillance)
        counted = accumulate(analysis.rounds) if self.is_pooled else analysis.rounds
        found: list[FreedomRound] = []
        is_ended = False
        for one, rows, evidence in zip(analysis.scenario.data.rounds, analysis.rounds, counted):
            if self.asked.introduction is None:
                standing = first
            elif found:
                standing = standing.exposed(self.asked.introduction, surveillance)
            before, counts, units = standing.free, total(rows), self._units(rows)
            standing = standing.cleared(self._missed(evidence))
            is_ended |= (has_positives := counts.positive != 0)
            chances = self._detection(units), before, 0.0 if is_ended else standing.free
            found.append(FreedomRound(one, counts.tested, units.total(), has_positives, *chances))
        return found, standing

    def _units(self, rows: Sequence[Row]) -> Counter[Unit]:
        if not self.asked.within_cluster:
            return Counter({Unit(): total(rows).tested})
        herd_of = self.analysis.fit.model.levels_in(self.analysis.scenario.clusters)
        herds = totals_by((row for row in rows if row.tested), herd_of)
        return Counter(self._herd(name, counts.tested) for (name,), counts in herds.items())

    def _herd(self, name: str, tested: int) -> Unit:
        size = self.herds.get((name,))
        if size is not None and size < tested:
            got = f"{quoted(name)} has {size:g} members, but {tested:,} were tested"
            raise Refusal(("population",), f"{got}. Give each one's size as a head count.")
        return Unit(tested, None if size is None else round(size))

    def _missed(self, rows: Sequence[Row]) -> Array:
        return self.surveillance.missed(self._units(rows))

    def _detection(self, units: Counter[Unit]) -> float:
        return 1 - self.surveillance.average(self.surveillance.missed(units))

    def _is_enough(self, chance: float) -> bool:
        return 1 - chance <= (1 - self.asked.confidence) * (1 + TIE)

    def _fewest(self, chance: Callable[[int], float], start: int = 0) -> int | None:
        if not self._is_enough(chance(self.most)):
            return None
        return least(lambda count: self._is_enough(chance(count)), start, self.most)


QUESTION = Question(answer, FREEDOM, needs)
