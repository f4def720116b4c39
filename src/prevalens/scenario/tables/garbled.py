"""Text from a Windows computer set to another language, which any bytes can pass for."""

import re
from collections.abc import Iterable

from prevalens.scenario.tables.table import TableSource

_OTHER_ALPHABET = re.compile(r"(?<![A-Za-zÀ-ÿ])[À-ÿ²³¯¿ª¨¸]{3,}(?![A-Za-zÀ-ÿ])|[À-ÿ]{5}")
_SIGN_IN_WORD = re.compile(
    r"[£¥¯Ÿ¼][a-zà-ÿ]|[A-Za-zà-ÿ][³¹¿¾][a-zà-ÿ]|[a-zà-ÿ]{2}[Ÿ¿]|\bŒ[lrw]|[a-z]ñ(s|\b)|[a-z]ì[a-z]"
)
_ALPHABETS = {"cp1251": "Cyrillic", "cp1253": "Greek", "cp1255": "Hebrew", "cp1256": "Arabic"}
_LATIN = {"cp1250": "Central European", "cp1254": "Turkish"}


def encoding_advice(source: TableSource, texts: Iterable[str]) -> str | None:
    """What to do, if Windows-1252 was only assumed and one of these is nonsense in it."""
    if source.options.encoding or source.encoding != "cp1252":
        return None
    for text in texts:
        for pattern, languages in ((_OTHER_ALPHABET, _ALPHABETS), (_SIGN_IN_WORD, _LATIN)):
            if pattern.search(text):
                octets = text[:40].encode("cp1252", "replace")
                choices = "; ".join(
                    f'"encoding: {name}" ({language}) for "{octets.decode(name, "replace")}"'
                    for name, language in languages.items()
                )
                return (
                    f'"{text[:40]}" looks garbled. Save the file as CSV UTF-8, or beside its '
                    f'"file" add {choices}; or "encoding: cp1252" if it is right as it is.'
                )
    return None
