"""Questions on combined models, against weighted draws from the prior."""

from bisect import bisect_left

import numpy as np
import pytest
import random_scenarios
from scipy import stats
from scipy.special import expit, logit
from structured import series, trend_paths

from prevalens import InputError, analyse
from prevalens.inference.sampler.fit import Sampler
from prevalens.problems import Refusal
from prevalens.report.templating import Templates

DRAWS = 400_000
UNSURE = {"sensitivity": {"correct": 27, "of": 30}, "specificity": {"correct": 96, "of": 100}}
MIXTURE = [{"alpha": 2, "beta": 60, "weight": 0.7}, {"alpha": 2, "beta": 6, "weight": 0.3}]
BEDS = {"resource": "beds", "pending": 80, "available": 6, "accepted_risk": 0.1}
BEDS |= {"share_needing": 0.3, "waiting": 4, "wait_for": 20}


class World:
    """Draws from the priors, weighted by the results seen so far."""

    def __init__(self, is_unsure):
        self.rng = rng = np.random.default_rng(0)
        self.se, self.sp = (rng.beta(28, 4, DRAWS), rng.beta(97, 5, DRAWS)) if is_unsure else (1, 1)
        self.weights = np.ones(DRAWS)
        self.keys = {"prior": MIXTURE} | ({"test_accuracy": UNSURE} if is_unsure else {})

    def prior(self):
        return self.rng.beta(2, np.where(self.rng.random(DRAWS) < 0.7, 60, 6))

    def positivity(self, theta, pool_size=1):
        clear = (1 - theta) ** pool_size
        return np.clip(self.se * (1 - clear) + (1 - self.sp) * clear, 0, 1)

    def see(self, theta, tested, positive, pool_size, **labels):
        p = self.positivity(theta, pool_size)
        self.weights = self.weights * p**positive * (1 - p) ** (tested - positive)
        return {"tested": tested, "positive": positive, "pool_size": pool_size, **labels}

    def infected(self, theta, tested, positive, size):
        """Among those tested, by listing what each pool could hold."""
        k = np.arange(size + 1)[:, None]
        holds = stats.binom.pmf(k, size, np.clip(theta, 1e-12, 1 - 1e-12))
        seen = np.where(k > 0, self.se, 1 - self.sp)
        return sum(
            self.rng.multinomial(count, (chances / chances.sum(0)).T) @ k[:, 0]
            for count, chances in (
                (positive, holds * seen),
                (tested - positive, holds * (1 - seen)),
            )
        )

    def mean(self, values):
        return np.average(values, weights=self.weights)

    def quantile(self, values, q):
        order = np.argsort(values)
        return values[order][self.weights[order].cumsum().searchsorted(q * self.weights.sum())]

    def agrees(self, found, values, counts=False):
        sd = self.mean((values - self.mean(values)) ** 2) ** 0.5
        assert found.mean == pytest.approx(self.mean(values), abs=0.06 * sd)
        ends = [self.quantile(values, q) for q in (0.025, 0.975)]
        assert [found.lower, found.upper] == pytest.approx(ends, abs=max(0.2 * sd, counts))

    def compares(self, found, first, second):
        self.agrees(found.difference, first - second)
        assert found.first_higher == pytest.approx(self.mean(first > second), abs=0.02)
        assert found.ratio.median == pytest.approx(self.quantile(first / second, 0.5), rel=0.05)

    def decides(self, found, p):
        def demand(pending, known):
            return self.rng.binomial(pending, 0.3 * p) + self.rng.binomial(known, 0.3, DRAWS)

        def risk_after(k):
            weights = self.weights * p**k * (1 - p) ** (20 - k)
            return np.average(demand(60, 4 + k) > 6, weights=weights)

        now, act = demand(80, 4), found.act_if_positives_reach
        assert found.risk == pytest.approx(self.mean(now > 6), abs=0.012)
        assert found.expected_shortfall == pytest.approx(self.mean((now - 6).clip(0)), abs=0.04)
        assert self.mean(now > found.needed) < 0.11 and self.mean(now >= found.needed) > 0.09
        assert risk_after(act) > 0.09 and (act == 0 or risk_after(act - 1) < 0.11)

    def asks(self, rows, **keys):
        asked = {"decisions": [BEDS], "predictions": [{"tests": 60, "pool_size": 4}]}
        return analyse({"rounds": rows, "population": 300} | self.keys | asked | keys)


@pytest.mark.parametrize("is_unsure", [False, True])
@pytest.mark.parametrize("pool_size", [1, 3])
class TestEveryQuestion:
    def test_separate_rounds(self, is_unsure, pool_size):
        world = World(is_unsure)
        earlier, theta = world.prior(), world.prior()
        last = world.see(theta, 40, 8, pool_size, name="June")
        alone = world.weights
        first = world.see(earlier, 50, 4, pool_size, name="May")
        found = world.asks([first, last], over_time="separate", compare={"groups": ["May", "June"]})
        world.compares(found.change, theta, earlier)
        world.compares(found.comparison, earlier, theta)

        world.weights, p, binomial = alone, world.positivity(theta), world.rng.binomial
        world.agrees(found.prevalence, theta)
        world.decides(found.decisions[0], p)
        world.agrees(found.predictions[0], binomial(60, world.positivity(theta, 4)), counts=True)
        cases = binomial(300 - 40 * pool_size, theta) + world.infected(theta, 40, 8, pool_size)
        world.agrees(found.cases, cases, counts=True)

    @pytest.mark.parametrize(
        "dates,period,gaps",
        [
            (["2024-01-01", "2024-01-08", "2024-02-05", "2024-02-12"], "day", [7, 28, 7]),
            (["2024-01-31", "2024-02-01", "2024-03-15", "2024-04-30"], "month", [31, 29, 31]),
        ],
    )
    def test_a_trend(self, is_unsure, pool_size, dates, period, gaps):
        world, counts = World(is_unsure), ((30, 2), (0, 0), (25, 4), (30, 7))
        _, path = trend_paths(series(counts, gaps=gaps), DRAWS, world.rng)
        *history, ahead = expit(logit(world.prior()) + path[:5] - path[0])
        rows = [world.see(h, *c, pool_size, date=d) for h, c, d in zip(history, counts, dates)]
        found = world.asks(rows, over_time="trend", period=period)
        for one, theta in zip(found.rounds, history, strict=True):
            world.agrees(one.prevalence, theta)
        world.compares(found.change, history[-1], history[-2])
        world.decides(found.decisions[0], world.positivity(history[-1]))
        binomial = world.rng.binomial
        world.agrees(found.predictions[0], binomial(60, world.positivity(ahead, 4)), counts=True)
        cases = binomial(300 - 30 * pool_size, history[-1])
        world.agrees(
            found.cases, cases + world.infected(history[-1], 30, 7, pool_size), counts=True
        )

    def test_clusters(self, is_unsure, pool_size):
        world = World(is_unsure)
        headline, spread = world.prior(), abs(world.rng.standard_t(4, DRAWS)).clip(max=20)
        nodes, weights = np.polynomial.hermite_e.hermegauss(20)
        weights, mu = weights / weights.sum(), logit(headline)
        for _ in range(14):
            others = expit(mu + nodes[:, None] * spread)
            mean = weights @ others
            slope = weights @ (others * (1 - others)) / (mean * (1 - mean))
            mu += ((logit(headline) - logit(mean)) / slope).clip(-3, 3)
        villages = expit(mu + spread * world.rng.normal(size=(3, DRAWS)))
        rows = [
            world.see(theta, 20, positive, pool_size, village=name)
            for theta, positive, name in zip(villages, (1, 3, 6), "ABC")
        ]
        found = world.asks(
            rows, clusters="village", compare={"by": "village", "groups": list("CA")}
        )
        world.agrees(found.prevalence, headline)
        world.compares(found.comparison, villages[2], villages[0])
        world.decides(found.decisions[0], world.positivity(headline))
        pooled, binomial = weights @ world.positivity(others, 4), world.rng.binomial
        world.agrees(found.predictions[0], binomial(60, pooled.clip(0, 1)), counts=True)
        members = (world.infected(v, 20, k, pool_size) for v, k in zip(villages, (1, 3, 6)))
        cases = binomial(300 - 60 * pool_size, headline) + sum(members)
        world.agrees(found.cases, cases, counts=True)


@pytest.mark.parametrize(
    "tested,positive,asked",
    [
        (50, 0, {"threshold": 0.05}),
        (100, 8, {"threshold": 0.05}),
        (100, 92, {"threshold": 0.95}),
        (100, 10, {"threshold": 0.05, "certainty": 0.99}),
        (200, 6, {"threshold": 0.05, "chance": 0.5}),
        (50, 0, {"margin": 0.03}),
        (30, 29, {"margin": 0.04}),
    ],
)
def test_the_sample_size_is_the_first_that_is_enough(tested, positive, asked):
    def chance(more):
        k = np.arange(more + 1)
        after = stats.beta(1 + positive + k, 1 + tested - positive + more - k)
        if "margin" in asked:
            is_met = after.ppf(0.975) - after.ppf(0.025) <= 2 * asked["margin"]
        else:
            is_met = abs(after.cdf(asked["threshold"]) - 0.5) >= asked.get("certainty", 0.95) - 0.5
        return stats.betabinom.pmf(k, more, 1 + positive, 1 + tested - positive) @ is_met

    found = analyse({"rounds": [{"tested": tested, "positive": positive}], "sample_size": asked})
    fewest = next(more for more in range(500) if chance(more) >= asked.get("chance", 0.8))
    assert found.sample_size.more_tests == fewest


@pytest.mark.parametrize("available,tolerance", [(200, 0.03), (400, 0.1), (1200, 0.2)])
def test_waiting_can_move_a_sampled_posterior_beyond_its_draws(available, tolerance):
    """Two equal groups in equal shares leave the headline close to Beta(51, 951)."""
    rows = [{"sex": sex, "tested": 500, "positive": 25} for sex in "FM"]
    keys = {"adjust_for": "sex", "population": [{"sex": sex, "size": 9} for sex in "FM"]}
    asked = {"resource": "beds", "pending": 2000, "available": available, "accepted_risk": 0.1}
    [found] = analyse({"rounds": rows, "decisions": [asked | {"wait_for": 1000}], **keys}).decisions
    exact = bisect_left(
        range(1000), 0.1, key=lambda k: stats.betabinom.sf(available - k, 1000, 51 + k, 1951 - k)
    )
    assert (1 - tolerance) * exact <= found.act_if_positives_reach <= 1.03 * exact


def test_a_trend_cannot_hide_a_latest_round_that_does_not_fit_the_test():
    rows = [{"tested": 2000, "positive": positive} for positive in (400, 300, 10)]
    found = analyse({"rounds": rows, "over_time": "trend", "test_accuracy": {"specificity": 0.95}})
    assert {"name": "test_fits_data", "passed": False} in found.checks


def test_an_untested_area_does_not_stop_the_others():
    rows = [{"area": "A", "tested": 35, "positive": 7}, {"area": "B", "tested": 0, "positive": 0}]
    asked = {"resource": "beds", "pending": 70, "available": 22, "accepted_risk": 0.1}
    keys = {"rounds": rows, "split_by": "area", "decisions": [asked | {"compare_methods": True}]}
    first, second = (area.decisions[0] for area in analyse(keys).splits)
    assert first.methods.beta_binomial == pytest.approx(stats.betabinom(70, 8, 29).sf(22))
    assert "methods" not in second


def test_an_alternative_prior_that_does_not_converge_is_left_out(monkeypatch):
    fit, failing = Sampler.posterior, [0.5]

    def posterior(self, prior):
        if prior.alpha[0] in failing:
            raise Refusal(("prior",), "The fit did not converge.")
        return fit(self, prior)

    monkeypatch.setattr(Sampler, "posterior", posterior)
    rows = [{"village": name, "tested": 50, "positive": 9} for name in "ABC"]
    keys = {"rounds": rows, "clusters": "village"}
    for asked, passed in (({}, True), ({"thresholds": [{"below": 0.3}]}, False)):
        found = analyse(keys | asked)
        assert [one.name for one in found.alternatives] == ["uniform"]
        assert found.unconverged_priors == ["jeffreys"]
        assert {"name": "sampler", "passed": passed} in found.checks
    failing[:] = [1]
    with pytest.raises(InputError, match="did not converge"):
        analyse(keys)
    stated = {"prior": {"alpha": 2, "beta": 900}, "thresholds": [{"below": 0.3}]}
    [(_, document)] = random_scenarios.reports(keys | stated, Templates())
    assert "another starting assumption (uniform)" in str(document.sections[0].blocks)


def test_a_change_between_posteriors_with_two_modes_has_exact_moments():
    modes = [{"alpha": 20, "beta": 2000, "weight": 0.5}, {"alpha": 400, "beta": 600, "weight": 0.5}]
    rows = [{"tested": 2, "positive": 0}, {"tested": 1, "positive": 0}]
    found = analyse({"rounds": rows, "prior": modes, "over_time": "separate"})
    before, now = (one.prevalence for one in found.rounds)
    assert found.change.difference.mean == pytest.approx(now.mean - before.mean, abs=3e-4)
    assert found.change.difference.sd == pytest.approx(np.hypot(now.sd, before.sd), abs=1e-3)


@pytest.mark.parametrize("rounds", [2, 5])
def test_an_earlier_round_that_does_not_converge_is_left_out(monkeypatch, tmp_path, rounds):
    fit = Sampler.posterior

    def posterior(self, prior):
        if self.model.rows[0].round == 0:
            raise Refusal(("clusters",), "The fit did not converge.")
        return fit(self, prior)

    monkeypatch.setattr(Sampler, "posterior", posterior)
    rows = [
        {"name": f"R{n}", "ward": ward, "tested": 9, "positive": 2}
        for n in range(rounds)
        for ward in "AB"
    ]
    keys = {"rounds": rows, "clusters": "ward", "over_time": "separate"}
    found = analyse(keys)
    assert found.rounds[0].unconverged and "prevalence" not in found.rounds[0]
    assert found.rounds[-1].prevalence == found.prevalence
    assert ("change" in found) == (rounds > 2)
    found.save(tmp_path / "report.html")
    assert "did not settle for R0" in (tmp_path / "report.html").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="did not converge.*'R0'"):
        analyse(keys | {"compare": {"groups": ["R0", "R1"]}})
