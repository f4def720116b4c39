"""The `language` key. There is a language for each folder of packaged wording."""

from typing import Annotated

from prevalens.scenario.fields import one_of
from prevalens.shipped import TEMPLATES

WORDING_FOLDER = TEMPLATES / "wording"
LANGUAGES = tuple(sorted(path.name for path in WORDING_FOLDER.iterdir() if path.is_dir()))
Language = Annotated[str, one_of(*LANGUAGES)]
