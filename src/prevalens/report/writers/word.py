"""The Word briefing: the templates in `word/`, packaged by python-docx.

Its default document is not used: unpacking and saving that costs more than all the rest.
"""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import quote

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import CT_Types, serialize_part_xml
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.parser import OxmlElement, parse_xml
from docx.package import Package
from docx.parts.document import DocumentPart
from docx.shared import Mm

from prevalens.problems import InputError, Problem
from prevalens.report.charts.render import png
from prevalens.report.document import Shown
from prevalens.report.markdown import Span
from prevalens.report.templating import Templates
from prevalens.report.writers import direction
from prevalens.report.writers.briefing import Briefing, sparks
from prevalens.report.writers.job import WritingJob

_PAPER = {"a4": (11906, 16838), "letter": (12240, 15840)}  # twentieths of a point
_MARGIN = 1077
_LETTERS_ACROSS = 96
_FIGURE_WIDTH, _COMPACT_FIGURE_WIDTH, _FIGURE_HEIGHT = Mm(125), Mm(108), Mm(200)
_LOGO_BOX, _SPARK_BOX = (Mm(55), Mm(10)), (Mm(14), Mm(3.6))
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NOT_IN_URI = re.compile(r"%(?![0-9A-Fa-f]{2})|[\[\] #]")


class EmbeddedPicture(NamedTuple):
    number: int
    reference: str
    width: int
    height: int


def files(job: WritingJob) -> dict[str, bytes]:
    document, content = job.briefing
    pngs = {figure.name: png(figure.chart) for figure in document.figures(Shown.BRIEFING)}
    small = {name: png(spark) for name, spark in sparks(document).items()}
    logo = None
    if job.settings.logo:
        from prevalens.report.writers.pdf import logo_as_png  # typst reads every kind of picture

        logo = logo_as_png(job.settings.logo)
    return {".docx": write(content, pngs, small, logo, job.templates)}


def write(
    briefing: Briefing,
    figures: Mapping[str, bytes],
    sparks: Mapping[str, bytes],
    logo: bytes | None,
    templates: Templates,
) -> bytes:
    """`figures` and `sparks` (by name) and `logo` are PNG files."""
    package = Package()
    main = DocumentPart(
        PackURI("/word/document.xml"),
        CONTENT_TYPE.WML_DOCUMENT_MAIN,
        OxmlElement("w:document"),
        package,
    )
    package.relate_to(main, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
    paper = _PAPER[briefing["paper"]]
    text_width = paper[0] - 2 * _MARGIN
    lists: list[tuple[int, int]] = []
    pictures = count(1)

    def xml(name: str, **values: Any) -> Any:
        shared = {"briefing": briefing, "paper": paper, "text_width": text_width, "lists": lists}
        return _parsed(f"word/{name}.xml", templates, shared | values)

    def part(name: str, content_type: str, folder: str = "word") -> Part:
        blob = serialize_part_xml(xml(name))
        return Part(PackURI(f"/{folder}/{name}.xml"), content_type, blob, package)

    def picture(content: bytes, box: tuple[int, int]) -> EmbeddedPicture:
        reference, image = main.get_or_add_image(io.BytesIO(content))
        scale = min(box[0] / image.px_width, box[1] / image.px_height)
        size = round(image.px_width * scale), round(image.px_height * scale)
        return EmbeddedPicture(next(pictures), reference, *size)

    def numbering(start: int, level: int) -> int:
        lists.append((start, level))
        return len(lists) + 1

    box = _COMPACT_FIGURE_WIDTH if briefing["compact"] else _FIGURE_WIDTH, _FIGURE_HEIGHT
    body = xml(
        "document",
        logo=logo and picture(logo, _LOGO_BOX),
        figures={name: picture(content, box) for name, content in figures.items()},
        spark=lambda name: picture(sparks[name], _SPARK_BOX),
        footer=main.relate_to(part("footer", CONTENT_TYPE.WML_FOOTER), RELATIONSHIP_TYPE.FOOTER),
        link=lambda url: main.relate_to(_uri(url), RELATIONSHIP_TYPE.HYPERLINK, is_external=True),
        numbering=numbering,
        column_widths=lambda rows: _column_widths(rows, text_width),
    )
    main.element.append(body)
    # Numbering comes after the body, which fills `lists`.
    main.relate_to(part("numbering", CONTENT_TYPE.WML_NUMBERING), RELATIONSHIP_TYPE.NUMBERING)
    main.relate_to(part("styles", CONTENT_TYPE.WML_STYLES), RELATIONSHIP_TYPE.STYLES)
    main.relate_to(part("settings", CONTENT_TYPE.WML_SETTINGS), RELATIONSHIP_TYPE.SETTINGS)
    core = part("core", CONTENT_TYPE.OPC_CORE_PROPERTIES, "docProps")
    package.relate_to(core, RELATIONSHIP_TYPE.CORE_PROPERTIES)
    return _saved(package)


def _parsed(name: str, templates: Templates, values: Mapping[str, Any]) -> Any:
    text = _NOT_IN_XML.sub("", templates.render(name, **values)).strip()
    try:
        root = parse_xml(text)
    except SyntaxError as error:  # lxml's, whose line is in the output and not the template
        if not templates.override(name):
            raise
        reason = re.sub(r",? line \d+|, column \d+", "", error.msg)
        message = f"this does not give valid XML ({reason}). Check that every tag is closed."
        raise InputError([Problem(message, str(templates.override(name)))]) from error
    if direction.RIGHT_TO_LEFT.search(text):
        direction.mark(root)
    return root


def _uri(link: str) -> str:
    """A browser forgives these characters in a link, but Word calls the file corrupt."""
    page, mark, fragment = link.partition("#")
    return mark.join(_NOT_IN_URI.sub(lambda odd: quote(odd[0]), each) for each in (page, fragment))


def _column_widths(rows: Sequence[Sequence[Sequence[Span]]], total: int) -> list[int]:
    """In proportion to the longest line. The widest give way, so that no heading's word breaks."""
    columns = []
    for column in zip(*rows):
        header, *body = ("".join(span["text"] for span in cell) for cell in column)
        lines = [line for cell in body for line in cell.splitlines()]
        columns.append([max(map(len, ["", *texts])) for texts in (header.split(), lines)])
    for widest in range(40, 11, -1):
        needs = [4 + max(word, min(widest, line)) for word, line in columns]
        if sum(needs) <= _LETTERS_ACROSS:
            break
    return [total * need // sum(needs) for need in needs]


def _saved(package: Package) -> bytes:
    """`Package.save` stamps each entry with the time, and deflates pictures a second time."""
    types = CT_Types.new()  # type: ignore[no-untyped-call]
    types.add_default("rels", CONTENT_TYPE.OPC_RELATIONSHIPS)
    entries = {"_rels/.rels": package.rels.xml}
    for part in package.parts:
        types.add_override(part.partname, part.content_type)
        entries[part.partname.membername] = part.blob
        if part.rels:
            entries[part.partname.rels_uri.membername] = part.rels.xml
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in {"[Content_Types].xml": serialize_part_xml(types), **entries}.items():
            method = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return output.getvalue()
