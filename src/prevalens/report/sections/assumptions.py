"""Do the assumptions hold? The checks, and what no check can test."""

from collections.abc import Iterator, Sequence

from prevalens.findings import Findings
from prevalens.questions.accuracy import AccuracyFit
from prevalens.questions.cases import Cases
from prevalens.questions.check import Check, CheckName
from prevalens.questions.decisions import DECISIONS
from prevalens.questions.headline import Headline
from prevalens.questions.methodology import Computation
from prevalens.questions.pattern_checks import PatternCheck
from prevalens.questions.predictions import PREDICTIONS
from prevalens.questions.priors import PriorSensitivity
from prevalens.questions.rounds import Series
from prevalens.questions.row_fit import RowCheck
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


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    headline, checks = findings[Headline], findings.all(Check)
    failures = [_failure(findings, check.name, say) for check in checks if not check.passed]
    rows = [_row(findings, check, say) for check in checks]
    untestable = _untestable(findings, say)
    blocks: list[Block] = [Bullets(failures)] if failures else []
    blocks += [
        Table(say("check.table"), say.columns("check", "result", "meaning"), rows, "lll"),
        Heading(say("assume.heading")),
        Bullets(untestable),
    ]
    outcome = say("assume.outcome", failed=len(failures))
    heading = join([say("check.heading"), outcome])
    section = Section("assumptions", say("check.topic"), heading, blocks, folded=not failures)
    facts = []
    if findings.pooled:
        facts.append((say("estimate.key_combined"), say.quote(findings.pooled[Headline].estimate)))
    yield Part(Rank.FAILED_CHECK, section, failures)
    yield Part(Rank.EXTRA, facts=facts)
    if headline.has_tests:
        yield Part(Rank.CAVEAT, points=[_caveat(findings, *untestable[:2])])


def in_brief(findings: Findings, main_points: Sequence[Item], say: Phrasebook) -> Section:
    """The briefing's assumptions, without any that its main points have given."""
    said = {point.lead for point in main_points}
    prior = Item(
        say("assume.prior"), in_words(findings.scenario.prior, findings[Headline].prior, say)
    )
    others = [item for item in _untestable(findings, say)[:3] if item.lead not in said]
    blocks = [Bullets([prior, *others] if findings[Headline].has_tests else [prior])]
    return Section("in-brief", "", say("assume.brief"), blocks, Shown.BRIEFING)


def _row(findings: Findings, check: Check, say: Phrasebook) -> list[str | Cell]:
    name, headline = check.name, findings[Headline]
    question = say(f"check.{name}.question")
    if check.passed:
        side = headline.estimate.bound or ("upper" if headline.counts.positive == 0 else "")
        is_weak = isinstance(check, PatternCheck) and check.is_weak
        meaning = say(
            f"check.{name}.passed", weak=is_weak, vague=headline.prior_is_vague, side=side
        )
        return [question, say("check.passed"), meaning]
    cure = say(f"check.{name}.cure", tested=headline.has_enough)
    return [question, Cell(say("check.failed"), warning=True), cure]


def _failure(findings: Findings, check: CheckName, say: Phrasebook) -> Item:
    headline, rounds = findings[Headline], findings[Series].rounds
    values: Values = {}
    key = f"check.{check}"
    match check:
        case CheckName.DATA_INFORMATIVE:
            is_enough = headline.counts.tested >= findings.scenario.min_tested
            kind = ("outweighed" if is_enough else "few") if headline.is_few else "saturated"
            key += f".{kind}" if headline.has_tests else ".no_tests"
            values = {
                **say.counts(headline.counts),
                "least": findings.scenario.min_tested,
                "latest": findings.scenario.quotes_latest_round,
                "all": not headline.counts.negative,
                "earlier": any(one.counts != (0, 0) for one in rounds),
            }
        case CheckName.ROUNDS_AGREE:
            values = {"two": len(rounds) == 2, **_disagreement(findings, say)}
        case CheckName.PRIOR_FITS_DATA:
            alone, found = headline.data_alone, headline.estimate
            is_outweighed = alone and abs(found.median - alone.median) < alone.sd / 2
            key += ".outweighed" if is_outweighed else ".compromise"
            values = {
                "prior": say.quote(headline.prior),
                "alone": say.quote(alone) if alone else "",
            }
        case CheckName.TEST_FITS_DATA:
            test_fit = findings[AccuracyFit]
            key += ".too_few" if test_fit.too_few else ".too_many"
            values = {"expected": expected(test_fit.expected_false, test_fit.expected_false**0.5)}
        case CheckName.TESTS_INDEPENDENT | CheckName.ACCURACIES_FIT:
            [failed] = (one for one in findings.all(PatternCheck) if one.name is check)
            values = {"suspects": say.listing(failed.suspects)}
        case CheckName.ROWS_AGREE:
            row_fit = findings[RowCheck].fit
            key += ".trends" if row_fit.trends_differ else ".rows"
            values = {"column": row_fit.column or ""}
        case CheckName.SAMPLER:
            diagnostics = findings[Computation].diagnostics
            assert diagnostics
            untried = findings[PriorSensitivity].unconverged if diagnostics.precise else ()
            values = {"draws": round(diagnostics.effective_draws), "untried": say.listing(untried)}
    return say.warning(key, **values)


def _disagreement(findings: Findings, say: Phrasebook) -> Values:
    assert findings.pooled
    headline, together = findings[Headline], findings.pooled[Headline].estimate
    alone = None if headline.prior_is_vague else headline.data_alone
    return {
        "counts": _rounds_seen(findings, say),
        "latest": say.quote(headline.estimate),
        "alone": say.quote(alone) if alone else "",
        "together": say.when(together.quoted, "estimate.lead.combined", middle=say.quote(together)),
    }


def _rounds_seen(findings: Findings, say: Phrasebook) -> str:
    """The counts that disagree: both rounds, or the lowest and highest of many."""
    seen = [one.counts for one in findings[Series].rounds if one.counts.tested]
    if len(seen) < 2 or findings.model.is_pooled:
        return ""
    if len(findings[Series].rounds) == 2:
        first, second = seen
        way = "fell" if second.order < first.order else "rose"
        return say(f"check.rounds_agree.{way}", first=say.out_of(first), second=say.out_of(second))
    lowest, highest = (
        say.out_of(end(seen, key=lambda one: (one.order, one.tested))) for end in (min, max)
    )
    return say("check.rounds_agree.ranged", lowest=lowest, highest=highest)


def _untestable(findings: Findings, say: Phrasebook) -> list[Item]:
    """The most dangerous first."""
    scenario, columns = findings.scenario, say.listing(findings.scenario.adjust_for)
    repair = say.when(columns, "assume.adjusted", columns=columns)
    test = "test_corrected" if findings.model.is_corrected else "test_perfect"
    applies = {
        "several_tests" if scenario.tests else test: True,
        "pending": DECISIONS.of(scenario) or PREDICTIONS.of(scenario),
        "pools": findings.model.is_pooled,
        "trend": findings.model.is_trend,
        "design": findings.model.is_survey,
        "clusters" if scenario.clusters else "independent": not findings.model.is_survey,
    }
    sampling = say.item(f"assume.{scenario.sampling or 'typical'}", repair)
    if (cases := findings.get(Cases)) and cases.members_tested == cases.population:
        sampling = say.item("assume.census", population=cases.population)
    return [sampling, *(say.item(f"assume.{key}") for key in applies if applies[key])]


def _caveat(findings: Findings, sampling: Item, test: Item) -> Item:
    """The one thing most likely to overturn the answer."""
    if findings.scenario.sampling == "random" and not findings.model.is_corrected:
        return test
    return Item(
        sampling.lead, join([sampling.text, "" if findings.model.is_corrected else test.lead])
    )
