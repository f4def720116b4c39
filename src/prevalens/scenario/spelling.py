"""Text as people type it: cleaned, compared, and quoted back to them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

# Terminal colours, controls but tab and line feed, bidirectional overrides, zero-width spaces,
# and code points that XML forbids. Joiners stay: Persian and the Indic scripts need them.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\u2028\u2029]")
_WORD_BULLET = re.compile(
    "[\uf076\uf0a7\uf0a8\uf0b7\uf0d8\uf0fc]"
)  # only its symbol fonts have these
_PUNCTUATION = re.compile(
    r"((?<=\d)\W+(?=\d)|^[\[(]\d+[,;] ?\w+[\])]$|-(?![\w(])|^-)"
    "|[-\\s_.,;:!?*'\u2018\u2019\"/()\\[\\]\u3001\u3002\u30fb]"
)
_LONGEST_QUOTE = 60


def clean(text: str) -> str:
    """Text with plain line ends and bullets, composed accents and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    text = _UNSEEN.sub("", _LINE_END.sub("\n", text))
    return text if text.isascii() else unicodedata.normalize("NFC", _WORD_BULLET.sub("•", text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def fold(text: str) -> str:
    """What is left of a label when case and spacing do not matter."""
    return one_line(text).casefold()


def fold_heading(text: str) -> str:
    """As `fold`, and `Pool size` is `pool_size`."""
    return fold(text.replace("_", " "))


def skeleton(text: str) -> str:
    """A label without accents or the punctuation between words; `1-1` stays apart from `11`."""
    gap = "[-\u2013 _.'\u2019]+"
    joined = re.sub(
        rf"(?<=[^\W\d]){gap}(?=\w)|(?<=\d){gap}(?=[^\W\d])", "", _unaccented(fold(text))
    )
    return re.sub(" ?[-\u2013] ?", "-", joined)


def bare(text: str, accents: bool = False) -> str:
    """A label whatever its punctuation, spacing and character width.

    Signs that carry meaning stay: those of `HIV-`, `<5`, `1-11` and `[0,5)`.
    """
    plain = fold(unicodedata.normalize("NFKC", text))
    plain = re.sub(" ?[-\u2010-\u2015\u2212] ?", "-", plain if accents else _unaccented(plain))
    return _PUNCTUATION.sub(r"\1", plain) or plain


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def nearest(word: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only mistakes pay for this import.

    spellings: dict[str, str] = {}
    for option in islice(options, 20_000):
        spellings.setdefault(skeleton(option[:100]), option)
    found = get_close_matches(skeleton(word[:100]), spellings, n=1, cutoff=cutoff)
    return spellings[found[0]] if found else None


def quoted(value: object) -> str:
    """A value as an error message shows it."""
    if isinstance(value, dict):
        return f"a set of keys ({listed(map(str, value))})" if value else "an empty {}"
    if isinstance(value, list | tuple):
        return "a list" if value else "an empty list"
    text = "" if value is None else one_line(str(value)[: 2 * _LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f'"{text}"' if text else "a blank"


def listed(words: Iterable[str], most: int = 12) -> str:
    every = list(words)
    shown = ", ".join(one_line(word[:_LONGEST_QUOTE]) for word in every[:most])
    return f"{shown} and {len(every) - most:,} more" if len(every) > most else shown


def suggestion(word: str, options: Iterable[str], most: int = 12) -> str:
    """A sentence that offers the nearest of the options, or else all of them."""
    every = list(options)
    if near := nearest(word, every):
        return f'Did you mean "{near}"?'
    return f"Choose from: {listed(every, most)}."


def dotted(key: Iterable[str | int]) -> str | None:
    """A path of keys as an error message shows it. The line stands for any place in a list."""
    return ".".join(step for step in key if isinstance(step, str)) or None


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
