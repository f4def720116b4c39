"""The coordinates of an uncertain sensitivity and specificity."""

from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from prevalens.inference.distribution import Array, Floats
from prevalens.inference.sampler.design import Design


class Accuracies(NamedTuple):
    """Both values, and the uncertain ones' slopes and log prior with its gradient."""

    values: Floats
    slope: Floats
    log_prior: Floats
    gradient: Floats


class SampledAccuracy:
    """An error rate is (softplus(t) - softplus(t - k)) / k, with t linear in its coordinate.

    That is logistic in its tails but straight between them. Prevalence trades off against an
    error rate almost linearly, and on the logit scale that ridge would be bent. Near the pilot's
    `logits` a coordinate is the change in the accuracy's logit.
    """

    def __init__(self, design: Design, logits: Array, dtype: Any) -> None:
        error = expit(-logits)
        k = 3 / error
        origin = np.log(np.expm1(k * error) / -np.expm1(k * error - k))
        stretch = -k * error * (1 - error) / (expit(origin) - expit(origin - k))
        self.uncertain = design.uncertain
        self.k, self.origin, self.stretch, self.stated, self.right, self.wrong = (
            part.astype(dtype)[:, None]
            for part in (k, origin, stretch, design.accuracy, *(design.accuracy_shapes - 1))
        )

    def at(self, x: Floats) -> Accuracies:
        x = x[: len(self.uncertain)]
        if not self.uncertain:
            return Accuracies(self.stated, x, x.sum(0), x)
        t = self.origin + self.stretch * x
        up, down, past, short = np.logaddexp(0, np.array([t, -t, t - self.k, self.k - t]))
        right, wrong = (short - down) / self.k, (up - past) / self.k
        slope = -self.stretch * (np.exp(-down) - np.exp(-short)) / self.k
        values = self.stated.repeat(x.shape[1], 1)
        values[self.uncertain] = right.clip(0, 1)
        # The Jacobian is expit(t) expit(k - t), up to a constant.
        log_prior = (self.right * np.log(right) + self.wrong * np.log(wrong) - down - past).sum(0)
        gradient = (self.right / right - self.wrong / wrong) * slope
        gradient += self.stretch * (np.exp(-up) - np.exp(-short))
        return Accuracies(values, slope, log_prior, gradient)
