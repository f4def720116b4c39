"""Findings: all that one report may say, as frozen values that hold no rows and no functions."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from enum import IntEnum, auto
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from prevalens.inference.description import ModelDescription
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts

FORMAT = 1
CLOSE_CALL = "close_call"
Json = dict[str, Any]
_ASKED = ("interval", "value")
"""Keys that repeat what the author wrote."""


class Urgency(IntEnum):
    """What a finding asks of its reader, most pressing first. All but the last are calls."""

    ACTION = auto()
    UNSETTLED = auto()
    REASSURANCE = auto()
    INFORMATION = auto()


@dataclass(frozen=True)
class Finding:
    """One answer to a question."""

    @property
    def urgency(self) -> Urgency:
        return Urgency.INFORMATION

    @property
    def warnings(self) -> tuple[str, ...]:
        """Names of what must be said wherever this is: a failed check, or `CLOSE_CALL`."""
        return ()

    @property
    def withholds(self) -> bool:
        """Whether it gives a range for a count that only it prints."""
        return False

    @property
    def displaces(self) -> tuple[str, ...]:
        """Questions whose words would only mislead beside this. They keep their JSON."""
        return ()

    def json(self) -> Json:
        """What it adds to the results document. Mappings under one key are merged."""
        return {}

    def in_brief(self) -> "Finding | None":
        """What a summary of many reports keeps of it. No call or warning is left out."""
        return self if self.warnings or self.urgency is not Urgency.INFORMATION else None


F = TypeVar("F", bound=Finding)


@dataclass(frozen=True)
class Findings:
    scenario: Scenario
    """Without its rows."""
    model: ModelDescription
    fingerprint: str
    counts: Counts
    answers: Mapping[str, tuple[Finding, ...]]
    """By question, in the order of the page."""
    pooled: "Findings | None" = None
    """Where steady rounds disagree, the answers are about the latest. These are for them all."""

    def __iter__(self) -> Iterator[Finding]:
        return (finding for found in self.answers.values() for finding in found)

    def all(self, kind: type[F]) -> list[F]:
        return [finding for finding in self if isinstance(finding, kind)]

    def get(self, kind: type[F]) -> F | None:
        return next((finding for finding in self if isinstance(finding, kind)), None)

    def __getitem__(self, kind: type[F]) -> F:
        """The one finding of a kind that the report is sure to have."""
        [only] = self.all(kind)
        return only

    @property
    def is_pooled(self) -> bool:
        return self.model.is_pooled

    @property
    def is_plan_alone(self) -> bool:
        """Whether it plans a survey, with neither results nor a prior to report on."""
        has_estimate = self.counts.tested or self.scenario.has_prior
        return not has_estimate and "survey_plan" in self.answers and len(self.scenario.asked) == 1

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for finding in self for warning in finding.warnings))

    @property
    def displaced(self) -> set[str]:
        return {question for finding in self for question in finding.displaces}

    def in_brief(self) -> "Findings":
        """The little that a Collection needs of each of its thousands of members."""
        answers = {
            name: tuple(brief for finding in found if (brief := finding.in_brief()))
            for name, found in self.answers.items()
        }
        return replace(self, answers=answers, pooled=self.pooled and self.pooled.in_brief())

    def json(self) -> Json:
        """The results document: plain data."""
        document = heading(self.scenario, self.counts) | {"fingerprint": self.fingerprint}
        for finding in self:
            _merge(document, finding.json())
        document = as_published(_listed(document), self.scenario)
        if any(finding.withholds for finding in self):
            document = _rounded(document)
        if self.pooled is None:
            return document
        latest = present(**{k: document.get(k) for k in ("prevalence", "thresholds", "decisions")})
        return self.pooled.json() | {"checks": document["checks"], "latest_round": latest}


class Keyed(dict[Any, Json]):
    """A list in the results document, to whose items several findings may add by key."""


def present(**values: Any) -> Json:
    """Keys that do not apply are left out."""
    return {key: value for key, value in values.items() if value not in (None, [], {})}


def attributes(source: object, *names: str) -> Json:
    return present(**{name: getattr(source, name) for name in names})


def heading(scenario: Scenario, counts: Counts) -> Json:
    """What every results document opens with."""
    account = scenario.data.account
    return present(
        format=FORMAT,
        title=scenario.title,
        area=scenario.area,
        interval=scenario.interval,
        over_time=scenario.over_time,
        data=counts.json(),
        rows=asdict(account) if account.read else None,
    )


def as_published(document: Json, scenario: Scenario) -> Json:
    """Estimates from true counts that are withheld keep three figures; any others keep all."""
    shown = scenario.disclosure and scenario.disclosure.shown
    return _rounded(document) if shown and shown.withholds else document


def _rounded(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: one if key in _ASKED else _rounded(one) for key, one in node.items()}
    if isinstance(node, list | tuple):
        return [_rounded(one) for one in node]
    return float(f"{node:.3g}") if isinstance(node, float) else node


def encode(document: Json) -> bytes:
    """A NaN raises, rather than being published."""
    content = to_json(document, indent=1)  # with an indent, the json module is many times slower
    from_json(content, allow_inf_nan=False)
    return content + b"\n"


def _merge(document: Json, more: Json) -> None:
    for key, value in more.items():
        if isinstance(document.get(key), dict):
            _merge(document[key], value)
        else:
            document[key] = value


def _listed(node: Any) -> Any:
    if isinstance(node, Keyed):
        return [_listed(item) for item in node.values()]
    return {key: _listed(value) for key, value in node.items()} if isinstance(node, dict) else node
