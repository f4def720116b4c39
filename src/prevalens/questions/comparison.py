"""Is one prevalence higher than another? For two rounds, or two groups."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from prevalens.findings import Finding, Json, attributes, present
from prevalens.inference.distribution import Array
from prevalens.inference.draws import Draws
from prevalens.inference.posterior import Pair
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate, Summary, summarise
from prevalens.questions.evidence import COUNTS_AGREE, counts_differ
from prevalens.questions.question import Question
from prevalens.scenario.asked import Compare
from prevalens.scenario.data import Rows
from prevalens.scenario.tally import Counts, by_level, total


@dataclass(frozen=True)
class ComparedSide:
    name: str
    counts: Counts
    prevalence: Estimate


@dataclass(frozen=True)
class Comparison:
    first: ComparedSide
    second: ComparedSide
    difference: Summary
    ratio: Summary
    first_higher: float
    p_value: float
    counts_direction: int
    """Both from the counts alone."""
    is_joint: bool
    is_scant: bool
    """Whether either side has too few results, neither has a positive, or their areas differ."""

    @property
    def has_size(self) -> bool:
        """Saturated pools on either side leave the size of a difference unknown."""
        bounds = self.first.prevalence.bound, self.second.prevalence.bound
        return "lower" not in bounds

    @property
    def direction(self) -> int:
        """1 or -1 where the words may claim that the first is higher or lower, otherwise 0.

        The interval must exclude zero, and so must a 95% one. A prior alone can part two sides
        that were fitted on their own rows, so there the counts must differ too, the same way.
        """
        sign = 1 if self.first_higher > 0.5 else -1
        is_sure = min(self.first_higher, 1 - self.first_higher) < COUNTS_AGREE / 2
        is_clear = (
            is_sure and not self.is_scant and self.difference.lower * self.difference.upper > 0
        )
        counts_agree = self.p_value < COUNTS_AGREE and sign == self.counts_direction
        return sign * (is_clear and (self.is_joint or counts_agree))

    def json(self) -> Json:
        return {
            "difference": self.difference.json(),
            "ratio": attributes(self.ratio, "median", "lower", "upper"),
            "first_higher": self.first_higher,
            "direction": self.direction,
        }


@dataclass(frozen=True)
class ComparisonFinding(Finding):
    asked: Compare
    found: Comparison | None
    """None where a side is withheld or, in one area of a split, absent."""

    def json(self) -> Json:
        return present(comparison=self.found and self.found.json())


def answer(analysis: Analysis) -> Iterator[ComparisonFinding]:
    if asked := analysis.scenario.compare:
        yield ComparisonFinding(asked, _compare(analysis, asked))


def change(analysis: Analysis) -> Comparison | None:
    latest = len(analysis.rounds) - 1
    return latest_against(analysis, latest - 1) if latest > 0 else None


def latest_against(analysis: Analysis, earlier: int) -> Comparison | None:
    """The latest round against an earlier one, unless their fit does not converge."""
    with suppress(Refusal):
        return two_rounds(analysis, len(analysis.rounds) - 1, earlier)
    return None


def _compare(analysis: Analysis, asked: Compare) -> Comparison | None:
    scenario, names = analysis.scenario, asked.groups
    if asked.by is None:
        index = {one.name: i for i, one in enumerate(scenario.data.rounds)}
        if not index.keys() >= set(names):
            return None
        return two_rounds(analysis, index[names[0]], index[names[1]])
    shown = analysis.printable.shown.groups[asked.by] if analysis.printable.shown else {}
    if any(shown[name].is_range for name in names if name in shown):
        return None
    counts = [shown.get(name, Counts()) for name in names] if shown else None
    levels = by_level(analysis.rows, scenario.data.columns.index(asked.by))
    rows = [levels.get(name, ()) for name in names]
    is_domain = asked.by in analysis.domain_columns and analysis.fit.model.design
    if asked.by in analysis.fit.model.modelled and not is_domain:
        known = analysis.hierarchical.groups[asked.by] if analysis.has_group_effects else {}
        if not known.keys() >= set(names):
            return None
        pair = analysis.hierarchical.pair(asked.by, *names)
        return _compared(
            analysis, names, rows, pair, known[names[0]].effective_draws, counts=counts
        )
    if not all(rows):
        return None
    latest = len(analysis.rounds) - 1
    tested = [tuple(r for r in side if r.round == latest or not analysis.is_trend) for side in rows]
    return _compared(analysis, names, rows, None, None, tested, counts, asked.by)


def two_rounds(analysis: Analysis, first: int, second: int) -> Comparison | None:
    """No change is claimed in a total where it may be only in which areas reported."""
    found = _like_with_like(analysis, first, second)
    is_unlike = {first, second} & set(analysis.scenario.data.unlike)
    return replace(found, is_scant=True) if found and is_unlike else found


def _like_with_like(analysis: Analysis, first: int, second: int) -> Comparison | None:
    """An unfinished round is set against the same days of the other, or not compared."""
    own, shown = analysis.rounds, analysis.printable.rounds
    is_cut = analysis.scenario.data.unfinished and len(own) - 1 in (first, second)
    if is_cut:
        if analysis.latest.comparable_rounds is None:
            return None
        own = shown = analysis.latest.comparable_rounds
    names = [analysis.scenario.data.rounds[i].name for i in (first, second)]
    rows = [(shown if analysis.scenario.over_time == "steady" else own)[i] for i in (first, second)]
    evidence = [shown[first], shown[second]]
    counts = [total(each) for each in evidence]
    if analysis.is_trend:
        posterior = (is_cut and analysis.latest.like_with_like) or analysis.posterior
        pair = posterior.pair(None, first, second)
        draws = posterior.prevalence.effective_draws
        return _compared(analysis, names, rows, pair, draws, evidence, counts)
    return _compared(analysis, names, rows, None, None, evidence, counts)


def _compared(
    analysis: Analysis,
    names: Sequence[str],
    rows: Sequence[Rows],
    pair: Pair | None,
    joint_draws: float | None = None,
    evidence: Sequence[Rows] | None = None,
    counts: Sequence[Counts] | None = None,
    column: str | None = None,
) -> Comparison:
    """`evidence` are the rows to test, and `counts` those to print, where not just `rows`.

    With no `pair`, each side is fitted to its own rows: a round's, or those of a level of `column`.
    """
    models = [] if pair else [analysis.side(own, column) for own in rows]
    sides = pair or analysis.fits.pair(*models)
    draws = joint_draws or analysis.posterior.prevalence.effective_draws

    def summary(values: Array) -> Summary:
        return summarise(Draws(values, draws), analysis.scenario.interval)

    def side(index: int) -> ComparedSide:
        # A survey's draws are narrowed for the difference, so they do not serve for one side.
        is_survey = models and models[index].design
        own = (
            analysis.fits.posterior(models[index]).prevalence
            if is_survey
            else Draws(sides[index], draws)
        )
        prevalence = (
            analysis.quoter.part(own) if joint_draws else analysis.quoter.estimate(own, rows[index])
        )
        return ComparedSide(
            names[index], counts[index] if counts else total(rows[index]), prevalence
        )

    first, second = (np.maximum(values, 1e-100) for values in sides)
    a, b = evidence or rows
    p_value, sign = counts_differ(a, b, analysis.fit.model)
    is_few = analysis.quoter.restraint(a).is_few or analysis.quoter.restraint(b).is_few
    return Comparison(
        side(0),
        side(1),
        difference=summary(first - second),
        ratio=summary(first / second),
        first_higher=float(np.mean(first > second) + np.mean(first == second) / 2),
        p_value=p_value,
        is_joint=joint_draws is not None,
        counts_direction=sign,
        is_scant=is_few or bool(analysis.quoter.restraint(a + b).bound),
    )


QUESTION = Question(answer)
