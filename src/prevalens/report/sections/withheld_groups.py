"""What a ranking of groups must say of those that have no estimate."""

from collections.abc import Mapping, Sequence

from prevalens.questions.groups import Group
from prevalens.report.document import Item
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import Counts


def with_withheld(
    point: Item, shown: Sequence[Group], withheld: Mapping[str, Counts], say: Phrasebook
) -> Item:
    """The largest count is often a cover, and must not pass unmentioned for having no estimate."""
    if not withheld:
        return point
    left_out = say("privacy.left_out", names=say.listing(list(withheld)), n=len(withheld))
    least = {name: bounds(one.positive)[0] / one.tested for name, one in withheld.items()}
    top = max(least, key=least.__getitem__)
    others = [group.counts.order for group in shown]
    others += [
        bounds(one.positive)[1] / one.tested for name, one in withheld.items() if name != top
    ]
    if least[top] <= max(others, default=1):
        return Item(point.lead, join([point.text, left_out]))
    counts = withheld[top]
    lead = say("privacy.highest", name=top, counts=say.out_of(counts), raw=say.raw(counts.share))
    return Item(lead, join([point.text, left_out]))
