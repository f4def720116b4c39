"""The sentences of one language, with a project's own laid over them."""

import datetime
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property, lru_cache
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from jinja2 import meta

from prevalens.problems import InputError, Key, Problem
from prevalens.report.jinja import environment, explain
from prevalens.report.locale import PLURALS, DateForm, Locale
from prevalens.report.retired import RETIRED_VALUES
from prevalens.scenario import yaml_tree
from prevalens.scenario.language import WORDING_FOLDER

Value = str | int | Decimal | datetime.date | None
"""What a sentence is given. A float has to be rounded first, by `report.numbers`."""
Values = dict[str, Value]
NOUNS = (
    "measure",
    "Measure",
    "who",
    "condition",
    "interval",
    "tests",
    "period",
    "periods",
    "period_key",
)
"""What every sentence about the results may use."""

_PLACEHOLDER = re.compile(r"\{\{ *([a-z_]\w*) *\}\}")
_MARKUP = re.compile(r"\{[{%#]")
_ALSO = re.compile(r"\{# also: (.*?) #\}")
_SPACES = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")  # not \s: a no-break space is there on purpose


class Sentence(NamedTuple):
    source: str
    line: int | None


class _PlainSentence(NamedTuple):
    pattern: str
    names: set[str]


@lru_cache(maxsize=4096)
def _plain(source: str) -> _PlainSentence | None:
    """For `str.format`, if the sentence does nothing but substitute names."""
    parts = _PLACEHOLDER.split(source)
    texts, names = parts[::2], parts[1::2]
    if any(map(_MARKUP.search, texts)):
        return None
    parts[::2] = [text.replace("{", "{{").replace("}", "}}") for text in texts]
    parts[1::2] = [f"{{{name}!s}}" for name in names]
    return _PlainSentence("".join(parts), set(names))


class Wording:
    """Call it with a dotted key and raw values, for that sentence as plain text."""

    def __init__(self, language: str = "en", own_file: Path | None = None) -> None:
        self.language, self.own_file = language, own_file
        self._translations = {language: self}
        self.date = lru_cache(8192)(self._date)

    def in_language(self, language: str | None) -> "Wording":
        """The wording for another language, under the same overrides. None means this one."""
        language = language or self.language
        if language not in self._translations:
            self._translations[language] = Wording(language, self.own_file)
        return self._translations[language]

    def __call__(self, key: str, /, **values: Value) -> str:
        source = self._source(key)
        try:
            return _SPACES.sub(" ", self._fill(key, source, values)).strip(" ")
        except Exception as error:
            if key not in self.own or isinstance(error, InputError):
                raise
            raise InputError([self.problem(key, explain(error))]) from error

    def _date(self, date: datetime.date, form: DateForm = "long") -> str:
        """As the locale writes it, unless the wording has its own months or order."""
        is_long = form.startswith("long")
        usual = self.locale.month(date, is_long)
        months = self("date.months" if is_long else "date.short_months").split()
        month = months[date.month - 1] if len(months) >= date.month else usual
        return self(
            "date.month" if form.endswith("month") else "date.day",
            date=self.locale.date(date, form).replace(usual, month),
            day=date.day,
            month=month,
            year=Numeral(str(date.year), date.year),
        )

    def offered(self, key: str) -> set[str]:
        """The values that a packaged sentence uses, or names in a comment: {# also: a, b #}."""
        source = self.packaged[key].source
        also = {name for names in _ALSO.findall(source) for name in names.split(", ")}
        return self.names_in(source) | also

    def names_in(self, source: str) -> set[str]:
        return meta.find_undeclared_variables(self._jinja.parse(source))

    def problem(self, key: str, message: str) -> Problem:
        """A mistake in one of the project's own sentences."""
        return Problem(message, str(self.own_file), self.own[key].line, key)

    @cached_property
    def locale(self) -> Locale:
        try:
            return Locale(self._source("language.locale").strip())
        except ValueError:
            message = "This is not a known language tag. Write one such as en-GB or fr-CA."
            raise InputError([self.problem("language.locale", message)]) from None

    @cached_property
    def packaged(self) -> dict[str, Sentence]:
        topics = sorted((WORDING_FOLDER / self.language).glob("*.yaml"))
        return {key: sentence for path in topics for key, sentence in sentences(path).items()}

    @cached_property
    def own(self) -> dict[str, Sentence]:
        return sentences(self.own_file) if self.own_file else {}

    @cached_property
    def _jinja(self) -> jinja2.Environment:
        """Sentences are loaded by key, so that the bytecode cache can hold them."""
        loader = jinja2.FunctionLoader(lambda key: (self._source(key), self.language, None))
        jinja = environment(loader)
        jinja.globals |= RETIRED_VALUES
        jinja.tests |= {plural: self._takes(plural) for plural in PLURALS}
        jinja.tests["feminine"] = lambda noun: noun in self("language.feminine").split()
        jinja.tests["elided"] = lambda word: word[:1].lower() in self("language.elides").split()
        return jinja

    def _takes(self, plural: str) -> Callable[[object], bool]:
        """The test behind `n is one`."""
        return lambda n: isinstance(n, Numeral) and self.locale.plural(n.value) == plural

    def _source(self, key: str) -> str:
        return (self.own.get(key) or self.packaged[key]).source

    def _fill(self, key: str, source: str, values: Mapping[str, Value]) -> str:
        # Most sentences only substitute names, and compiling one costs as much as 100 such fills.
        plain = _plain(source)
        if plain and plain.names <= values.keys():
            return plain.pattern.format_map({n: self._written(values[n]) for n in plain.names})
        written = {name: self._written(value) for name, value in values.items()}
        return self._jinja.get_template(key).render(written)

    def _written(self, value: Value) -> object:
        if isinstance(value, (str, bool)):
            return value
        if isinstance(value, datetime.date):
            return self.date(value)
        if isinstance(value, (Decimal, int, Integral)):
            number = value if isinstance(value, Decimal) else int(value)
            return Numeral(self.locale.number(number), number)
        return value


def _either(operation: Callable[[Any, Any], Any]) -> Callable[["Numeral", Any], Any]:
    def method(self: "Numeral", other: Any) -> Any:
        if isinstance(other, Numeral):
            return operation(self.value, other.value)
        return operation(str(self) if isinstance(other, str) else self.value, other)

    return method


class Numeral(str):
    """A number inside a sentence: its text in the locale, and beside a number, its value.

    So `n == 1200` holds in every language, and `n == '1,200'` where it is written that way.
    """

    value: int | Decimal

    def __new__(cls, text: str, value: int | Decimal) -> "Numeral":
        numeral = super().__new__(cls, text)
        numeral.value = value
        return numeral

    def __bool__(self) -> bool:
        return bool(self.value)

    __hash__ = str.__hash__
    __eq__, __ne__ = _either(operator.eq), _either(operator.ne)
    __lt__, __le__ = _either(operator.lt), _either(operator.le)
    __gt__, __ge__ = _either(operator.gt), _either(operator.ge)
    __add__, __radd__ = _either(operator.add), _either(lambda a, b: b + a)
    __sub__, __rsub__ = _either(operator.sub), _either(lambda a, b: b - a)
    __mul__, __rmul__ = _either(operator.mul), _either(operator.mul)
    __truediv__, __rtruediv__ = _either(operator.truediv), _either(lambda a, b: b / a)
    __floordiv__, __mod__ = _either(operator.floordiv), _either(operator.mod)


def sentences(path: Path) -> dict[str, Sentence]:
    """A wording file's Jinja strings by dotted key."""
    tree, lines = yaml_tree.read(path)

    def leaves(node: object, key: Key) -> Iterator[tuple[str, Sentence]]:
        dotted = ".".join(map(str, key))
        if isinstance(node, dict):
            for name, child in node.items():
                yield from leaves(child, (*key, name))
        elif isinstance(node, str) and key:
            yield dotted, Sentence(node, lines.get(key))
        elif node:
            message = 'Expected "key: sentence". Put a sentence that starts with [ in "quotes".'
            raise InputError([Problem(message, str(path), lines.get(key, 1), dotted or None)])

    return dict(leaves(tree, ()))
