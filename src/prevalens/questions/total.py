"""The scenario for all of an overview's areas together."""

from prevalens.disclosure import Areas
from prevalens.questions.decisions import DECISIONS
from prevalens.scenario.model import Scenario


def all_together(areas: Areas) -> Scenario:
    """A decision is about one area's own resources, so it is not asked of the total."""
    total = areas.total
    asked = {key: value for key, value in total.asked.items() if key != DECISIONS.key}
    return total.model_copy(update={"asked": asked, "population": None})
