"""Check a document with jsonschema itself, as the commands do wherever a designer may have edited it."""

from functools import cache
from typing import Any

from yiyu_decks.core.schemas import JsonPath, Violation, load_schema


def violations(name: str, document: Any) -> list[Violation]:
    found: dict[tuple[JsonPath, str, str], Violation] = {}
    for error in _validator()(load_schema(name)).iter_errors(document):
        path, expectations = tuple(error.absolute_path), [error.validator_value]
        if error.validator == "required":
            expectations = [key for key in error.validator_value if key not in error.instance]
        elif error.validator == "additionalProperties":
            expectations = [key for key in error.instance if key not in error.schema["properties"]]
        for expected in expectations:
            found[path, error.validator, str(expected)] = Violation(path, error.validator, expected, error.schema)
    return list(found.values())


@cache
def _validator() -> Any:
    """TOML and Python have nan, which JSON has not, and which would pass every minimum and maximum."""
    from jsonschema import Draft202012Validator, validators

    usual = Draft202012Validator.TYPE_CHECKER
    types = usual.redefine("number", lambda _, value: usual.is_type(value, "number") and value == value)
    return validators.extend(Draft202012Validator, type_checker=types)
