"""File names that are safe and distinct on Windows, macOS and Linux, whatever the label."""

import hashlib
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable

INDEX = "index"
SUPERSEDED = "-superseded-edition-"
"""Between a report's name and a number, in the name of an earlier edition's file."""
SUFFIXES = (".html", ".json", ".pdf", ".docx", ".svg", ".png")
"""Every kind of file that a build writes."""

_RESERVED = re.compile(r"index$|(con|prn|aux|nul|conin\$|conout\$|com\d|lpt\d) *(\.|$)")
_FORBIDDEN = frozenset('<>:"/\\|?*+%')  # IIS takes + and % for double escaping, and answers 404
_MOST_CHARACTERS, _MOST_BYTES, _KEPT = 80, 200, 40


def file_names(labels: Iterable[str]) -> dict[str, str]:
    """A name, without a suffix, for each label.

    A label that is safe is its own name; any other is tidied, and tagged with its hash. So a
    name does not change as other labels come and go, with one exception: labels that a file
    system would confuse are all tagged, lest an old link lead to the wrong one's report.
    """
    plain = {label: unicodedata.normalize("NFC", label) for label in labels}
    names = {label: name if _is_safe(name) else _tagged(label) for label, name in plain.items()}
    digits = 8
    while True:  # a second pass only where a label is spelt like another's tagged name
        uses = Counter(map(folded, names.values()))
        if len(uses) == len(names):
            return names
        names |= {
            label: _tagged(label, digits) for label, name in names.items() if uses[folded(name)] > 1
        }
        digits += 4


def folded(name: str) -> str:
    """The same for any two names that some file system takes for one."""
    return unicodedata.normalize("NFKC", name.upper().casefold()).casefold()


def _is_safe(name: str) -> bool:
    return (
        0 < len(name) <= _MOST_CHARACTERS
        and name.isprintable()
        and name == _writable(name)
        and len(name.encode()) <= _MOST_BYTES
        and name == name.strip(". ")
        and _FORBIDDEN.isdisjoint(name)
        and not _RESERVED.match(folded(name))
        and not re.search(rf"{SUPERSEDED}\d+$", folded(name))
        # A name is also a folder's, which must not clash with another report's file or figure.
        and not folded(name).endswith(SUFFIXES)
    )


def _writable(text: str) -> str:
    """Without the characters that file names cannot hold in a locale that is not UTF-8."""
    encoding = sys.getfilesystemencoding()
    return text.encode(encoding, "replace").decode(encoding)


def _tagged(label: str, digits: int = 8) -> str:
    letters = _writable(unicodedata.normalize("NFC", label))[:_KEPT]
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    tag = hashlib.sha256(label.encode(errors="surrogatepass")).hexdigest()[:digits]
    return "-".join([*words, tag])
