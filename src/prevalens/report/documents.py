"""The Document for each kind of findings."""

from prevalens.collection.bulletin import Bulletin, Reported
from prevalens.findings import Findings
from prevalens.report.compose import compose
from prevalens.report.document import Document
from prevalens.report.links import Links
from prevalens.report.wording import Wording


def document_of(found: Reported, links: Links, wording: Wording) -> Document:
    if isinstance(found, Findings):
        return compose(found, wording)
    from prevalens.report.bulletin import bulletin  # A single report needs none of this.
    from prevalens.report.overview import overview

    if isinstance(found, Bulletin):
        return bulletin(found, links, wording)
    return overview(found, links, wording)
