"""A model as arrays: its blocks of effects, its rows and the cells that the headline averages."""

import hashlib
from dataclasses import dataclass, fields, replace
from itertools import accumulate
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.model import COLUMN_SCALE, WALK_SCALE, Model
from prevalens.problems import Key, Refusal

Matrix = Any
"""A dense or a sparse matrix."""

ACCURACIES = ("sensitivity", "specificity")
NODES, _weights = np.polynomial.hermite_e.hermegauss(20)
NODE_WEIGHTS = _weights / _weights.sum()
"""Gauss-Hermite points and weights for averaging over a standard Normal."""

MOST_LEVELS, MOST_IN_CORE, MOST_ROWS = 10_000, 2_000, 50_000
_WIDE = 40


@dataclass(frozen=True)
class Block:
    """Effects that share one scale: a column's levels, the days, or the walk after round one."""

    kind: Literal["clusters", "adjust_for", "days", "walk"]
    column: str | None
    labels: tuple[Any, ...]
    of_row: Indices
    """Each row's position among the labels; -1 where it has none."""
    start: int = 0

    @property
    def size(self) -> int:
        return len(self.labels)

    @property
    def span(self) -> slice:
        """Its place among all effects, of which the intercept is the first."""
        return slice(self.start, self.start + self.size)

    @property
    def key(self) -> Key:
        return (self.kind if self.column else "over_time",)


@dataclass(frozen=True)
class Sample:
    """Joint draws, along the last axis, with those of one chain side by side."""

    effects: NDArray[np.float32]
    scales: Array
    accuracy: Array
    """Sensitivity and specificity, even where they are fixed."""
    logit: Array
    """The headline at the first round, which is what the prior describes."""

    def __len__(self) -> int:
        return len(self.logit)

    def take(self, index: Indices | slice) -> "Sample":
        return Sample(*(getattr(self, field.name)[..., index] for field in fields(self)))

    @staticmethod
    def join(parts: "list[Sample]") -> "Sample":
        names = [field.name for field in fields(Sample)]
        return Sample(*(np.concatenate([getattr(p, name) for p in parts], -1) for name in names))


class Design:
    """Rows are merged and levels sorted, so that only statistical inputs can move a draw.

    One block may be `wide`. It comes last and is handled by sparse indexing; the others, the
    `core`, are handled as dense matrices.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        rows = model.merged_rows
        self.tested = np.array([row.tested for row in rows], float)
        self.positive = np.array([row.positive for row in rows], float)
        self.pool_size = np.array([row.pool_size for row in rows], float)
        self.round = np.array([row.round for row in rows], np.intp)
        table = model.population
        self.listed = [c for c in model.modelled if table and c in table.columns]
        self._sizes: dict[tuple[str, ...], float] = {}
        for cell in table.cells if table and self.listed else ():
            levels = tuple(cell.levels[table.columns.index(c)] for c in self.listed if table)
            self._sizes[levels] = self._sizes.get(levels, 0) + cell.size

        blocks = self._blocks()
        wide = _widest(blocks)
        blocks.sort(key=lambda block: block is wide)
        starts = list(accumulate((block.size for block in blocks), initial=1))
        self.blocks = [replace(block, start=start) for block, start in zip(blocks, starts)]
        self.size = starts[-1]
        self.core = self.blocks[:-1] if wide else self.blocks
        self.front = self.size - (wide.size if wide else 0)
        self._check_limits()

        self.block_of = np.repeat(np.arange(len(blocks)), [block.size for block in blocks])
        self.prior_scale = np.array(
            [WALK_SCALE if b.kind == "walk" else COLUMN_SCALE for b in blocks]
        )
        self.rows = self._indicators([(b, b.of_row) for b in self.blocks], len(self.tested))
        self.cells, self.cell_weight = self.cells_without(None)
        self.integrated = self.integrated_without(None)

        stated = [getattr(model.test, name) for name in ACCURACIES]
        self.uncertain = [i for i, a in enumerate(stated) if isinstance(a, BetaMixture)]
        self.accuracy = np.array(model.test.means, float)
        shapes = [(a.alpha[0], a.beta[0]) for a in stated if isinstance(a, BetaMixture)]
        self.accuracy_shapes = np.array(shapes).reshape(-1, 2).T

    def find(self, column: str | None) -> int:
        """The position of a column's block or, given None, of the walk's."""
        return [block.column if block.kind != "days" else 0 for block in self.blocks].index(column)

    def cells_without(self, column: str | None) -> tuple[Matrix, Array]:
        """The population's cells and their shares, added up over one column."""
        kept = [i for i, name in enumerate(self.listed) if name != column]
        sizes: dict[tuple[str, ...], float] = {}
        for levels, size in sorted(self._sizes.items()):
            if size > 0:
                key = tuple(levels[i] for i in kept)
                sizes[key] = sizes.get(key, 0) + size
        sizes = sizes or {(): 1.0}
        blocks = [self.blocks[self.find(self.listed[i])] for i in kept]
        parts = [(b, _positions(b.labels, [key[i] for key in sizes])) for i, b in enumerate(blocks)]
        weight = np.array(list(sizes.values()), float)
        return self._indicators(parts, len(sizes)), weight / weight.sum()

    def integrated_without(self, column: str | None) -> list[int]:
        """The blocks that are averaged over their Normal, as the population table lacks them."""
        known = {column, *self.listed} - {None}
        return [k for k, b in enumerate(self.blocks) if b.kind != "walk" and b.column not in known]

    def cumulator(self) -> Array:
        """From the intercept and the core's coefficients to their effects: steps become a walk."""
        matrix = np.eye(self.front)
        if self.model.steps:
            span = self.blocks[self.find(None)].span
            matrix[span, span] = np.tri(len(self.model.steps)) * self.model.steps
        return matrix

    def seed(self, *numbers: float) -> int:
        arrays = [self.tested, self.positive, self.pool_size, self.rows.indices, self.cells.indices]
        arrays += [self.accuracy, np.array(numbers)]
        # Single precision, so that the last bit of a fitted prior cannot change every draw.
        digest = hashlib.sha256(b"".join(np.asarray(a, "<f4").tobytes() for a in arrays))
        return int.from_bytes(digest.digest()[:8])

    def _blocks(self) -> list[Block]:
        model, blocks = self.model, []
        for i, column in enumerate(model.modelled):
            sampled = [row.levels[i] for row in model.merged_rows]
            labels = {row.levels[model.columns.index(column)] for row in model.rows}
            if column in self.listed:
                labels |= {levels[self.listed.index(column)] for levels in self._sizes}
            ordered = tuple(sorted(labels))
            kind: Any = "clusters" if column in model.clusters else "adjust_for"
            blocks.append(Block(kind, column, ordered, _positions(ordered, sampled)))
        if model.steps is not None:
            later = tuple(range(1, len(model.steps) + 1))
            blocks.append(Block("walk", None, later, self.round - 1))
            if model.daily:
                days, of_row = np.unique(self.round, return_inverse=True)
                blocks.append(Block("days", None, tuple(days), of_row))
        return blocks

    def _indicators(self, parts: list[tuple[Block, Indices]], count: int) -> Matrix:
        """The matrix that adds up the intercept and each row's effects."""
        places = [np.where(index < 0, -1, block.start + index) for block, index in parts]
        table = np.column_stack([np.zeros(count, np.intp), *places])
        rows, columns = np.nonzero(table >= 0)
        entries = np.ones(len(rows)), (rows, table[rows, columns])
        return sparse.csr_array(entries, shape=(count, self.size))

    def _check_limits(self) -> None:
        cure = "Use broader groups, a longer `period`, or `split_by`."
        for block in self.blocks:
            limit = MOST_IN_CORE if block.start < self.front else MOST_LEVELS
            count = self.front - 1 if block.start < self.front else block.size
            if count > limit:
                largest = max(self.core, key=lambda b: b.size) if limit == MOST_IN_CORE else block
                what = f"levels of '{largest.column}'" if largest.column else "rounds"
                raise Refusal(
                    largest.key,
                    f"{largest.size:,} {what} are too many to fit. The largest column may have "
                    f"{MOST_LEVELS:,} levels, and the other columns and a trend's rounds "
                    f"{MOST_IN_CORE:,} between them. {cure}",
                )
        for key, count in (("rounds", len(self.tested)), ("population", len(self._sizes))):
            if count > MOST_ROWS:
                message = (
                    f"{count:,} different cells are too many to fit; the limit is {MOST_ROWS:,}."
                )
                raise Refusal((key,), f"{message} {cure}")


def _positions(labels: tuple[str, ...], values: list[str]) -> Indices:
    position = {label: i for i, label in enumerate(labels)}
    return np.array([position[value] for value in values], np.intp)


def _widest(blocks: list[Block]) -> Block | None:
    """The largest block but the walk, if it is large or lies within the levels of another."""
    widest = max((b for b in blocks if b.kind != "walk"), key=lambda b: b.size, default=None)
    if widest is None:
        return None
    sampled = len(set(widest.of_row))
    others = (block for block in blocks if block is not widest)
    nested = any(len(set(zip(widest.of_row, other.of_row))) == sampled for other in others)
    return widest if widest.size >= (8 if nested else _WIDE) else None
