"""Brute-force answers for one prevalence, sharing no code with the engines."""

from dataclasses import dataclass

import numpy as np
from scipy import stats
from scipy.special import xlog1py, xlogy

from prevalens.inference.beta import BetaMixture
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest
from prevalens.scenario.data import Row

beta = BetaMixture.single
UNIFORM = beta(1, 1)
SANTA_CLARA = DiagnosticTest(beta(104, 20), beta(400, 3))


def flat(*counts, test=None):
    """A model from (tested, positive) or (tested, positive, pool size)."""
    return Model(tuple(Row(0, *row) for row in counts), test or DiagnosticTest())


def axis(belief, points, low=0.0, high=1.0):
    """Midpoints in arcsin sqrt x, and their log weights under a Beta mixture."""
    if not isinstance(belief, BetaMixture):
        return np.array([belief]), np.zeros(1)
    edges = np.linspace(*np.arcsin(np.sqrt([low, high])), points + 1)
    angles = (edges[1:] + edges[:-1]) / 2
    x = np.sin(angles) ** 2
    logs = stats.beta.logpdf(x[:, None], belief.alpha, belief.beta) + np.log(belief.weight)
    return x, np.logaddexp.reduce(logs, 1) + np.log(np.sin(2 * angles))


@dataclass
class Grid:
    """The joint posterior on axes of prevalence, sensitivity and specificity."""

    prevalence: np.ndarray
    sensitivity: np.ndarray
    specificity: np.ndarray
    weights: np.ndarray = None

    def positivity(self, pool_size=1):
        clear = (1 - self.prevalence) ** pool_size
        return self.sensitivity * (1 - clear) + (1 - self.specificity) * clear

    def mean(self, values):
        return float((self.weights * values).sum())

    def sd(self, values):
        return self.mean((values - self.mean(values)) ** 2) ** 0.5

    def quantile(self, q):
        mass = self.weights.sum((1, 2))
        return np.interp(q, mass.cumsum() - mass / 2, self.prevalence.ravel())


def grid(fitted, prior=UNIFORM, prevalence=(0, 1), sensitivity=(0, 1), specificity=(0, 1)):
    test = fitted.test
    is_solid = all(isinstance(a, BetaMixture) for a in (test.sensitivity, test.specificity))
    long, short = (160, 64) if is_solid else (1000, 400)
    axes = (
        axis(prior, long, *prevalence),
        axis(test.sensitivity, short, *sensitivity),
        axis(test.specificity, short, *specificity),
    )
    result = Grid(*np.ix_(*(x for x, _ in axes)))
    logs = sum(np.ix_(*(log for _, log in axes)))
    for row in fitted.rows:
        p = result.positivity(row.pool_size)
        logs = logs + xlogy(row.positive, p) + xlog1py(row.tested - row.positive, -p)
    logs = np.where(result.sensitivity + result.specificity > 1, logs, -np.inf)
    weights = np.exp(logs - logs.max())
    result.weights = weights / weights.sum()
    return result
