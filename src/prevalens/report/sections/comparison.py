"""Two rounds or groups side by side."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.comparison import Comparison, ComparisonFinding
from prevalens.questions.trend import Movement
from prevalens.report.charts.kinds import Forest
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Table
from prevalens.report.numbers import figures
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.part import Part, Rank, finding


def difference(
    comparison: Comparison | Movement, say: Phrasebook, of: str = "change"
) -> dict[str, str]:
    """A difference's `size` and its `span` in words, for a change or a comparison."""
    gap = comparison.difference
    size, low, high = say.numbers.points(gap.mean, gap.lower, gap.upper)
    kind = "up" if gap.lower > 0 else "down" if gap.upper < 0 else "either"
    span = say(
        f"change.span.{kind}" if of == "change" else f"compare.span.{kind}",
        low=say.numbers.gap(low),
        high=say.numbers.gap(high),
        least=min(low, high),
    )
    return {"size": say.numbers.gap(size), "span": span}


def only_leans(found: Comparison | Movement) -> bool:
    """Whether its range excludes zero though no difference is claimed. It is then not printed."""
    return not found.direction and found.difference.lower * found.difference.upper > 0


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    compared = findings[ComparisonFinding]
    asked, found = compared.asked, compared.found
    rounds = {} if asked.by else {one.name: one for one in say.scenario.data.rounds}
    levels = [say.round(rounds[name]) if name in rounds else name for name in asked.groups]
    labels = [say("compare.group", column=asked.by or "", level=level) for level in levels]
    names = {"first": labels[0], "second": labels[1]}
    if found is None:
        yield Part(Rank.EXTRA, points=[say.item("compare.missing", **names)])
        return
    point = _point(found, say, names, findings)
    sides = list(zip(labels, (found.first, found.second)))
    shows_raw = not (findings.model.is_pooled or findings.model.is_trend)
    ranges = [
        ranged(name, s.prevalence, s.counts.share if shows_raw else None) for name, s in sides
    ]
    quotes = {"a": say.quote(found.first.prevalence), "b": say.quote(found.second.prevalence)}
    middles = {
        "a": say.parts(found.first.prevalence).middle,
        "b": say.parts(found.second.prevalence).middle,
    }
    figure = Figure(
        "compare",
        say("compare.figure", **names, **middles),
        say("compare.figure", **names, **quotes),
        Forest(say.rate_scale(), ranges, say("name.range"), say.when(shows_raw, "name.raw")),
    )
    table = Table(
        say("compare.table"),
        say.columns("group", "tested", "positive", "raw", "estimate", "interval"),
        [[name, *say.count_cells(s.counts), *say.cells(s.prevalence)] for name, s in sides],
        "lrrrrr",
    )
    ratio, facts = "", []
    if found.has_size and not only_leans(found):
        times = [figures(x) for x in (found.ratio.median, found.ratio.lower, found.ratio.upper)]
        has_both = not (found.first.prevalence.bound or found.second.prevalence.bound)
        if has_both and found.ratio.lower > 1e-4 and found.ratio.upper < 1e4:
            ratio = say("compare.ratio", middle=times[0], lower=times[1], upper=times[2], **names)
        facts = [(say("compare.fact", **names), difference(found, say, "compare")["span"])]
    own_rows = "survey.compared" if findings.model.is_survey else "compare.own_rows"
    method = say("compare.joint" if found.is_joint else own_rows)
    blocks: list[Block] = [
        Paragraph(join([point.text, ratio])),
        figure,
        table,
        Paragraph(method, "note"),
    ]
    key_figure = None
    if found.direction and found.has_size:
        size = difference(found, say, "compare")
        label = say("compare.key_higher" if found.direction > 0 else "compare.key_lower", **names)
        key_figure = KeyFigure(size["size"], label, say("estimate.key_range", range=size["span"]))
    section = finding("compare", say("compare.topic"), point, blocks, say)
    yield Part(Rank.ACTION, section, [point], key_figure, figure, facts)


def _point(found: Comparison, say: Phrasebook, names: dict[str, str], findings: Findings) -> Item:
    way = {1: "higher", -1: "lower", 0: "unclear"}[found.direction]
    counts = {"a": say.out_of(found.first.counts), "b": say.out_of(found.second.counts)}
    sentences = [say("compare.counts", trend=findings.model.is_trend, **names, **counts)]
    others = [
        name for name in findings.model.columns if name != findings[ComparisonFinding].asked.by
    ]
    if findings.model.is_survey:
        others = [say("survey.design")]
    causes = [*others, *([say("groups.note_corrected")] if findings.model.is_corrected else [])]
    sentences.append(say.when(causes, "compare.adjusted", columns=say.listing(causes)))
    if only_leans(found):
        sentences.append(say("change.only_leans"))
    elif found.has_size:
        key = "compare.size" if found.direction else "compare.fits"
        chance = say.chance(found.first_higher, draws=found.difference.effective_draws)
        sentences.append(say(key, chance=chance, **names, **difference(found, say, "compare")))
    return Item(say(f"compare.{way}", **names), join(sentences))
