"""JSON Schemas that give an editor completion and hover help, from the models that validate."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from prevalens.scenario.asked import Option
from prevalens.scenario.fields import Strict
from prevalens.scenario.settings import Settings
from prevalens.scenario.written import with_options


def json_schema(options: tuple[Option[Any], ...]) -> dict[str, Any]:
    """The schema of a scenario file."""
    either = {"anyOf": [{"required": ["rounds"]}, {"required": ["prior"]}]}
    return _schema(with_options(options), "Prevalens scenario") | either


def settings_schema() -> dict[str, Any]:
    """The schema of `prevalens.yaml`."""
    return _schema(Settings, "Prevalens site settings")


def _schema(model: type[Strict], title: str) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_AsTyped, ref_template="#/$defs/{model}")
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": title}


class _AsTyped(GenerateJsonSchema):
    """Leaves out what belongs to Python: None, field titles, and defaults in their parsed form."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
