"""What a survey's table says about its design, beyond the counts."""

from array import array
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple


class Weights(NamedTuple):
    """A row's results and design weights, added up for each of its sampling units.

    Units that no report names are packed here, so that a million tests are still a few rows.
    """

    strata: tuple[str, ...]
    packed: bytes
    """Doubles, `WEIGHT_FIELDS` for each unit: its place in `strata`; its cluster's number; and,
    for its negatives and its positives, their counts, sums of weights and sums of squares."""
    stratum_size: float | None = None
    """If a row is all of one stratum: the population that any set of its rows is weighted up to."""
    doubt: float = 0.0
    """If its positives are an expected number: their variance."""

    @classmethod
    def alike(
        cls, strata: tuple[str, ...], stratum: str, negative: float, positive: float, weight: float
    ) -> "Weights":
        """For individuals of one stratum and one weight, in no cluster."""
        sums = [count * weight**power for power in range(3) for count in (negative, positive)]
        return cls(strata, array("d", [strata.index(stratum), 0, *sums]).tobytes())


WEIGHT_FIELDS = 8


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
