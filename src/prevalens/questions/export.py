"""The results document: plain data, at full precision. Keys that do not apply are left out."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from prevalens.inference.beta import BetaMixture
from prevalens.inference.summary import Summary
from prevalens.questions.calls import Calls
from prevalens.questions.compare import Comparison
from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.estimate import Estimate
from prevalens.questions.groups import Column
from prevalens.questions.methods import Methods
from prevalens.questions.results import Results
from prevalens.questions.rounds import RoundAnswer
from prevalens.questions.thresholds import ThresholdAnswer

FORMAT = 1
Json = dict[str, Any]


def encode(document: Mapping[str, Any]) -> bytes:
    """A NaN raises, rather than being published."""
    return json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False).encode() + b"\n"


def present(**values: Any) -> Json:
    return {key: value for key, value in values.items() if value not in (None, [], {})}


def document(results: Results) -> Json:
    scenario, calls, cases, freedom = (
        results.scenario,
        results.calls,
        results.cases,
        results.freedom,
    )
    clustered = {c.name: c.clustering for c in results.columns if c.clustering}
    return present(
        format=FORMAT,
        title=scenario.title,
        area=scenario.area,
        interval=scenario.interval,
        over_time=scenario.over_time,
        fingerprint=results.fingerprint,
        data=results.counts._asdict() if results.counts else {"withheld": True},
        rows=asdict(scenario.data.account) if scenario.data.account.read else None,
        prior=_estimate(results.prior),
        prevalence=_estimate(calls.prevalence),
        rounds=[_round(one) for one in results.rounds],
        groups={column.name: _groups(column) for column in results.columns},
        clusters={
            name: {
                "correlation": _summary(one.correlation),
                "design_effect": one.design_effect,
                "unsampled": _estimate(one.fresh),
            }
            for name, one in clustered.items()
        },
        unadjusted=results.unadjusted and _estimate(results.unadjusted),
        forecast=results.forecast and _estimate(results.forecast),
        test_accuracy={name: _estimate(one) for name, one in results.accuracy.items()},
        pools=results.pools and present(**asdict(results.pools)),
        thresholds=[_threshold(one, one.close_call) for one in calls.thresholds],
        predictions=[
            present(
                tests=one.asked.tests,
                pool_size=one.asked.pool_size,
                mean=one.positives.mean,
                sd=one.positives.sd,
                lower=one.lower,
                upper=one.upper,
            )
            for one in results.predictions
        ],
        decisions=[
            _decision(one)
            | present(
                plug_in_risk=plug_in and plug_in.risk,
                close_call=one.close_call,
                act_if_positives_reach=one.act_if_positives_reach,
                methods=methods and _methods(methods),
            )
            for one, plug_in, methods in zip(calls.decisions, results.plug_ins, results.methods)
        ],
        latest_round=results.latest and _calls(results.latest),
        alternatives=[{"name": name, **_calls(one)} for name, one in results.alternatives.items()],
        unconverged_priors=list(results.unconverged_priors),
        change=results.change and _comparison(results.change) | _evidence(results.change),
        comparison=results.comparison and _comparison(results.comparison),
        cases=cases and {key: getattr(cases, key) for key in ("mean", "lower", "upper", "none")},
        freedom=freedom
        and present(detection=freedom.detection, met=freedom.met, more_tests=freedom.more_tests),
        sample_size=results.sample_size
        and present(
            more_tests=results.sample_size.more_tests,
            reachable=results.sample_size.more_tests is not None,
        ),
        checks=[{"name": str(check), "passed": bool(ok)} for check, ok in results.checks.items()],
        sampler=results.diagnostics and asdict(results.diagnostics),
    )


def _summary(summary: Summary) -> Json:
    names = ("mean", "sd", "median", "lower", "upper")
    shortest = dict(zip(("hdi_lower", "hdi_upper"), summary.shortest))
    return {name: getattr(summary, name) for name in names} | shortest


def _estimate(estimate: Estimate) -> Json:
    found, components = estimate.distribution, []
    if isinstance(found, BetaMixture):
        parts = zip(found.alpha.tolist(), found.beta.tolist(), found.weight.tolist())
        components = [dict(zip(("alpha", "beta", "weight"), part)) for part in parts]
    extras = present(estimate=estimate.quoted, error=estimate.error or None, components=components)
    return _summary(estimate) | extras


def _round(one: RoundAnswer) -> Json:
    return present(
        name=one.round.name,
        date=one.round.date and one.round.date.isoformat(),
        **(one.counts._asdict() if one.counts else {"withheld": True}),
        prevalence=one.prevalence and _estimate(one.prevalence),
    )


def _groups(column: Column) -> list[Json]:
    shown = [
        present(
            name=group.name,
            **group.counts._asdict(),
            prevalence=_estimate(group.prevalence),
            thresholds=[_threshold(one) for one in group.thresholds],
        )
        for group in column.groups
    ]
    return shown + [{"name": name, "withheld": True} for name in column.withheld]


def _threshold(one: ThresholdAnswer, close_call: bool | None = None) -> Json:
    return present(
        value=one.asked.level,
        above=one.above,
        below=one.below,
        verdict=one.verdict and str(one.verdict),
        close_call=close_call if one.verdict else None,
    )


def _decision(one: DecisionAnswer) -> Json:
    names = ("risk", "enough", "needed", "request", "expected_shortfall")
    return {"resource": one.asked.resource} | {name: getattr(one, name) for name in names}


def _methods(methods: Methods) -> Json:
    names = ("plug_in", "integral", "beta_binomial", "simulation", "simulation_error", "exact_test")
    return present(**{name: getattr(methods, name) for name in names})


def _calls(calls: Calls) -> Json:
    return present(
        prevalence=_estimate(calls.prevalence),
        thresholds=[_threshold(one) for one in calls.thresholds],
        decisions=[_decision(one) for one in calls.decisions],
    )


def _comparison(found: Comparison) -> Json:
    return {
        "difference": _summary(found.difference),
        "ratio": {name: getattr(found.ratio, name) for name in ("median", "lower", "upper")},
        "first_higher": found.first_higher,
        "direction": found.direction,
    }


def _evidence(change: Comparison) -> Json:
    """What an overview needs to judge the change among many."""
    counts = {"p_value": change.p_value, "direction": change.counts_direction}
    return {"counts": counts, "sized": change.has_size}
