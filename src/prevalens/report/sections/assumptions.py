"""Do the assumptions hold? The checks, and what no check can test."""

from collections.abc import Iterator, Sequence

from prevalens.questions.checks import Check
from prevalens.questions.results import Results
from prevalens.report.document import (
    Block,
    Bullets,
    Cell,
    Heading,
    Item,
    Section,
    Shown,
    Table,
)
from prevalens.report.numbers import expected
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank
from prevalens.report.sections.priors import in_words
from prevalens.report.wording import Values


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    failures = [_failure(results, check, say) for check in results.failed_checks]
    rows = [_row(results, check, say) for check in results.checks]
    untestable = _untestable(results, say)
    blocks: list[Block] = [Bullets(failures)] if failures else []
    blocks += [
        Table(say("check.table"), say.columns("check", "result", "meaning"), rows, "lll"),
        Heading(say("assume.heading")),
        Bullets(untestable),
    ]
    section = Section("assumptions", say("check.topic"), say("check.heading"), blocks)
    key_figure, facts = None, []
    if results.latest_round:
        alone = results.latest_round.prevalence
        key_figure = say.key_figure(say.parts(alone), say("estimate.key_latest"))
        facts = [(key_figure.label, say.quote(alone))]
    yield Part(Rank.FAILED_CHECK, section, failures, key_figure, facts=facts)
    if results.has_tests:
        yield Part(Rank.CAVEAT, points=[_caveat(results, *untestable[:2])])


def in_brief(results: Results, main_points: Sequence[Item], say: Phrasebook) -> Section:
    """The briefing's assumptions, without any that its main points have given."""
    said = {point.lead for point in main_points}
    prior = Item(say("assume.prior"), in_words(results.scenario.prior, results.fitted_prior, say))
    others = [item for item in _untestable(results, say)[:3] if item.lead not in said]
    blocks = [Bullets([prior, *others] if results.has_tests else [prior])]
    return Section("in-brief", "", say("assume.brief"), blocks, Shown.BRIEFING)


def _row(results: Results, check: Check, say: Phrasebook) -> list[str | Cell]:
    question = say(f"check.{check}.question")
    if results.checks[check]:
        meaning = say(f"check.{check}.passed", vague=results.prior_is_vague)
        return [question, say("check.passed"), meaning]
    cure = say(f"check.{check}.cure", tested=results.has_tests)
    return [question, Cell(say("check.failed"), warning=True), cure]


def _failure(results: Results, check: Check, say: Phrasebook) -> Item:
    values: Values = {}
    key = f"check.{check}"
    match check:
        case Check.DATA_INFORMATIVE:
            key += ".saturated" if results.has_tests else ".no_tests"
            values = {
                **say.counts(results.headline_counts),
                "all": not results.headline_counts.negative,
                "earlier": any(one.counts != (0, 0) for one in results.rounds),
            }
        case Check.ROUNDS_AGREE:
            latest = say.quote(results.latest_round.prevalence) if results.latest_round else ""
            is_two = len(results.rounds) == 2
            values = {"two": is_two, "counts": _rounds_seen(results, say), "latest": latest}
        case Check.PRIOR_FITS_DATA:
            alone, found = results.data_alone, results.calls.prevalence
            is_outweighed = alone and abs(found.median - alone.median) < alone.sd / 2
            key += ".outweighed" if is_outweighed else ".compromise"
            values = {"prior": say.quote(results.prior), "alone": say.quote(alone) if alone else ""}
        case Check.TEST_FITS_DATA:
            assert results.test_fit
            key += ".too_few" if results.test_fit.too_few else ".too_many"
            false_positives = results.test_fit.expected_false
            values = {"expected": expected(false_positives, false_positives**0.5)}
        case Check.ROWS_AGREE:
            assert results.row_fit
            key += ".trends" if results.row_fit.trends_differ else ".rows"
            values = {"column": results.row_fit.column or ""}
        case Check.SAMPLER:
            assert results.diagnostics
            untried = say.listing(results.unconverged_priors) if results.diagnostics.precise else ""
            values = {"draws": round(results.diagnostics.effective_draws), "untried": untried}
    return say.warning(key, **values)


def _rounds_seen(results: Results, say: Phrasebook) -> str:
    """The counts that disagree: both rounds, or the lowest and highest of many."""
    seen = [
        (one.counts.rate, one.counts) for one in results.rounds if one.counts and one.counts.tested
    ]
    if len(seen) < 2 or results.is_pooled:
        return ""
    if len(results.rounds) == 2:
        (before, first), (after, second) = seen
        way = "fell" if (after or 0) < (before or 0) else "rose"
        return say(f"check.rounds_agree.{way}", first=say.out_of(first), second=say.out_of(second))
    lowest, highest = say.out_of(min(seen)[1]), say.out_of(max(seen)[1])
    return say("check.rounds_agree.ranged", lowest=lowest, highest=highest)


def _untestable(results: Results, say: Phrasebook) -> list[Item]:
    """The most dangerous first."""
    scenario, columns = results.scenario, say.listing(results.scenario.adjust_for)
    repair = say.when(columns, "assume.adjusted", columns=columns)
    applies = {
        "test_corrected" if results.is_corrected else "test_perfect": True,
        "pending": scenario.decisions or scenario.predictions,
        "pools": results.is_pooled,
        "trend": results.is_trend,
        "clusters" if scenario.clusters else "independent": True,
    }
    sampling = say.item(f"assume.{scenario.sampling or 'typical'}", repair)
    return [sampling, *(say.item(f"assume.{key}") for key in applies if applies[key])]


def _caveat(results: Results, sampling: Item, test: Item) -> Item:
    """The one thing most likely to overturn the answer."""
    if results.scenario.sampling == "random" and not results.is_corrected:
        return test
    return Item(sampling.lead, join([sampling.text, "" if results.is_corrected else test.lead]))
