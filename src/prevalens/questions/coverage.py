"""A total moves when an area joins, drops out or tests more, though prevalence has not."""

from collections.abc import Mapping, Sequence
from math import inf, sqrt

from prevalens.questions.trend import DAYS_BACK
from prevalens.scenario.data import Round
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, by_round, total

_SMOOTHED_WITH = 3
"""The rounds before the latest that a trend's headline leans on."""
_SLIGHT = 0.1
"""A shift of this part of the level does not trouble a trend, however many were tested."""

Reports = Mapping[str, Counts]
"""One round's counts, by area."""


class Coverage:
    """Where each round's tests came from, by their published counts.

    With no `sizes`, an area counts by its tests.
    """

    def __init__(
        self,
        rounds: Sequence[Round],
        areas: Mapping[str, Scenario | None],
        sizes: Mapping[str, float],
    ) -> None:
        seen: dict[Round, dict[str, Counts]] = {each: {} for each in rounds}
        for name, area in ((name, area) for name, area in areas.items() if area):
            shown = area.disclosure and area.disclosure.shown
            own = [(row,) for row in shown.rounds] if shown else by_round(area.data)
            for each, counts in zip(area.data.rounds, map(total, own)):
                if counts.tested and each in seen and (not sizes or sizes.get(name)):
                    seen[each][name] = counts
        *self._earlier, self._latest = list(seen.values()) or [{}]
        self._sizes = sizes

    def unlike_latest(self, is_steady: bool) -> tuple[int, ...]:
        """The places of those rounds whose gap from the latest is mostly down to the mix."""
        # No direction looks further back than a daily series' does.
        compared = list(enumerate(self._earlier))[0 if is_steady else -DAYS_BACK :]
        return tuple(
            at
            for at, then in compared
            if (shift := self._shift(then)) and abs(shift) > abs(self._gap(then)) / 2
        )

    @property
    def has_shifted(self) -> bool:
        """Whether an area has lately joined or dropped out, and so moved the total."""
        return any(
            abs(shift) > _SLIGHT * self._level(then)
            for then in self._earlier[-_SMOOTHED_WITH:]
            if then.keys() != self._latest.keys() and (shift := self._shift(then))
        )

    def _shift(self, then: Reports) -> float:
        """The part of the gap that goes when areas are compared with themselves, if it shows.

        They get the same weight in both rounds: their size, or else Mantel and Haenszel's.
        """
        now = self._latest
        if not (then and now):
            return 0
        weights = {
            name: self._sizes.get(name) or 1 / (1 / then[name].tested + 1 / now[name].tested)
            for name in now
            if name in then
        }
        if not weights:
            return inf
        shift = self._gap(then) - (_share(now, weights) - _share(then, weights))
        level, tested = self._level(then), sum(counts.tested for counts in now.values())
        return shift if abs(shift) > sqrt(level * (1 - level) / tested) + 1e-12 else 0

    def _gap(self, then: Reports) -> float:
        return self._total(self._latest) - self._total(then)

    def _level(self, then: Reports) -> float:
        return max(self._total(self._latest), self._total(then))

    def _total(self, reports: Reports) -> float:
        return _share(
            reports, {name: self._sizes.get(name, own.tested) for name, own in reports.items()}
        )


def _share(reports: Reports, weights: Mapping[str, float]) -> float:
    return sum(reports[name].order * w for name, w in weights.items()) / sum(weights.values())
