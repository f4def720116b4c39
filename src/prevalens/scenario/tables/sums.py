"""Rows that add up other rows under a name of their own, such as a region among its districts."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.spelling import fold, listed, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables import sum_evidence as evidence
from prevalens.scenario.tables.column import Column, IndexArray, combinations
from prevalens.scenario.tables.sum_evidence import Doubles, Tally
from prevalens.scenario.tables.table import InputTable
from prevalens.scenario.tables.totals import KEEP_THEM, excluding

_EVERYONE = re.compile(
    r"\W*(all|both|overall|combined|everyone|national|nationwide|whole|sum|total|tous|toutes"
    r"|ensemble|todos|todas|ambos|nacional|alle|insgesamt|gesamt)\b(?! (saints|souls|santos))"
)
_CONVINCING = math.log(1000)
_MOST_LEVELS_DEEP = 4
_MOST_LABELS_SEARCHED = 400


@dataclass(frozen=True, eq=False)
class Breakdown:
    """A table's counts by the labels of one column, and by round."""

    labels: Column
    rounds: Column
    tested: Doubles
    positive: Doubles

    @cached_property
    def sizes(self) -> Doubles:
        return np.bincount(self.labels.codes, self.tested).astype(float)

    @cached_property
    def rows(self) -> IndexArray:
        return np.bincount(self.labels.codes)

    @cached_property
    def dispersion(self) -> float:
        """How much more than by chance a typical label's prevalence differs from its round's."""
        cell, firsts = combinations(self.rounds, self.labels)
        tested, positive = (np.bincount(cell, each) for each in (self.tested, self.positive))
        everyone = self.tally(range(len(self.sizes)))
        rate = (everyone.positive / np.maximum(everyone.tested, 1))[self.rounds.codes[firsts]]
        variance = tested * rate * (1 - rate)
        squares = (positive - tested * rate)[variance > 0] ** 2 / variance[variance > 0]
        return max(1.0, float(np.median(squares))) if len(squares) else 1.0

    def tally(self, labels: Iterable[int], times: float = 1) -> Tally:
        chosen = np.isin(self.labels.codes, list(labels))
        rounds, size = self.rounds.codes[chosen], len(self.rounds.distinct)
        counts = (self.tested[chosen], self.positive[chosen])
        return Tally(*(np.bincount(rounds, each, size) / times for each in counts))

    def evidence(self, label: int, parts: Sequence[int], times: float = 1) -> float:
        """That `label` is the sum of `parts`, in which every test is counted so many times."""
        whole, summed = self.tally([label]), self.tally(parts, times)
        if not evidence.is_about(whole, summed):
            return -math.inf
        found = evidence.from_positives(whole, summed, self.dispersion, times)
        return found + (0 if self.are_set(parts) else evidence.from_exact_tests(whole, summed))

    def are_set(self, labels: Sequence[int]) -> bool:
        """Whether sample sizes were chosen, and so add up to round numbers by design."""
        tested = self.tested[np.isin(self.labels.codes, labels)]
        return bool(np.all(tested % 25 == 0) or (len(tested) > 1 and np.ptp(tested) == 0))


def summing_rows(
    table: InputTable, counts: Sequence[Column], rounds: Column, positions: Iterable[int]
) -> Iterator[Problem]:
    """The first sign of totals among the labels at `positions`. A population has one count."""
    if table.source.is_inline or not table.options.totals_row or len(table) < 3:
        return
    tested = counts[0].array(float)
    positive = counts[1].array(float) if counts[1:] else np.zeros(len(table))
    columns = {position: table.cells[position].map(cells.label) for position in positions}
    breakdowns = {
        position: Breakdown(labels, rounds, tested, positive)
        for position, labels in columns.items()
        if labels.distinct[1:]
    }
    for search in (_levels, _totals):
        for position, breakdown in breakdowns.items():
            if problem := search(table, position, breakdown):
                yield problem
                return


def _levels(table: InputTable, position: int, by: Breakdown) -> Problem | None:
    """A column that says which level a row is at: each of its labels covers the same tests."""
    finest = int(np.argmax(by.rows))
    if len(by.rows) > 2 * _MOST_LEVELS_DEEP or by.rows[finest] < 2 * len(by.rounds.distinct):
        return None
    coarser = [n for n in range(len(by.rows)) if 1.5 * by.rows[n] <= by.rows[finest]]
    found = [n for n in coarser if by.evidence(n, [finest]) > _CONVINCING]
    if not found or len(found) < len(by.rows) - 1 or by.rows.sum() == by.rows[finest] + 1:
        return None
    names = by.labels.distinct
    keep = f'where: {{{table.heading(position)}: "{names[finest]}"}}'
    got = f"The rows for {quoted(names[found[0]])} add up those for {quoted(names[finest])}"
    message = f"{got}. If these are levels of one table, keep one: add {keep}. {KEEP_THEM}"
    return table.at_row(int(np.argmax(by.labels.codes == found[0])), message, position)


def _totals(table: InputTable, position: int, by: Breakdown) -> Problem | None:
    if len(by.sizes) < 3:
        return None
    top = int(np.argmax(by.sizes))
    depth = 1 if _holds_levels(by, top) else _depth(by, top)
    found = sorted({*([top] if depth else []), *(_subtotals(by) if depth != 1 else [])})
    if not found:
        return None
    names = [by.labels.distinct[n] for n in found]
    if depth > 1 and len(found) == 1:
        got = f"The other rows add up to {depth} times those for {quoted(names[0])}"
        keep = f'where: {{{table.heading(position)}: "{names[0]}"}}'
        fix = f'If they are levels of one table, add {keep}, or "exclude" every total'
    else:
        whose = quoted(names[0]) if len(found) == 1 else listed(names)
        got = f"The counts for {whose} are the sum of others"
        fix = f"If so, add {excluding(table, position, names)}"
    row = int(np.argmax(by.labels.codes == found[0]))
    return table.at_row(row, f"{got}. {fix}. {KEEP_THEM}", position)


def _depth(by: Breakdown, top: int) -> int:
    """How many times over the other labels add up to this one, or 0."""
    others = [n for n in range(len(by.sizes)) if n != top]
    depth = round(by.sizes[others].sum() / by.sizes[top]) if by.sizes[top] else 0
    if not 1 <= depth <= _MOST_LEVELS_DEEP or len(others) < 2 * depth:
        return 0
    whole, parts = by.tally([top]), by.tally(others, depth)
    if evidence.is_about(whole, parts) and _EVERYONE.match(fold(by.labels.distinct[top])):
        return depth
    found = by.evidence(top, others, depth)
    if depth == 1 and len(others) > 2 and not by.are_set(others):
        # In one round, closeness in size is the same fact as an exact match.
        closeness = evidence.from_size(whole, parts)
        once = evidence.from_exact_tests(whole, parts) if len(whole.tested) == 1 else 0
        found += max(0, closeness - once) + math.log(min(len(others), 10) / 2)
    return depth if found > _CONVINCING else 0


def _holds_levels(by: Breakdown, top: int) -> bool:
    """Whether one label, as a blank county does, stands on the totals of several higher levels."""
    others = [n for n in range(len(by.sizes)) if n != top]
    levels = round(by.sizes[top] / max(by.sizes[others].sum(), 1))
    if not 2 <= levels <= _MOST_LEVELS_DEEP or by.rows[top] <= levels * len(by.rounds.distinct):
        return False
    return by.evidence(top, others, 1 / levels) > _CONVINCING


def _subtotals(by: Breakdown) -> list[int]:
    """The labels that are the sum of some others."""
    labels, rounds = len(by.sizes), len(by.rounds.distinct)
    if labels > _MOST_LABELS_SEARCHED:
        return []
    counts = np.zeros((labels, 2 * rounds))
    np.add.at(counts, (by.labels.codes, by.rounds.codes), by.tested)
    np.add.at(counts, (by.labels.codes, rounds + by.rounds.codes), by.positive)
    found = {}
    for label, parts in (*_neighbours(by.sizes), *_solved(counts, by.sizes)):
        whole, summed = counts[label], counts[parts].sum(axis=0)
        if label not in found and np.abs(whole - summed).sum() <= 0.03 * whole.sum():
            found[label] = by.evidence(label, parts)
            if found[label] < math.log(10):
                del found[label]
    # Among many labels, some are sums of others by chance: the evidence must outweigh their number.
    strong = {n: weight for n, weight in found.items() if weight > math.log(10 * labels)}
    is_convincing = sum(w - math.log(10 * labels) for w in strong.values()) > _CONVINCING
    return list(strong) if is_convincing else []


def _neighbours(sizes: Doubles) -> Iterator[tuple[int, list[int]]]:
    """For each label, the run of labels just above it or just below that is nearest it in size."""
    for label, size in enumerate(sizes):
        for run in (np.arange(label + 1, len(sizes)), np.arange(label)[::-1]):
            if len(run) > 1:
                length = 1 + int(np.argmin(np.abs(np.cumsum(sizes[run]) - size)))
                if length > 1:
                    yield label, run[:length].tolist()


def _solved(counts: Doubles, sizes: Doubles) -> Iterator[tuple[int, list[int]]]:
    """With more rounds than labels, least squares finds a sum's parts wherever they stand."""
    products = counts @ counts.T
    parts: list[int] = []
    for label in np.argsort(sizes, kind="stable").tolist():
        if len(parts) >= min(counts.shape[1], 150):
            return
        among = products[np.ix_(parts, parts)] + 1e-6 * np.eye(len(parts))
        shares = np.linalg.solve(among, products[parts, label])
        chosen = [part for part, share in zip(parts, shares) if share > 0.5]
        gap = np.abs(counts[label] - counts[chosen].sum(axis=0)).sum()
        if len(chosen) > 1 and gap <= 0.03 * counts[label].sum():
            yield label, chosen
        elif sizes[label]:
            parts.append(label)
