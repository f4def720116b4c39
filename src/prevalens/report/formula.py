r"""MathML from the little LaTeX that a method section needs.

latex2mathml splits names into single letters and 1,000 into three tokens, which screen readers
spell out, and takes as long to import as a report takes to write. This converter knows:

- numbers (`0.95`, `1,000`: a comma followed by exactly three digits groups thousands),
  letters, operators and brackets, and `{...}` to group;
- `_` and `^`; `\frac{a}{b}`, `\binom{n}{k}`, `\sqrt{x}`, `\hat{x}`, `\bar{x}`;
- `\mathrm{..}`, `\operatorname{..}`, `\mathit{..}` and `\text{..}`, holding plain words;
- Greek letters by name, the functions and symbols in the tables below, and `\%`, `\{`, `\}`;
- `\left` and `\right`, which make the next bracket stretch;
- the spaces `\,` `\;` `\ ` `\quad` `\qquad`.

Anything else raises ValueError: formulas are written by programmers, never by users.
"""

import re
import unicodedata
from collections import deque
from html import escape

_TOKEN = re.compile(
    r"\\(?:mathrm|mathit|operatorname|text)\{[^{}]*\}|\\[a-zA-Z]+|\\."
    r"|\d+(?:,\d{3}(?!\d))*(?:\.\d+)?|\S"
)
_FUNCTIONS = {"log", "ln", "exp", "logit", "min", "max", "cos", "sin", "Pr"}
_SPACES = {",": 0.17, ";": 0.28, " ": 0.33, "quad": 1, "qquad": 2}
_ACCENTS = {"hat": "^", "bar": "¯"}
_SYMBOLS = {
    "sim": "∼", "mid": "∣", "times": "×", "cdot": "⋅", "pm": "±", "approx": "≈", "propto": "∝",
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "in": "∈", "to": "→",
    "Rightarrow": "⇒", "sum": "∑", "prod": "∏", "int": "∫", "infty": "∞", "ldots": "…",
    "dots": "…", "cdots": "⋯", "lceil": "⌈", "rceil": "⌉", "{": "{", "}": "}",
}  # fmt: skip


def mathml(latex: str) -> str:
    """One displayed formula."""
    tokens = deque([*_TOKEN.findall(latex), "}"])
    try:
        row = _row(tokens)
    except IndexError:
        raise ValueError(f"unfinished formula: {latex}") from None
    if tokens:
        raise ValueError(f"unopened brace: {latex}")
    return f'<math display="block">{row}</math>'


def _row(tokens: deque[str], end: str = "}") -> str:
    terms = []
    while tokens[0] != end:
        terms.append(_scripted(tokens))
    tokens.popleft()
    return f"<mrow>{''.join(terms)}</mrow>"


def _scripted(tokens: deque[str]) -> str:
    limits = tokens[0] in (r"\sum", r"\prod")
    base, scripts = _atom(tokens), {}
    while tokens[0] in ("_", "^"):
        mark = tokens.popleft()
        scripts[mark] = _atom(tokens)
    if not scripts:
        return base
    names = {"_": "under", "^": "over"} if limits else {"_": "sub", "^": "sup"}
    marks = [mark for mark in names if mark in scripts]
    tag = "m" + "".join(names[mark] for mark in marks)
    return f"<{tag}>{base}{''.join(scripts[mark] for mark in marks)}</{tag}>"


def _atom(tokens: deque[str]) -> str:
    token = tokens.popleft()
    if token == "{":
        return _row(tokens)
    if token.startswith("\\"):
        return _command(token[1:], tokens)
    if token[0].isdigit():
        return f"<mn>{token}</mn>"
    if token.isalpha():
        return f"<mi>{token}</mi>"
    return f'<mo stretchy="false">{escape(token.replace("-", "−"))}</mo>'


def _command(name: str, tokens: deque[str]) -> str:
    name, brace, words = name.partition("{") if name.endswith("}") else (name, "", "")
    if brace:
        words = escape(words[:-1]).replace(" ", "\N{NO-BREAK SPACE}")
        if name == "text":
            return f"<mtext>{words}</mtext>"
        return f'<mi mathvariant="{"italic" if name == "mathit" else "normal"}">{words}</mi>'
    match name:
        case "frac":
            return f"<mfrac>{_atom(tokens)}{_atom(tokens)}</mfrac>"
        case "binom":
            stack = f'<mfrac linethickness="0">{_atom(tokens)}{_atom(tokens)}</mfrac>'
            return f"<mrow><mo>(</mo>{stack}<mo>)</mo></mrow>"
        case "sqrt":
            return f"<msqrt>{_atom(tokens)}</msqrt>"
        case "left":
            inside = _atom(tokens), _row(tokens, r"\right"), _atom(tokens)
            opening, closing = (end.replace("false", "true") for end in inside[::2])
            return f"<mrow>{opening}{inside[1]}{closing}</mrow>"
        case "%":
            return "<mtext>%</mtext>"
    if name in _ACCENTS:
        return f'<mover accent="true">{_atom(tokens)}<mo>{_ACCENTS[name]}</mo></mover>'
    if name in _SPACES:
        return f'<mspace width="{_SPACES[name]}em"></mspace>'
    if name in _SYMBOLS:
        return f'<mo stretchy="false">{_SYMBOLS[name]}</mo>'
    if name in _FUNCTIONS:
        return f'<mo lspace="0" rspace="0.17em">{name}</mo>'
    return f"<mi>{_greek(name)}</mi>"


def _greek(name: str) -> str:
    case = "CAPITAL" if name[0].isupper() else "SMALL"
    letter = name.upper().removeprefix("VAR").replace("LAMBDA", "LAMDA")  # Unicode's spelling
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {letter}")
    except KeyError:
        raise ValueError(f"unknown command \\{name}") from None
