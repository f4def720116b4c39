"""A model as arrays: its terms' effects, its rows and the cells that the headline averages."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.model import Model
from prevalens.inference.nesting import completed
from prevalens.inference.terms.base import Term, TermDesign
from prevalens.problems import Refusal

Matrix = Any
"""A dense or a sparse matrix."""

ACCURACIES = ("sensitivity", "specificity")
NODES = np.linspace(-6, 6, 31)
NODE_WEIGHTS = np.exp(-(NODES**2) / 2) / np.exp(-(NODES**2) / 2).sum()
"""For averaging over a standard Normal. Gauss-Hermite points are too sparse for a scale over 4."""

MOST_LEVELS, MOST_IN_CORE, MOST_ROWS = 10_000, 2_000, 50_000
_WIDE = 40


@dataclass(frozen=True)
class TermBlock:
    """A term's place among all effects and among all coefficients. The intercept leads both."""

    term: Term
    design: TermDesign
    effects: slice
    coefficients: slice

    def places(self, positions: Indices) -> Indices:
        """From positions among its own effects to places among all; -1 stays."""
        return np.where(positions < 0, -1, self.effects.start + positions)


@dataclass(frozen=True)
class JointDraws:
    """Joint draws, along the last axis, with those of one chain side by side."""

    effects: NDArray[np.float32]
    """(effects, draws)"""
    scales: Array
    """(terms, draws)"""
    accuracy: Array
    """(2, draws) Sensitivity and specificity, even where they are fixed."""
    logit: Array
    """(draws,) The headline at the first round, which is what the prior describes."""

    def __len__(self) -> int:
        return len(self.logit)

    def take(self, index: Indices | slice) -> "JointDraws":
        return JointDraws(*(getattr(self, field.name)[..., index] for field in fields(self)))

    @staticmethod
    def join(parts: "list[JointDraws]") -> "JointDraws":
        names = [field.name for field in fields(JointDraws)]
        return JointDraws(
            *(np.concatenate([getattr(p, name) for p in parts], -1) for name in names)
        )


class Design:
    """Rows are merged and levels sorted, so that only statistical inputs can move a draw.

    One block may be `wide`. It comes last and is handled by sparse indexing; the others, the
    `core`, are handled as dense matrices. The intercept and the core are the `front`.
    """

    def __init__(self, model: Model) -> None:
        self.model = model = completed(model)
        self.likelihood = model.likelihood
        self.pool_size = np.array(self.likelihood.sizes, float)
        self.listed = [column for column in model.modelled if model.is_listed([column])]

        designs = {term: term.design(model) for term in model.terms}
        wide = _widest(designs)
        self.blocks: list[TermBlock] = []
        effects = coefficients = slice(0, 1)
        self.front = self.front_effects = 1
        for term in sorted(designs, key=lambda term: term is wide):
            effects = slice(effects.stop, effects.stop + len(designs[term].labels))
            coefficients = slice(coefficients.stop, coefficients.stop + designs[term].coefficients)
            self.blocks.append(TermBlock(term, designs[term], effects, coefficients))
            if term is not wide:
                self.front, self.front_effects = coefficients.stop, effects.stop
        self.size, self.effect_count = coefficients.stop, effects.stop
        self.core = self.blocks[:-1] if wide else self.blocks
        self._check_limits()

        sizes = [block.design.coefficients for block in self.blocks]
        self.block_of = np.repeat(np.arange(len(sizes)), sizes)
        """(size - 1,) The block of each coefficient but the intercept."""
        self.scale_priors = [block.term.scale_prior for block in self.blocks]
        self.prior_scale = np.array([prior.scale for prior in self.scale_priors])
        self.by_round = {
            block.term: block.places(block.design.of_round)
            for block in self.blocks
            if block.design.of_round is not None
        }
        """For each term that moves the headline, the place of its effect in each round."""
        self.latest = len(model.timeline) - 1 if model.timeline else 0
        self.is_daily = bool(model.timeline and model.timeline.is_daily)
        places = [block.places(block.design.of_row) for block in self.blocks]
        self.rows = self._indicators(places, len(self.pool_size))
        """(rows, effects)"""
        self.cells, self.cell_weight = self.cells_without((), {})
        self.integrated = self.integrated_without(())

        stated = [getattr(model.test, name) for name in ACCURACIES]
        self.uncertain = [i for i, a in enumerate(stated) if isinstance(a, BetaMixture)]
        self.accuracy = np.array(model.test.means, float)
        shapes = [(a.alpha[0], a.beta[0]) for a in stated if isinstance(a, BetaMixture)]
        self.accuracy_shapes = np.array(shapes).reshape(-1, 2).T

    def find(self, column: str) -> int:
        """The position of a column's own block."""
        return [block.term.columns for block in self.blocks].index((column,))

    def place(self, column: str, label: str) -> int:
        """Of one level's effect, among all effects."""
        return self._places[(column,), (label,)]

    @cached_property
    def _places(self) -> dict[tuple[object, object], int]:
        return {
            (block.term.columns, label): place
            for block in self.blocks
            for place, label in enumerate(block.design.labels, block.effects.start)
        }

    def cells_without(
        self, columns: Collection[str], given: Mapping[str, str]
    ) -> tuple[Matrix, Array]:
        """The population with the `given` levels, at the first round, added up over some columns.

        Returns the cells' design (cells, effects) and their shares (cells,).
        """
        kept = [name for name in self.listed if name not in columns]
        wanted = [(kept.index(name), level) for name, level in given.items()]
        sizes = {
            cell: size
            for cell, size in sorted(self.model.sizes(kept).items())
            if size > 0 and all(cell[i] == level for i, level in wanted)
        }
        sizes = sizes or {(): 1.0}
        places = [np.full(len(sizes), rounds[0]) for rounds in self.by_round.values()]
        for block in self.blocks:
            if block.term.columns and set(block.term.columns) <= set(kept):
                at = [kept.index(name) for name in block.term.columns]
                labels = [tuple(cell[i] for i in at) for cell in sizes]
                places.append(block.places(block.design.positions(labels)))
        weight = np.array(list(sizes.values()), float)
        return self._indicators(places, len(sizes)), weight / weight.sum()

    def integrated_without(self, columns: Collection[str]) -> list[int]:
        """The blocks that the headline averages over their Normal, but for these columns'."""
        averaged = ((k, block) for k, block in enumerate(self.blocks) if block.design.is_averaged)
        return [k for k, block in averaged if set(block.term.columns).isdisjoint(columns)]

    def basis(self) -> Array:
        """(front_effects, front) From the front's coefficients to its effects."""
        matrix = np.zeros((self.front_effects, self.front))
        matrix[0, 0] = 1
        for block in self.core:
            own = block.design.basis
            identity = np.eye(block.design.coefficients)
            matrix[block.effects, block.coefficients] = identity if own is None else own
        return matrix

    def seed(self, *numbers: float) -> int:
        arrays = [self.likelihood.tested, self.likelihood.positive, self.pool_size]
        arrays += [self.rows.indices, self.cells.indices, self.accuracy, np.array(numbers)]
        # Single precision, so that the last bit of a fitted prior cannot change every draw.
        digest = hashlib.sha256(b"".join(np.asarray(a, "<f4").tobytes() for a in arrays))
        return int.from_bytes(digest.digest()[:8])

    def _indicators(self, places: list[Indices], count: int) -> Matrix:
        """The matrix that adds up the intercept and the effect at each of `places`."""
        table = np.column_stack([np.zeros(count, np.intp), *places])
        rows, columns = np.nonzero(table >= 0)
        entries = np.ones(len(rows)), (rows, table[rows, columns])
        return sparse.csr_array(entries, shape=(count, self.effect_count))

    def _check_limits(self) -> None:
        cure = "Use broader groups, a longer `period`, or `split_by`."
        if self.front - 1 > MOST_IN_CORE or self.size - self.front > MOST_LEVELS:
            suspects = self.core if self.front - 1 > MOST_IN_CORE else self.blocks
            largest = max(suspects, key=lambda block: block.design.coefficients)
            columns = "' by '".join(largest.term.columns)
            what = f"levels of '{columns}'" if columns else "rounds"
            raise Refusal(
                (largest.term.key,),
                f"{len(largest.design.labels):,} {what} are too many to fit. The largest column "
                f"may have {MOST_LEVELS:,} levels, and the other columns and a trend's rounds "
                f"{MOST_IN_CORE:,} between them. {cure}",
            )
        cells = {"rounds": len(self.pool_size), "population": len(self.model.sizes(self.listed))}
        for key, count in cells.items():
            if count > MOST_ROWS:
                message = f"{count:,} different cells are too many to fit"
                raise Refusal((key,), f"{message}; the limit is {MOST_ROWS:,}. {cure}")


def _widest(designs: dict[Term, TermDesign]) -> Term | None:
    """The largest term with no basis, if it is large or lies within the levels of another."""
    plain = [term for term, design in designs.items() if design.basis is None]
    if not plain:
        return None
    widest = max(plain, key=lambda term: designs[term].coefficients)
    of_row = designs[widest].of_row
    sampled = len(set(of_row))
    others = (design for term, design in designs.items() if term is not widest)
    nested = any(len(set(zip(of_row, other.of_row))) == sampled for other in others)
    return widest if designs[widest].coefficients >= (8 if nested else _WIDE) else None
