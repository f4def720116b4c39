"""Structured models, and a literal simulation of them that shares nothing with the engines."""

from dataclasses import replace
from itertools import product

import numpy as np
from scipy.special import expit, logit, xlog1py, xlogy

from prevalens.inference.beta import BetaMixture
from prevalens.inference.engines import prepare
from prevalens.inference.model import DiagnosticTest, Model
from prevalens.inference.terms.day import DayEffects
from prevalens.inference.terms.group import GroupEffects
from prevalens.inference.terms.random_walk import RandomWalk
from prevalens.scenario.data import Cell, Population, Row

beta = BetaMixture.single
UNIFORM = beta(1, 1)
UNCERTAIN = DiagnosticTest(beta(45, 6), beta(97, 3))
PERFECT = DiagnosticTest()
FIXED = DiagnosticTest(0.85, 0.98)
_Z = np.linspace(-6, 6, 25)
_WEIGHTS = np.exp(-(_Z**2) / 2) / np.exp(-(_Z**2) / 2).sum()


def model_of(rows=(), test=PERFECT, clusters=(), adjust_for=(), steps=None, daily=False, **others):
    terms = [GroupEffects(column, "clusters") for column in clusters]
    terms += [GroupEffects(column, "adjust_for") for column in adjust_for]
    terms += [] if steps is None else [RandomWalk(steps)]
    terms += [DayEffects()] if daily else []
    return Model(rows, test, tuple(terms), **others)


def crossed(tested, *, rounds=1, pools=(1,), clusters=None, adjust_for=None, **others):
    """A row for every combination of levels, which are given as {column: how many}."""
    sizes = (clusters or {}) | (adjust_for or {})
    levels = [[f"{column}{i}" for i in range(count)] for column, count in sizes.items()]
    rows = [
        Row(when, tested, (when + i) % (tested // 4 + 1), pool, labels)
        for when in range(rounds)
        for i, (pool, labels) in enumerate(product(pools, product(*levels)))
    ]
    if adjust_for:
        cells = enumerate(product(*levels[len(clusters or {}) :]), 1)
        table = Population(tuple(adjust_for), tuple(Cell(labels, i * i) for i, labels in cells))
        others.setdefault("population", table)
    if rounds > 1:
        others.setdefault("steps", tuple(1.0 + 0.4 * (t % 3 == 1) for t in range(rounds - 1)))
    names = {"clusters": tuple(clusters or ()), "adjust_for": tuple(adjust_for or ())}
    return model_of(tuple(rows), columns=tuple(sizes), **names, **others)


def series(counts, **others):
    """A trend with one row of (tested, positive) in each round."""
    others.setdefault("steps", (1.0,) * (len(counts) - 1))
    return model_of(tuple(Row(t, *pair) for t, pair in enumerate(counts) if pair[0]), **others)


class Truth:
    """Draws of everything unknown from the prior."""

    def __init__(self, model, prior, count, rng):
        self.model = model
        table = model.population or Population((), (Cell((), 1),))
        self.cells = [(dict(zip(table.columns, c.levels)), c.size) for c in table.cells]
        labels = {
            column: {row.levels[model.columns.index(column)] for row in model.rows}
            | {levels[column] for levels, _ in self.cells if column in levels}
            for column in model.modelled
        }
        steps = model.steps or ()
        if "day" in model.features:
            labels["day"] = range(len(steps) + 1)
        self.scale = {column: np.abs(rng.normal(0, 1, count)) for column in labels}
        self.effect = {
            (column, label): rng.normal(0, self.scale[column])
            for column in labels
            for label in sorted(labels[column])
        }
        sigma = np.abs(rng.normal(0, 0.5, count))
        moves = [rng.normal(0, sigma * step) for step in (0, *steps, 1)]
        self.walk = np.cumsum(moves, 0)
        """Its last entry is one step beyond the data."""
        self.sensitivity, self.specificity = (
            rng.beta(a.alpha[0], a.beta[0], count)
            if isinstance(a, BetaMixture)
            else np.full(count, a)
            for a in (model.test.sensitivity, model.test.specificity)
        )
        part = rng.choice(len(prior.weight), count, p=prior.weight)
        wanted = logit(rng.beta(prior.alpha[part], prior.beta[part]))
        self.mu = wanted.copy()
        for _ in range(25):
            self.mu += wanted - logit(self.prevalence(0))

    def prevalence(self, when=-2, pool_size=1, **fixed):
        cells = [c for c in self.cells if all(c[0].get(k, v) == v for k, v in fixed.items())]
        total = 0
        for levels, size in cells:
            known = levels | fixed
            eta = self.mu + self.walk[when] + sum(self.effect[item] for item in known.items())
            free = [scale for column, scale in self.scale.items() if column not in known]
            z, weights = (_Z, _WEIGHTS) if free else (np.zeros(1), np.ones(1))
            spread = np.sqrt(sum(scale**2 for scale in free))
            well = 1 / (1 + np.exp(eta + z[:, None] * spread))
            total += size * (weights @ (1 - well**pool_size))
        return total / sum(size for _, size in cells)

    def positivity(self, infected):
        return self.sensitivity * infected + (1 - self.specificity) * (1 - infected)

    def chance(self, row):
        levels = dict(zip(self.model.columns, row.levels)) | {"day": row.round}
        eta = self.mu + self.walk[row.round if self.model.steps else 0]
        eta = eta + sum(self.effect[column, levels[column]] for column in self.scale)
        return self.positivity(1 - expit(-eta) ** row.pool_size)

    def weights(self):
        """The likelihood of the model's rows, which turns these draws into the posterior."""
        logs = np.zeros(len(self.mu))
        for row in self.model.rows:
            chance = self.chance(row)
            logs += xlogy(row.positive, chance) + xlog1py(row.tested - row.positive, -chance)
        weights = np.exp(logs - logs.max()) * (self.sensitivity + self.specificity > 1)
        return weights / weights.sum()

    def observed(self, rng):
        """The model with results simulated from the first draw."""
        rows = [
            r._replace(positive=rng.binomial(r.tested, self.chance(r)[0])) for r in self.model.rows
        ]
        return replace(self.model, rows=tuple(rows))


def assert_close(distribution, values, weights):
    """The mean and quartiles agree with weighted draws, within four standard errors."""
    error = np.sqrt(np.sum(weights**2) + 1 / distribution.effective_draws)
    assert error < 0.04, "too few draws to tell"
    mean = weights @ values
    assert abs(distribution.mean - mean) < 4 * error * np.sqrt(weights @ (values - mean) ** 2)
    for q in (0.25, 0.5, 0.75):
        assert abs(weights @ (values < distribution.quantile(q)) - q) < 4 * error * 0.5


def ranks(template, prior, seed):
    """Draw a truth, simulate, fit, and give the posterior chance below each true value.

    Over many seeds each is uniform if the engine is right (Talts et al. 2018).
    """
    rng = np.random.default_rng(seed)
    truth = Truth(template, prior, 1, rng)
    posterior = prepare(truth.observed(rng)).posterior(prior)
    pairs = {"headline": (posterior.prevalence, truth.prevalence())}
    if template.steps:
        pairs["first round"] = posterior.history[0], truth.prevalence(0)
        pairs["forecast"] = posterior.forecast, truth.prevalence(-1)
    for column in template.modelled[:1]:
        level = f"{column}0"
        pairs["group"] = posterior.groups[column][level], truth.prevalence(**{column: level})
    if template.test.is_uncertain:
        pairs["specificity"] = posterior.accuracy["specificity"], truth.specificity
    return {name: float(fit.cdf(value[0])) for name, (fit, value) in pairs.items()}
