"""Do the assumptions hold? The checks, and what no check can test."""

from collections.abc import Iterator

from prevalens.questions.checks import Check
from prevalens.questions.results import Results
from prevalens.report.document import (
    Block,
    Bullets,
    Cell,
    Heading,
    Item,
    KeyFigure,
    Section,
    Shown,
    Table,
)
from prevalens.report.numbers import count, expected
from prevalens.report.sections.part import Part, Rank
from prevalens.report.sections.priors import in_words
from prevalens.report.voice import Voice, join


def parts(results: Results, say: Voice) -> Iterator[Part]:
    failures = {check: _failure(results, check, say) for check in results.failed_checks}
    rows: list[list[str | Cell]] = [
        [
            say(f"check.{check}.question"),
            say("check.passed") if passed else Cell(say("check.failed"), warning=True),
            say(f"check.{check}.passed", vague=results.prior_is_vague)
            if passed
            else say(f"check.{check}.cure", tested=results.has_tests),
        ]
        for check, passed in results.checks.items()
    ]
    untestable = _untestable(results, say)
    blocks: list[Block] = [
        *[Bullets(list(failures.values()))] * bool(failures),
        Table(say("check.table"), say.columns("check", "result", "meaning"), rows, "lll"),
        Heading(say("assume.heading")),
        Bullets(untestable),
    ]
    section = Section("assumptions", say("check.topic"), say("check.heading"), blocks)
    key_figure, facts = None, []
    if results.latest:
        found = say.parts(results.latest.prevalence)
        detail = say("estimate.key_range", range=say.between(found)) if found.upper else ""
        key_figure = KeyFigure(found.middle, say("estimate.key_latest"), detail)
        facts = [(say("name.latest_alone"), say.quote(results.latest.prevalence))]
    yield Part(Rank.FAILED_CHECK, section, list(failures.values()), key_figure, facts=facts)

    prior = in_words(results.scenario.prior, results.fitted_prior, say)
    brief = [Item(say("assume.prior"), prior), *untestable[:3]]
    in_brief = Section("in-brief", "", say("assume.brief"), [Bullets(brief)], Shown.BRIEFING)
    yield Part(Rank.CAVEAT, in_brief, [_caveat(results, say)] if results.has_tests else [])


def _failure(results: Results, check: Check, say: Voice) -> Item:
    values: dict[str, object] = {}
    key = f"check.{check}"
    match check:
        case Check.DATA_INFORMATIVE:
            key += ".saturated" if results.has_tests else ".no_tests"
            values = {
                **say.counts(results.headline_counts),
                "all": not results.headline_counts.negative,
            }
        case Check.ROUNDS_AGREE:
            values = {
                "two": len(results.rounds) == 2,
                "counts": _rounds_seen(results, say),
                "latest": "",
            }
            if results.latest:
                values["latest"] = say.quote(results.latest.prevalence)
        case Check.PRIOR_FITS_DATA:
            alone = results.alternatives["uniform"].prevalence
            values = {"prior": say.quote(results.prior), "alone": say.quote(alone)}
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
            values = {"draws": count(results.diagnostics.effective_draws)}
    return say.warning(key, **values)


def _rounds_seen(results: Results, say: Voice) -> str:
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


def _untestable(results: Results, say: Voice) -> list[Item]:
    """The most dangerous first."""
    scenario, columns = results.scenario, say.listing(results.scenario.adjust_for)
    repair = ""
    if columns:
        repair = say("assume.adjusted" if scenario.is_random else "assume.repair", columns=columns)
    keys = ["test_corrected" if results.is_corrected else "test_perfect"]
    keys += ["pending"] * bool(scenario.decisions or scenario.predictions)
    keys += ["pools"] * results.is_pooled
    keys += ["trend"] * results.is_trend
    keys += ["clusters" if scenario.clusters else "independent"]
    sampling = say.item(f"assume.{scenario.sampling or 'typical'}", repair)
    return [sampling, *(say.item(f"assume.{key}") for key in keys)]


def _caveat(results: Results, say: Voice) -> Item:
    """The one thing most likely to overturn the answer."""
    sampling, test = _untestable(results, say)[:2]
    if results.scenario.sampling == "random" and not results.is_corrected:
        return test
    return Item(sampling.lead, join([sampling.text, "" if results.is_corrected else test.lead]))
