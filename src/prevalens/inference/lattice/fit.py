"""Forward-backward smoothing of a random walk (Kitagawa 1987), mixed over its step size."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy.special import expit, polygamma, softmax

from prevalens.inference.beta import BetaMixture
from prevalens.inference.conjugate import Conjugate
from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.interpolation import even_cubic
from prevalens.inference.lattice.plan import LatticePlan, propose
from prevalens.inference.lattice.series import Series
from prevalens.inference.lattice.step import carry, draw_cells, draw_next, log_total
from prevalens.inference.model import Fit, Model, Pair, Posterior
from prevalens.inference.quasi_random import GOLDEN, midpoints
from prevalens.inference.tabulated import Tabulated

_EDGE = 12.0
"""The density at the edges of the lattice must be this many nats below its peak."""
_MOST_POINTS = 6_000


class Lattice(Fit):
    is_quick = False

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.series = Series(model)

    def posterior(self, prior: BetaMixture) -> Posterior:
        if smoothed := self._reuse(prior) or self._settle(prior):
            return smoothed
        # No lattice of a sensible size is both fine enough and wide enough, as when an untested
        # round lies between two of a hundred million tests.
        return self._sampler.posterior(prior)

    def prior_tail(self, prior: BetaMixture) -> float:
        first = tuple(row for row in self.model.rows if row.round == 0)
        flat = replace(self.model, rows=first, terms=())
        if not flat.features:
            return Conjugate(flat).prior_tail(prior)
        from prevalens.inference.quadrature.fit import Quadrature

        return Quadrature(flat).prior_tail(prior)

    def _reuse(self, prior: BetaMixture) -> "_Smoothed | None":
        if (shared := self._shared) is None:
            return None
        if np.array_equal([prior.alpha, prior.beta], [shared.prior.alpha, shared.prior.beta]):
            return shared
        sharpest = np.sqrt(polygamma(1, prior.alpha) + polygamma(1, prior.beta)).min()
        if sharpest > 1.5 * shared.grid.plan.spacing[0]:
            smoothed = _Smoothed(shared.grid, prior)
            if smoothed.better_plan() is None:
                return smoothed
        return None

    @cached_property
    def _shared(self) -> "_Smoothed | None":
        """A prior touches only the first round, so one backward pass serves all that fit it."""
        return self._settle(BetaMixture.single(0.5, 0.5))

    @cached_property
    def _sampler(self) -> Fit:
        from prevalens.inference.sampler.fit import Sampler

        return Sampler(self.model)

    def _settle(self, prior: BetaMixture) -> "_Smoothed | None":
        plan = propose(self.series, prior)
        for _ in range(12):
            if max(plan.points) > _MOST_POINTS:
                break
            smoothed = _Smoothed(_Grid(self.series, plan), prior)
            if (better := smoothed.better_plan()) is None:
                return smoothed
            plan = better
        return None


class _Grid:
    """Each round's logits and, for each sigma, the log likelihood of it and of all later rounds."""

    def __init__(self, series: Series, plan: LatticePlan) -> None:
        self.series, self.plan = series, plan
        self.sigma, self.log_weight = plan.sigmas()
        self.logits = [
            low + spacing * np.arange(count)
            for low, spacing, count in zip(plan.low, plan.spacing, plan.points)
        ]
        heights = [series.likelihood(logits, t)[0] for t, logits in enumerate(self.logits)]
        self.own = [height - height.max() for height in heights]
        self.ahead = [np.tile(self.own[-1], (len(self.sigma), 1))]
        for t in reversed(range(len(series.steps))):
            sd = self.sigma * series.steps[t]
            self.ahead.append(
                self.own[t] + carry(self.logits[t + 1], self.ahead[-1], self.logits[t], sd)
            )
        self.ahead.reverse()


class _Smoothed(Posterior):
    def __init__(self, grid: _Grid, prior: BetaMixture) -> None:
        self.grid, self.prior = grid, prior
        behind = grid.log_weight[:, None] + prior.log_density_logit(grid.logits[0])
        self.heights = [behind + grid.ahead[0]]
        """Each round's log density, by sigma and logit."""
        for t, step in enumerate(grid.series.steps):
            behind = carry(
                grid.logits[t], behind + grid.own[t], grid.logits[t + 1], grid.sigma * step
            )
            self.heights.append(behind + grid.ahead[t + 1])
        self.marginal = [log_total(heights, 0) for heights in self.heights]
        self.by_sigma = log_total(self.heights[0], 1)

    def better_plan(self) -> LatticePlan | None:
        """A wider or finer lattice, if this one cuts off or blurs the posterior."""
        plan = self.grid.plan
        edges = np.array([[h[:3].max(), h[-3:].max()] - h.max() for h in self.marginal])
        # The lattice absorbs at its edges, so one short window can hide its neighbours' faults.
        lower, higher = np.max(edges, 0) > -_EDGE
        is_coarse = np.array([softmax(heights).max() > 0.37 for heights in self.marginal])
        share = softmax(self.by_sigma)
        smaller, larger = plan.u_low > 0 and share[0] > 1e-4, share[-1] > 1e-4
        is_sparse = share.max() > 0.5
        if not (lower or higher or is_coarse.any() or smaller or larger or is_sparse):
            return None
        width, more = plan.high - plan.low, (plan.u_high - plan.u_low) / 2
        return LatticePlan(
            plan.low - lower * width * 0.75,
            plan.high + higher * width * 0.75,
            plan.spacing / (1 + (is_coarse & ~(lower | higher))),
            plan.knee,
            max(plan.u_low - smaller * more, 0),
            plan.u_high + larger * min(more, 1),
            plan.sigma_count + 8 * (int(smaller) + int(larger) + int(is_sparse)),
        )

    @cached_property
    def prevalence(self) -> Tabulated:
        return _tabulate(self.grid.logits[-1], self.marginal[-1])

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        prevalence = self.forecast if ahead else self.prevalence
        return prevalence.through(pool_size, self.grid.series.test.span)

    @cached_property
    def history(self) -> Sequence[Distribution]:
        return [*map(_tabulate, self.grid.logits[:-1], self.marginal[:-1]), self.prevalence]

    @cached_property
    def forecast(self) -> Tabulated:
        grid, logits = self.grid, self.grid.logits[-1]
        spacing, reach = grid.plan.spacing[-1], 8 * grid.sigma[-1]
        # Beyond the last window only ever wider steps are left, so the points can thin out.
        beyond = (
            20 * spacing * np.sinh(np.arange(1, 20 * np.arcsinh(reach / spacing / 20) + 2) / 20)
        )
        target = np.r_[logits[0] - beyond[::-1], logits, logits[-1] + beyond]
        return _tabulate(target, log_total(carry(logits, self.heights[-1], target, grid.sigma), 0))

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        """Draw sigma and the earlier round, then walk on to the later one."""
        grid, rounds = self.grid, range(len(self.heights))
        start, end = sorted((rounds[int(first)], rounds[int(second)]))
        count = 16_384 if end - start < 10 else 4096
        index, rng = np.arange(count), np.random.default_rng(0)
        share = np.cumsum(softmax(self.by_sigma))[:-1]
        members = np.split(index, np.round(share * count).astype(int))
        early, late = np.empty(count), np.empty(count)
        for k, part in enumerate(members):
            even = midpoints(len(part))
            places = draw_cells(self.heights[start][k : k + 1], even)
            early[part] = now = grid.logits[start][0] + grid.plan.spacing[start] * places
            for t in range(start, end if len(part) else start):
                # The golden ratio spreads the first step evenly against the starting point.
                chance = (part + 0.5) * GOLDEN % 1 if t == start else rng.permutation(even)
                sd = grid.sigma[k] * grid.series.steps[t]
                now = draw_next(now, grid.logits[t + 1], grid.ahead[t + 1][k], sd, chance)
            late[part] = now
        one, other = (early, late) if rounds[int(first)] == start else (late, early)
        return expit(one), expit(other)


def _tabulate(logits: Array, heights: Array) -> Tabulated:
    held = np.flatnonzero(heights > heights.max() - 40)
    places = np.arange(max(held[0] - 1, 0), min(held[-1] + 1, len(logits) - 1) + 0.01, 0.125)
    return Tabulated(even_cubic(logits, places), even_cubic(heights, places))
