"""A total moves when an area joins or drops out, though prevalence has not."""

from collections.abc import Iterable, Mapping, Sequence

from prevalens.scenario.data import Round
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, by_round, total

_MOST_EXPLAINED = 0.25
"""Of the gap between two rounds, by areas that only one of them has."""


def unlike_latest(
    rounds: Sequence[Round], areas: Mapping[str, Scenario | None], sizes: Mapping[str, float]
) -> tuple[int, ...]:
    """The places of those rounds whose gap from the latest is much down to who reported.

    Only published counts are used. With no `sizes`, an area counts by its tests.
    """
    seen: dict[Round, dict[str, Counts]] = {each: {} for each in rounds}
    for name, area in ((name, area) for name, area in areas.items() if area):
        shown = area.disclosure and area.disclosure.shown
        own = [(row,) for row in shown.rounds] if shown else by_round(area.data)
        for each, counts in zip(area.data.rounds, map(total, own)):
            if counts.tested and each in seen and (not sizes or sizes.get(name)):
                seen[each][name] = counts

    def share(counts: Mapping[str, Counts], names: Iterable[str]) -> float:
        weights = {name: sizes.get(name, counts[name].tested) for name in sorted(names)}
        return sum(counts[name].order * w for name, w in weights.items()) / sum(weights.values())

    def is_unlike(then: Mapping[str, Counts], now: Mapping[str, Counts]) -> bool:
        if not (then and now) or then.keys() == now.keys():
            return False
        if not (both := then.keys() & now.keys()):
            return True
        gap = share(now, now) - share(then, then)
        return abs(gap - (share(now, both) - share(then, both))) > _MOST_EXPLAINED * abs(gap)

    return tuple(at for at, each in enumerate(rounds) if is_unlike(seen[each], seen[rounds[-1]]))
