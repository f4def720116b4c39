"""`prevalens.yaml`: how a project's site is presented. Nothing statistical is inherited."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from prevalens.scenario import values
from prevalens.scenario.fields import LongText, Read, Strict, Words, one_of
from prevalens.scenario.files import locate
from prevalens.scenario.language import Language
from prevalens.scenario.spelling import quoted
from prevalens.scenario.validation import validate

FILE_NAME = "prevalens.yaml"
MOST_LOGO_BYTES = 2_000_000
_SIGNATURES = {".png": b"\x89PNG", ".jpg": b"\xff\xd8", ".jpeg": b"\xff\xd8", ".svg": b"<svg"}


class Settings(Strict):
    """How the site is presented."""

    title: Words = Field(None, description="The site's title.")
    description: LongText = Field(None, description="An introduction for the index, in Markdown.")
    organisation: Words = Field(None, description="Who publishes the reports.")
    contact: Words = Field(None, description="Whom readers should ask, such as an email address.")
    logo: Annotated[Path, Read(values.label, {"type": "string"})] | None = Field(
        None, description="A PNG, JPEG or SVG file, from the project's folder."
    )
    language: Language = Field(
        "en", description="The language of the index, and of reports that name none. Default en."
    )
    paper: Annotated[Literal["a4", "letter"], one_of("a4", "letter")] = Field(
        "a4", description="The paper size of PDF and Word briefings. Default a4."
    )


def load_settings(folder: Path) -> Settings:
    """The project's settings, or the defaults if it has none. Raises InputError."""
    if not (folder / FILE_NAME).exists():
        return Settings.model_construct()
    validation = validate(Settings, folder / FILE_NAME)
    settings = validation.model
    if settings.logo:
        try:
            settings = settings.model_copy(update={"logo": _logo(folder, str(settings.logo))})
        except ValueError as error:
            validation.add([(("logo",), str(error))])
    validation.finish()
    return settings


def _logo(folder: Path, written: str) -> Path:
    path = locate(folder, written)
    try:
        with path.open("rb") as file:
            content = file.read(MOST_LOGO_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{quoted(written)} cannot be opened ({error.strerror}).") from None
    if len(content) > MOST_LOGO_BYTES:
        raise ValueError(f"{quoted(written)} is over 2 MB, and goes in every report. Shrink it.")
    signature = _SIGNATURES.get(path.suffix.lower())
    if signature is None or signature not in content[:4096]:
        raise ValueError(f"{quoted(written)} is not a PNG, JPEG or SVG picture. Save it as PNG.")
    return path.absolute()  # Not resolved: a build must notice a link that is pointed elsewhere.
