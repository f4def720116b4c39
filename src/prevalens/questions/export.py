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
from prevalens.questions.groups import Clustering, Column
from prevalens.questions.methods import Methods
from prevalens.questions.predictions import PredictionAnswer
from prevalens.questions.results import Results
from prevalens.questions.rounds import RoundAnswer
from prevalens.questions.sample_size import Plan
from prevalens.questions.thresholds import ThresholdAnswer

FORMAT = 1
Json = dict[str, Any]


def encode(document: Mapping[str, Any]) -> bytes:
    """A NaN raises, rather than being published."""
    return json.dumps(document, indent=1, ensure_ascii=False, allow_nan=False).encode() + b"\n"


def present(**values: Any) -> Json:
    return {key: value for key, value in values.items() if value not in (None, [], {})}


def document(results: Results) -> Json:
    scenario, calls = results.scenario, results.calls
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
            one.name: _clustering(one.clustering) for one in results.columns if one.clustering
        },
        unadjusted=results.unadjusted and _estimate(results.unadjusted),
        forecast=results.forecast and _estimate(results.forecast),
        test_accuracy={name: _estimate(one) for name, one in results.test_accuracy.items()},
        pools=results.pools and present(**asdict(results.pools)),
        thresholds=[_threshold(one, one.close_call) for one in calls.thresholds],
        predictions=[_prediction(one) for one in results.predictions],
        decisions=list(map(_own_decision, calls.decisions, results.plug_ins, results.methods)),
        latest_round=results.latest_round and _calls(results.latest_round),
        alternatives=[{"name": name, **_calls(one)} for name, one in results.alternatives.items()],
        unconverged_priors=list(results.unconverged_priors),
        change=results.change and _comparison(results.change) | _evidence(results.change),
        comparison=results.comparison and _comparison(results.comparison),
        cases=results.cases and _fields(results.cases, "mean", "lower", "upper", "none"),
        freedom=results.freedom and _fields(results.freedom, "detection", "met", "more_tests"),
        sample_size=results.sample_size and _sample_size(results.sample_size),
        checks=[{"name": str(check), "passed": bool(ok)} for check, ok in results.checks.items()],
        sampler=results.diagnostics and asdict(results.diagnostics),
    )


def _fields(source: object, *names: str) -> Json:
    return present(**{name: getattr(source, name) for name in names})


def _summary(summary: Summary) -> Json:
    shortest = dict(zip(("hdi_lower", "hdi_upper"), summary.shortest))
    return _fields(summary, "mean", "sd", "median", "lower", "upper") | shortest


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


def _clustering(one: Clustering) -> Json:
    return {
        "correlation": _summary(one.correlation),
        "design_effect": one.design_effect,
        "unsampled": _estimate(one.unsampled),
    }


def _prediction(one: PredictionAnswer) -> Json:
    batch = _fields(one.asked, "tests", "pool_size")
    return batch | _fields(one.positives, "mean", "sd") | _fields(one, "lower", "upper")


def _decision(one: DecisionAnswer) -> Json:
    figures = _fields(one, "risk", "enough", "needed", "request", "expected_shortfall")
    return {"resource": one.asked.resource} | figures


def _own_decision(
    one: DecisionAnswer, plug_in: DecisionAnswer | None, methods: Methods | None
) -> Json:
    """Under the scenario's own prior, a decision has more to say."""
    names = ("plug_in", "integral", "beta_binomial", "simulation", "simulation_error", "exact_test")
    return _decision(one) | present(
        plug_in_risk=plug_in and plug_in.risk,
        close_call=one.close_call,
        act_if_positives_reach=one.act_if_positives_reach,
        methods=methods and _fields(methods, *names),
    )


def _sample_size(plan: Plan) -> Json:
    return present(more_tests=plan.more_tests, reachable=plan.more_tests is not None)


def _calls(calls: Calls) -> Json:
    return present(
        prevalence=_estimate(calls.prevalence),
        thresholds=[_threshold(one) for one in calls.thresholds],
        decisions=[_decision(one) for one in calls.decisions],
    )


def _comparison(found: Comparison) -> Json:
    return {
        "difference": _summary(found.difference),
        "ratio": _fields(found.ratio, "median", "lower", "upper"),
        "first_higher": found.first_higher,
        "direction": found.direction,
    }


def _evidence(change: Comparison) -> Json:
    """What an overview needs to judge the change among many."""
    counts = {"p_value": change.p_value, "direction": change.counts_direction}
    return {"counts": counts, "sized": change.has_size}
