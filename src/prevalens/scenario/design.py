"""What a survey's table says about its design, beyond the counts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple


class Weights(NamedTuple):
    """The design weights of a row's individuals, added up. No variance needs more than these."""

    negative: float
    positive: float
    negative_squares: float
    positive_squares: float


class Drawn(NamedTuple):
    """A cluster in the sample, whether or not any of its results are used.

    Without clusters, it is all the `individuals` of a stratum.
    """

    round: str
    stratum: str
    cluster: str | None
    individuals: int = 0


def units_by_stratum(frame: Iterable[Drawn]) -> Counter[str]:
    """The primary sampling units. A cluster that was visited twice is one."""
    units: Counter[str] = Counter()
    clusters = set()
    for each in frame:
        units[each.stratum] += each.individuals
        if each.cluster is not None:
            clusters.add((each.stratum, each.cluster))
    return units + Counter(stratum for stratum, _ in clusters)
