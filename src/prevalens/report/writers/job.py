"""What every writer is given. Whatever two formats share is worked out once, when first needed."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from prevalens.report.document import Document
from prevalens.report.templating import Templates
from prevalens.report.writers.briefing import Briefing, briefing
from prevalens.report.writers.drawings import Drawings
from prevalens.report.writers.fit import fitted
from prevalens.scenario.settings import Settings


@dataclass(frozen=True)
class WritingJob:
    document: Document
    name: str
    """Such as "community" or "districts/North"."""
    formats: Collection[str]
    """All that are written, for a page to link to."""
    settings: Settings
    templates: Templates
    drawings: Drawings = field(default_factory=Drawings)

    @cached_property
    def briefing(self) -> tuple[Document, Briefing]:
        """The part of the document that fits a briefing, and that as plain data."""
        kept, is_compact = fitted(self.document, self.settings.paper, self.drawings)
        return kept, briefing(kept, self.settings, self.templates.say, is_compact)
