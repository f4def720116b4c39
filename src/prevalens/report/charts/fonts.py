"""Which font draws which character: matplotlib's DejaVu Sans, and others only when it cannot."""

import unicodedata
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font, LoadFlags

from prevalens.problems import InputError, Problem

FOLDER = Path(matplotlib.get_data_path(), "fonts", "ttf")
REGULAR = FOLDER / "DejaVuSans.ttf"
BOLD = FOLDER / "DejaVuSans-Bold.ttf"

_STYLED = ("bold", "italic", "oblique", "light", "thin", "black", "serif", "mono")


def missing(text: str) -> str:
    """The characters that no font on this computer has, each once, in order of appearance."""
    return "".join(character for character in _unusual(text) if _file_for(character) is None)


def require(text: str, where: str, way_out: str) -> None:
    """Refuse text that would be drawn with empty boxes."""
    if lacking := missing(text):
        named = ", ".join(f'"{each}" (U+{ord(each):04X})' for each in lacking[:10])
        message = (
            f"No font on this computer has {named}, so {where} would show an empty box. Use other "
            f"characters, install a font that has them (such as a Noto font), or {way_out}."
        )
        raise InputError([Problem(message)])


def files_for(text: str) -> list[Path]:
    """DejaVu Sans, then the other font files that the text needs."""
    found = (_file_for(character) for character in _unusual(text))
    return list(dict.fromkeys([REGULAR, *filter(None, found)]))


@cache
def advance(character: str) -> float:
    """A character's width in ems: in DejaVu Sans, which is wide, or else a full square."""
    font = _regular()
    index = font.get_char_index(ord(character))
    if not index:
        return 1.3 if character > "\uffff" else 1.0  # emoji overflow their square
    return font.load_glyph(index, LoadFlags.NO_SCALE).horiAdvance / font.units_per_EM


def _unusual(text: str) -> list[str]:
    """The distinct characters beyond ASCII that leave ink."""
    if text.isascii():
        return []
    return [
        character
        for character in dict.fromkeys(text)
        if not character.isascii()
        and unicodedata.category(character) not in ("Cc", "Cf", "Zs", "Zl", "Zp")
        and "VARIATION SELECTOR" not in unicodedata.name(character, "")
    ]


@cache
def _regular() -> FT2Font:
    return FT2Font(str(REGULAR))


@cache
def _file_for(character: str) -> Path | None:
    code = ord(character)
    if _regular().get_char_index(code):
        return REGULAR
    return next((file for file in _fallbacks() if code in _coverage(file)), None)


@cache
def _fallbacks() -> list[Path]:
    """Plain sans faces first, and in a fixed order so that a build repeats."""
    from matplotlib.font_manager import findSystemFonts  # slow: it loads a list of every font

    def order(file: Path) -> tuple[int, bool, Path]:
        name = file.name.lower()
        return sum(word in name for word in _STYLED), "sans" not in name, file

    # A "last resort" font claims every character and draws a box for each.
    system = [
        file for file in map(Path, findSystemFonts()) if "lastresort" not in file.name.lower()
    ]
    return [FOLDER / "STIXGeneral.ttf", *sorted(system, key=order)]


@cache
def _coverage(file: Path) -> frozenset[int]:
    try:
        font = FT2Font(str(file))
    except (OSError, RuntimeError):  # one damaged font must not stop a build
        return frozenset()
    return frozenset(font.get_charmap() if font.scalable else ())
