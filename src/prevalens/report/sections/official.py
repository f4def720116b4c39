"""A programme's own figure and call, with the chance beside them."""

from prevalens.questions.thresholds import ThresholdAnswer, Verdict
from prevalens.report.document import Item, KeyFigure
from prevalens.report.numbers import fixed
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.wording import Values


def point(answer: ThresholdAnswer, words: dict[str, str], say: Phrasebook) -> Item:
    """`words` are those of the rule and its chance."""
    is_met, by_chance = answer.verdict is Verdict.MET, answer.verdict_by_chance
    doubt = "short_of" if is_met else "open"
    doubt = doubt if by_chance is Verdict.UNCLEAR else "contrary"
    text = [
        say("official.figure", name=name(answer, say), **_values(answer, say)),
        say.when(not answer.is_unfounded, "official.chance", **words),
        say.when(
            answer.is_disputed, f"official.{'open' if answer.is_unfounded else doubt}", **words
        ),
    ]
    lead = say("official.lead", action=say.clause(answer.action), met=is_met, **words)
    return Item(lead, join(text))


def name(answer: ThresholdAnswer, say: Phrasebook) -> str:
    scenario = say.scenario
    kind = {
        None: "positives",
        "estimate": "weighted" if scenario.weights or scenario.adjust_for else "estimate",
        "cluster_mean": "standardised_mean" if scenario.adjust_for else "cluster_mean",
    }[answer.asked.judged_on]
    return say(f"official.name.{kind}")


def brief(answer: ThresholdAnswer, say: Phrasebook) -> str:
    """Such as "3.6%", or "14 positive, cut-off 18"."""
    return say("official.brief", **_values(answer, say))


def key_figure(answer: ThresholdAnswer, verdict: str, say: Phrasebook) -> KeyFigure:
    detail = say("official.key", verdict=verdict)
    return KeyFigure(value(answer, say), name(answer, say), detail)


def _values(answer: ThresholdAnswer, say: Phrasebook) -> Values:
    cut_off = answer.asked.most_positives
    return {"value": value(answer, say), "cut_off": "" if cut_off is None else cut_off}


def value(answer: ThresholdAnswer, say: Phrasebook) -> str:
    found, asked = answer.official, answer.asked
    assert found
    if asked.most_positives is not None:
        return say.count_cells(found.counts)[1]
    if found.value is None:
        return say.raw(found.counts.share)
    return _apart(found.value, asked.level, say)


def _apart(value: float, level: float, say: Phrasebook) -> str:
    """With the digits that it takes to show which side of the level it is on."""
    if say.raw(value) != say.raw(level):
        return say.raw(value)
    scale = say.numbers.scale
    places = next((n for n in range(1, 9) if round(value * scale, n) != round(level * scale, n)), 0)
    return say.numbers.with_unit(fixed(value * scale, places)) if places else say.level(level)
