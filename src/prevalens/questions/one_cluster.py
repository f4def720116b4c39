"""How much sampled clusters differ, and so what to expect in a single new one."""

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.draws import Draws
from prevalens.inference.posterior import Spread
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.survey.effective import ASSUMED_CORRELATION
from prevalens.questions.analysis import Analysis


def fitted_correlation(analysis: Analysis) -> float | None:
    """For a weighted survey, that which would give its design effect with equal weights."""
    if spread := _spread(analysis):
        return float(spread.correlation.quantile(0.5))
    share = analysis.sampling.share
    if not (share and share.variance and share.cluster_size > 1):
        return None
    return float(np.clip((share.design_effect - 1) / (share.cluster_size - 1), 0, 0.99))


def positivity_in_one(analysis: Analysis, pool_size: int = 1) -> Distribution | None:
    """The chance of a positive in a cluster that was not sampled. None unless they are a sample."""
    design = analysis.sampling.design
    if design is None or design.cluster is None or not analysis.has_tests:
        return None
    if spread := _spread(analysis):
        prevalence = spread.unsampled
    elif analysis.sampling.share:
        overall, correlation = analysis.posterior.prevalence, fitted_correlation(analysis)
        correlation = ASSUMED_CORRELATION if correlation is None else correlation
        worth = 1 / (correlation + (1 - correlation) / (overall.worth_tests + 1)) - 1
        prevalence = BetaMixture.single(worth * overall.mean, worth * (1 - overall.mean))
    else:
        return None
    infected = 1 - (1 - prevalence.quantile(midpoints(2000))) ** pool_size
    sensitivity, specificity = analysis.test.means
    return Draws(sensitivity * infected + (1 - specificity) * (1 - infected), 2000)


def _spread(analysis: Analysis) -> Spread | None:
    """That of the smallest clusters."""
    model = analysis.fit.model
    if not (model.clusters and analysis.has_group_effects):
        return None
    column = max(model.clusters, key=lambda name: len(model.known_levels([name])))
    return analysis.hierarchical.spreads[column]
