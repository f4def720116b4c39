"""The claim of freedom from infection, its standard, and what it assumes."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.freedom import Detection
from prevalens.report.document import Block, Bullets, Item, KeyFigure, Paragraph
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import freedom_charts
from prevalens.report.sections.freedom_charts import chance, units
from prevalens.report.sections.part import Part, Rank, called, finding
from prevalens.report.wording import Values


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found = findings[Detection]
    values = words(found, say)
    point = called(found, _claim(found, values, say))
    if found.claim in ("positives", "waiting"):
        section = finding("freedom", say("freedom.topic"), point, [Paragraph(point.text)], say)
        yield Part(Rank.ACTION, section, [point])
        return
    standard, assumed = _standard(found, values, say), _assumptions(findings, values, say)
    if found.is_over_time and not found.rounds:
        yield Part(Rank.ACTION, points=[point, standard, assumed], grounds=2)
        return
    draw = freedom_charts.over_time if found.is_over_time else freedom_charts.by_number_tested
    figure, table = draw(found, point, values, say)
    blocks: list[Block] = [Paragraph(point.text), Bullets([standard, assumed]), figure, table]
    blocks.append(Paragraph(_how(found, values, say), "note"))
    facts = [(say("freedom.fact", **values), str(values["detection"]))]
    label, shown = say("freedom.key", **values), values["detection"]
    if found.is_over_time:
        label, shown = say("freedom.key_free", **values), values["free"]
        facts.insert(0, (label, str(shown)))
    yield Part(
        Rank.ACTION,
        finding("freedom", say("freedom.topic"), point, blocks, say),
        [point, standard, assumed],
        KeyFigure(str(shown), label, say("freedom.key_aim", **values)),
        figure,
        facts,
        tables=[table] if found.is_over_time else [],
        grounds=2,
        is_claim=True,
        opening=figure if found.is_over_time else None,
    )


def words(found: Detection, say: Phrasebook) -> Values:
    """What every sentence about it may use."""
    asked, more = found.asked, found.more_tests or 0
    level = say.level(asked.design_prevalence)
    if asked.within_cluster:
        level = say("freedom.level_of_herds", level=level, herds=units(found, 2, say))
    return {
        "level": level,
        "confidence": say.percent(asked.confidence),
        "detection": chance(found, found.detection, say),
        "free": chance(found, found.free, say),
        "best": chance(found, found.best, say),
        "tested": found.units,
        "more": more,
        "total": found.units + more,
        "infected": found.infected or "",
        "herds": units(found, 2, say),
        "more_herds": units(found, more, say),
        "herd": units(found, 1, say),
        "each": found.per_unit,
        "over_time": found.is_over_time,
    }


def _claim(found: Detection, values: Values, say: Phrasebook) -> Item:
    if found.claim == "positives":
        last = [one.round for one in found.rounds if one.has_positives][-1]
        when = say.when(len(found.rounds) > 1, "freedom.ended", round=say.round(last))
        return say.item("freedom.positives", when, **values)
    each = say.when(found.asked.within_cluster and found.more_tests, "freedom.each", **values)
    if found.claim == "waiting" or not found.is_over_time:
        return say.item(f"freedom.{found.claim}", each, **values)
    plan = "never" if found.more_tests is None else "more" if found.more_tests else "none"
    steps = [say(f"freedom.next.{plan}", met=found.met, **values)]
    if found.to_hold and found.more_tests is not None and found.to_hold != found.more_tests:
        hold: Values = {"hold": found.to_hold, "herds": units(found, found.to_hold, say)}
        steps.append(say("freedom.next.hold", **hold))
    key = "freedom.reached" if found.met else "freedom.not_reached"
    return say.item(key, *steps, **values, rounds=len(found.rounds))


def _standard(found: Detection, values: Values, say: Phrasebook) -> Item:
    within = found.asked.within_cluster
    return say.item(
        "freedom.standard",
        **values,
        within=say.percent(within) if within else "",
        population=found.population or "",
    )


def _assumptions(findings: Findings, values: Values, say: Phrasebook) -> Item:
    found, stated = findings[Detection], findings.model.observation.sensitivity
    asked = found.asked
    is_fixed = isinstance(stated, float)
    sensitivity = say.percent(found.sensitivity if is_fixed else round(found.sensitivity, 2))
    over_time = say.when(
        found.is_over_time,
        "freedom.assumed.over_time",
        prior_free=say.percent(asked.prior_free),
        introduction=say.percent(asked.introduction or 0),
        uneven=found.is_uneven,
    )
    is_pooled = findings.scenario.over_time == "steady" and len(found.rounds) > 1
    return say.item(
        "freedom.assumed",
        over_time or say.when(is_pooled, "freedom.assumed.pooled"),
        **values,
        sensitivity=sensitivity,
        fixed=is_fixed,
        perfect=found.sensitivity == 1,
    )


def _how(found: Detection, values: Values, say: Phrasebook) -> str:
    is_given = "prior_free" in found.asked.model_fields_set and not found.is_over_time
    prior_free = say.percent(found.asked.prior_free)
    return join(
        [
            say("freedom.how", **values),
            say.when(is_given, "freedom.chance_free", prior_free=prior_free, **values),
            say("freedom.method", **values),
        ]
    )
