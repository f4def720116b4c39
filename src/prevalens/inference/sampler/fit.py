"""The sampler as an engine."""

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.model import Model
from prevalens.inference.posterior import Diagnostics, Fit, Pair
from prevalens.inference.sampler.design import Design
from prevalens.inference.sampler.mixtures import PriorRuns
from prevalens.inference.sampler.posterior import Sampled
from prevalens.inference.sampler.simulation import draw_prior, predictive_tail


class Sampler(Fit):
    """Any combination of clusters, adjustment, a trend, pools and an uncertain test."""

    is_quick = False

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.design = Design(model)
        self._runs = PriorRuns([self.design])

    def posterior(self, prior: BetaMixture) -> Sampled:
        design = self.design
        if not self.model.merged_rows:
            count = 8192 if design.size < 1000 else 4096
            sample = draw_prior(design, prior, count, np.random.default_rng(design.seed()))
            return Sampled(design, sample, Diagnostics(count, count, 1.0, 0, True))
        mixed = self._runs.under(prior)
        return Sampled(design, mixed.samples[0], mixed.diagnostics, mixed.weight_variance)

    def prior_tail(self, prior: BetaMixture) -> float:
        return predictive_tail(self.design, prior)

    @classmethod
    def shared_pair(cls, first: Model, second: Model, prior: BetaMixture) -> Pair:
        designs = [Design(first), Design(second)]
        mixed = PriorRuns(designs).under(prior)
        one, other = (
            Sampled(design, sample, mixed.diagnostics).headline
            for design, sample in zip(designs, mixed.samples)
        )
        return one, other
