"""A total moves when an area joins or drops out, though prevalence has not."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf, sqrt

from prevalens.scenario.data import Round
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, by_round, total

_MOST_EXPLAINED = 0.25
"""Of the gap between two rounds, by areas that only one of them has."""
_SMOOTHED_WITH = 3
"""The rounds before the latest that a trend's headline leans on."""
_SLIGHT = 0.1
"""A shift of this part of the level does not trouble a trend, however many were tested."""

Reports = Mapping[str, Counts]
"""One round's counts, by area."""


class Coverage:
    """Which areas reported in each round, by their published counts.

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

    @property
    def unlike_latest(self) -> tuple[int, ...]:
        """The places of those rounds whose gap from the latest is much down to who reported."""
        return tuple(
            at
            for at, then in enumerate(self._earlier)
            if (shift := self._shift(then)) and shift > _MOST_EXPLAINED * abs(self._gap(then))
        )

    @property
    def has_shifted(self) -> bool:
        """Whether a recent round is unlike the latest by more than sampling error would hide."""
        tested = sum(counts.tested for counts in self._latest.values())
        for then in self._earlier[-_SMOOTHED_WITH:]:
            if shift := self._shift(then):
                level = max(self._share(then), self._share(self._latest))
                if shift > max(sqrt(level * (1 - level) / tested), _SLIGHT * level):
                    return True
        return False

    def _shift(self, then: Reports) -> float:
        """How much of the gap from the latest round goes when only common areas are compared."""
        now = self._latest
        if not (then and now) or then.keys() == now.keys():
            return 0
        if not (both := then.keys() & now.keys()):
            return inf
        return abs(self._gap(then) - self._gap(then, both))

    def _gap(self, then: Reports, names: Iterable[str] = ()) -> float:
        return self._share(self._latest, names) - self._share(then, names)

    def _share(self, reports: Reports, names: Iterable[str] = ()) -> float:
        """Over the areas named, or else all of them."""
        weights = {
            one: self._sizes.get(one, reports[one].tested) for one in sorted(names or reports)
        }
        return sum(reports[one].order * w for one, w in weights.items()) / sum(weights.values())
