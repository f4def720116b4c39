"""Structured models, and a literal simulation of them that shares nothing with the engines."""

from dataclasses import replace
from itertools import accumulate, product

import numpy as np
from scipy.linalg import expm, solve_continuous_lyapunov
from scipy.special import expit, logit, xlog1py, xlogy

from prevalens.inference.beta import BetaMixture
from prevalens.inference.engines import prepare
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.terms.group import GroupEffects
from prevalens.inference.terms.trend import trend_terms
from prevalens.inference.timeline import Timeline
from prevalens.scenario.data import Population, PopulationCell, Row

beta = BetaMixture.single
UNIFORM = beta(1, 1)
UNCERTAIN = DiagnosticTest(beta(45, 6), beta(97, 3))
PERFECT = DiagnosticTest()
FIXED = DiagnosticTest(0.85, 0.98)
_Z = np.linspace(-6, 6, 41)
_WEIGHTS = np.exp(-(_Z**2) / 2) / np.exp(-(_Z**2) / 2).sum()


def model_of(rows=(), test=PERFECT, clusters=(), adjust_for=(), gaps=None, **others):
    """`gaps` are the days between a trend's rounds."""
    terms = [GroupEffects(column, "clusters") for column in clusters]
    terms += [GroupEffects(column, "adjust_for") for column in adjust_for]
    terms += trend_terms(Timeline(tuple(accumulate(gaps, initial=739_000)))) if gaps else []
    return Model(rows, test, tuple(terms), **others)


def crossed(tested, *, rounds=1, gap=7, pools=(1,), clusters=None, adjust_for=None, **others):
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
        table = Population(
            tuple(adjust_for), tuple(PopulationCell(labels, i * i) for i, labels in cells)
        )
        others.setdefault("population", table)
    if rounds > 1:
        others.setdefault("gaps", tuple(gap * (1 + (t % 3 == 2)) for t in range(rounds - 1)))
    names = {"clusters": tuple(clusters or ()), "adjust_for": tuple(adjust_for or ())}
    return model_of(tuple(rows), columns=tuple(sizes), **names, **others)


def series(counts, gap=7, **others):
    """A trend with one row of (tested, positive) in each round."""
    others.setdefault("gaps", (gap,) * (len(counts) - 1))
    return model_of(tuple(Row(t, *pair) for t, pair in enumerate(counts) if pair[0]), **others)


def trend_paths(model, count, rng):
    """The level and each round's own logit, to three rounds ahead, as docs/trends.md has them."""
    if not model.timeline:
        return np.zeros((2, 1, count))
    days = np.array(model.timeline.days, float)
    usual = np.median(np.diff(days))
    years = (days[-1] - days[0] + usual) / 365.25
    days = np.r_[days, days[-1] + usual * np.arange(1, 4)]
    rates = np.array([[np.log(0.92), 1], [0, np.log(0.7)]])
    settled = solve_continuous_lyapunov(rates, -np.diag([0, 1.0]))
    steps = days / max(usual, 7)
    is_recent = (steps > steps[-4] - 3.99) & (steps > steps[0])
    last = steps[~is_recent][-1]
    seen = [row for row in model.rows if last - 3.99 < steps[row.round] <= last]
    rarer = min(sum(r.positive for r in seen), sum(r.tested - r.positive for r in seen))
    rho = np.clip(0.4 / np.sqrt(max(rarer, 1) / 4), 0.04, 0.2) * rng.lognormal(0, 0.8, (count, 1))
    sigma = rng.exponential(0.2, (count, 1))
    state, level = sigma * rng.multivariate_normal([0, 0], settled, count), []
    for recent, gap in zip(is_recent, np.diff(steps, prepend=steps[0])):
        move = expm(rates * gap)
        shock = rng.multivariate_normal([0, 0], settled - move @ settled @ move.T, count)
        state = state @ move.T + shock * np.hypot(sigma, rho * recent)
        level.append(state[:, 0])
    level = np.array(level)
    if years >= 1:
        size = rng.exponential(0.7, count) * min(years / 2, 1)
        for k, wave in product(range(1, min(3, int(185 / usual)) + 1), (np.cos, np.sin)):
            level += np.outer(wave(2 * np.pi * k * days / 365.25), rng.normal(0, size / k**2))
    own = level + rng.normal(0, rng.exponential(0.15, count), level.shape)
    if usual == 1:
        weekdays = rng.normal(0, rng.exponential(0.15, count), (7, count))
        by_day = weekdays[days.astype(int) % 7]
        tests = sum(row.tested for row in model.rows) or 1
        own += by_day - sum(by_day[row.round] * row.tested / tests for row in model.rows)
    return level, own


class Truth:
    """Draws of everything unknown from the prior."""

    def __init__(self, model, prior, count, rng):
        self.model = model
        table = model.population or Population((), (PopulationCell((), 1),))
        self.cells = [(dict(zip(table.columns, c.levels)), c.size) for c in table.cells]
        labels = {
            column: {row.levels[model.columns.index(column)] for row in model.rows}
            | {levels[column] for levels, _ in self.cells if column in levels}
            for column in model.modelled
        }
        self.scale = {
            name: abs(
                rng.standard_t(4, count) if name in model.clusters else rng.normal(0, 1, count)
            )
            for name in labels
        }
        self.effect = {
            (column, label): rng.normal(0, self.scale[column])
            for column in labels
            for label in sorted(labels[column])
        }
        self.level, self.own = trend_paths(model, count, rng)
        self.latest = len(model.timeline.days) - 1 if model.timeline else 0
        self.sensitivity, self.specificity = (
            rng.beta(a.alpha[0], a.beta[0], count)
            if isinstance(a, BetaMixture)
            else np.full(count, a)
            for a in (model.test.sensitivity, model.test.specificity)
        )
        part = rng.choice(len(prior.weight), count, p=prior.weight)
        wanted = logit(rng.beta(prior.alpha[part], prior.beta[part]))
        self.mu = wanted - self.own[0]
        for _ in range(25):
            self.mu += wanted - logit(self.prevalence(0, path=self.own))

    def prevalence(self, when=None, pool_size=1, path=None, **fixed):
        """The headline, unless another path is given."""
        if path is None:
            path = self.level if "weekday" in self.model.features else self.own
        shift = path[self.latest if when is None else when]
        cells = [c for c in self.cells if all(c[0].get(k, v) == v for k, v in fixed.items())]
        total = 0
        for levels, size in cells:
            known = levels | fixed
            eta = self.mu + shift + sum(self.effect[item] for item in known.items())
            free = [scale for column, scale in self.scale.items() if column not in known]
            z, weights = (_Z, _WEIGHTS) if free else (np.zeros(1), np.ones(1))
            spread = np.sqrt(sum(scale**2 for scale in free))
            well = expit(-eta - z[:, None] * spread)
            total += size * (weights @ (1 - well**pool_size))
        return total / sum(size for _, size in cells)

    def positivity(self, infected):
        return self.sensitivity * infected + (1 - self.specificity) * (1 - infected)

    def chance(self, row):
        levels = dict(zip(self.model.columns, row.levels))
        eta = self.mu + self.own[row.round if self.model.timeline else 0]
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
    # A trend's recent drift depends on its earlier results, which the second pass leaves alone.
    for _ in range(2 if template.timeline else 1):
        rng = np.random.default_rng(seed)
        truth = Truth(template, prior, 1, rng)
        template = truth.observed(rng)
    posterior = prepare(template).posterior(prior)
    pairs = {"headline": (posterior.prevalence, truth.prevalence())}
    if template.timeline:
        pairs["first round"] = posterior.history[0], truth.prevalence(0)
        pairs["forecast"] = (
            posterior.prevalence_at(truth.latest + 3),
            truth.prevalence(truth.latest + 3),
        )
    for column in template.modelled[:1]:
        level = f"{column}0"
        pairs["group"] = posterior.groups[column][level], truth.prevalence(**{column: level})
    if template.test.is_uncertain:
        pairs["specificity"] = posterior.accuracy["specificity"], truth.specificity
    return {name: float(fit.cdf(value[0])) for name, (fit, value) in pairs.items()}
