"""The kinds of field that keys have: how each is read, and what an editor should accept."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from prevalens.problems import Key
from prevalens.scenario import values
from prevalens.scenario.spelling import nearest, one_line, quoted, suggestion

Mistake = tuple[Key, str]
Schema = dict[str, Any]


def invalid(mistakes: Iterable[Mistake]) -> ValidationError:
    """Raised inside a validator, this reports several mistakes, each at its own key."""
    return ValidationError.from_exception_data(
        "scenario",
        [
            {"type": "value_error", "loc": key, "input": None, "ctx": {"error": ValueError(text)}}
            for key, text in mistakes
        ],
    )


def mistakes_in(error: ValidationError) -> list[Mistake]:
    return [(e["loc"], str(e.get("ctx", {}).get("error", e["msg"]))) for e in error.errors()]


class Strict(BaseModel):
    """A set of keys that refuses unknown ones, and says what is wrong in plain words."""

    # Deferred, so that a run builds validators only for the models that it reads.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def conflicts(self) -> Iterable[Mistake]:
        """What is wrong between keys that are each valid."""
        return ()

    @classmethod
    def home_of(cls, key: str) -> str | None:
        """The key that an unknown one belongs under, where it is valid elsewhere."""
        return None

    @model_validator(mode="wrap")
    @classmethod
    def _explained(cls, value: Any, handler: Callable[[Any], Self]) -> Self:
        if isinstance(value, Mapping):
            # Far more keys than any model has: the first unknown ones are enough to report.
            given = ((one_line(str(key)), item) for key, item in value.items() if item is not None)
            value = {
                key: item
                for n, (key, item) in enumerate(given)
                if n < 100 or key in cls.model_fields
            }
        elif not isinstance(value, cls):
            keys = [name for name, field in cls.model_fields.items() if field.is_required()]
            example = ", ".join(f"{key}: ..." for key in keys or list(cls.model_fields)[:2])
            raise ValueError(f"Expected keys like {{{example}}}, but got {quoted(value)}.")
        try:
            model = handler(value)
        except ValidationError as error:
            raise invalid(cls._reworded(error)) from None
        if conflicts := list(model.conflicts()):
            raise invalid(conflicts)
        return model

    @classmethod
    def _reworded(cls, error: ValidationError) -> Iterable[Mistake]:
        found = list(zip((e["type"] for e in error.errors()), mistakes_in(error)))
        unknown = [str(key[0]) for kind, (key, _) in found if kind == "extra_forbidden"]
        known = [field.alias or name for name, field in cls.model_fields.items()]
        misspelt = {nearest(name, known) for name in unknown}
        for kind, (key, message) in found:
            if kind == "extra_forbidden":
                home = cls.home_of(str(key[0]))
                fix = f'Put it under "{home}".' if home else suggestion(str(key[0]), known, most=30)
                yield key, f"{quoted(key[0])} is not a key here. {fix}"
            elif kind != "missing":
                yield key, message
            elif key[0] not in misspelt:
                meaning = cls.model_fields[str(key[0])].description
                yield key, f'"{key[0]}" is missing. Add it. {meaning}'


def exactly_one(model: Strict, *keys: str) -> Iterable[Mistake]:
    given = [key for key in keys if getattr(model, key) is not None]
    if not given:
        yield (), f'Add "{keys[0]}" or "{keys[1]}", with a proportion such as 5%.'
    elif len(given) > 1:
        yield (given[1],), f'"{given[0]}" and "{given[1]}" cannot go together. Keep one.'


@dataclass(frozen=True, eq=False)
class Read:
    """Annotates a field with its reader, and with the JSON Schema of what may be typed.

    A function for `typed` is given the schema of the field's own type to build on.
    """

    reader: Callable[[Any], Any]
    typed: Schema | Callable[[Schema], Schema]

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.reader, handler(kind))

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return self.typed(handler(core)) if callable(self.typed) else dict(self.typed)


def whole(least: int = 0, most: int = values.MOST_COUNT) -> Read:
    typed = {"type": ["integer", "string"], "pattern": r"^\d[\d,_ e]*$"}
    return Read(
        partial(values.count, least=least, most=most), typed | {"minimum": least, "maximum": most}
    )


def share(reader: Callable[[Any], float]) -> Read:
    pattern = r"^[\d.e-]+ ?(%|‰|per ?cent|(per|in|/) ?[\d, ]+)?$"
    return Read(
        reader, {"type": ["number", "string"], "minimum": 0, "maximum": 1, "pattern": pattern}
    )


def one_of(*options: str) -> Read:
    return Read(partial(values.choice, options=options), {"enum": list(options)})


def several(most: int) -> Read:
    """A list, or a single item written without the brackets."""

    def read(value: Any) -> Any:
        if not isinstance(value, list | tuple):
            return () if isinstance(value, str) and not value else (value,)
        if len(value) > most:
            raise ValueError(f"There are {len(value):,} items. Keep to the limit of {most:,}.")
        return value

    return Read(read, lambda own: {"anyOf": [own | {"maxItems": most}, own["items"]]})


def pair(example: str) -> Read:
    def read(value: Any) -> Any:
        if not isinstance(value, list | tuple) or len(value) != 2:
            got = f"{len(value)}" if isinstance(value, list | tuple) else quoted(value)
            raise ValueError(f"Expected two values, but got {got}. Write them like {example}.")
        return value

    return Read(read, _draft_7_pair)


def _draft_7_pair(own: Schema) -> Schema:
    return {"type": "array", "items": own["prefixItems"][0], "minItems": 2, "maxItems": 2}


def named(example: str, most: int = 100) -> Read:
    """A mapping whose keys the user chooses."""

    def read(value: Any) -> Any:
        if value == "":
            return {}
        if not isinstance(value, Mapping):
            raise ValueError(f"Expected names and values like {example}, but got {quoted(value)}.")
        if len(value) > most:
            raise ValueError(f"There are {len(value):,} names. Keep to the limit of {most}.")
        return {values.label(name): item for name, item in value.items()}

    return Read(read, lambda own: own)


def _unless_blank(reader: Callable[[Any], str]) -> Callable[[Any], str | None]:
    return lambda value: reader(value) if value is not None and str(value).strip() else None


TEXT: Schema = {"type": ["string", "number", "boolean"]}

WholeNumber = Annotated[int, whole()]
PoolSize = Annotated[int, whole(1, values.MOST_POOL_SIZE)]
Positive = Annotated[
    float, Read(partial(values.number, least=0.001), {"type": "number", "minimum": 0.001})
]
Proportion = Annotated[float, share(values.proportion)]
InnerProportion = Annotated[float, share(values.inner_proportion)]
Certainty = Annotated[float, share(partial(values.inner_proportion, above=0.5))]
Flag = Annotated[bool, Read(values.flag, {"enum": [True, False, "yes", "no"]})]
Label = Annotated[str, Read(values.label, TEXT)]
Words = Annotated[str | None, Read(_unless_blank(values.label), TEXT)]
LongText = Annotated[str | None, Read(_unless_blank(values.prose), TEXT)]
