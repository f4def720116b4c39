"""What a survey's table says about its design, beyond the counts."""

from collections import Counter
from collections.abc import Collection, Iterable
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

    round: int
    stratum: str
    cluster: str | None
    individuals: int = 0


def units_by_stratum(frame: Iterable[Drawn], rounds: Collection[int]) -> Counter[str]:
    """The primary sampling units of these rounds. A cluster that was visited twice is one."""
    drawn = [each for each in frame if each.round in rounds]
    clusters = {(each.stratum, each.cluster) for each in drawn if each.cluster is not None}
    units = Counter(stratum for stratum, _ in clusters)
    for each in drawn:
        units[each.stratum] += each.individuals
    return units
