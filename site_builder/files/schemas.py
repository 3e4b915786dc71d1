"""Checking a file against a schema, with every fault named by its file and key.

Importing pydantic is slow beside a quick command, so import this module where a file is read.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from site_builder.files.text_files import read_text
from wordtafl.errors import InputError, quoted
from wordtafl.language.folding import composed

_FAULTS_SHOWN = 20
_IN_PLAIN_WORDS = {
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
    "dict_type": "should be a table",
    "frozen_set_type": "should be a list",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "list_type": "should be a list",
    "model_type": "should be a table",
    "set_type": "should be a list",
    "string_type": "should be text",
    "tuple_type": "should be a list",
}


class Schema(BaseModel):
    """The base of every model of a file. A validator's `ValueError` is reported under its key."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="wrap")
    @classmethod
    def _suggest_keys(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return handler(data)
        except ValidationError as error:
            keys = [field.alias or name for name, field in cls.model_fields.items()]
            faults = list(_with_suggestions(error.errors(), keys))
            raise ValidationError.from_exception_data(cls.__name__, faults) from None


Checked = TypeVar("Checked", bound=Schema)


def read_toml(path: Path, schema: type[Checked]) -> Checked:
    """A TOML file as an instance of its schema."""
    text = "\n".join(composed(read_text(path, "file")).splitlines())
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The file {path} is not valid TOML: {error}.") from error
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        faults = ((_key(fault["loc"]), fault["msg"]) for fault in error.errors())
        raise refusal([": ".join(filter(None, (str(path), *f))) for f in faults]) from error


def refusal(faults: Sequence[str]) -> InputError:
    """One error for all the faults of a file, a line each."""
    lines = [f if f.endswith((".", "?")) else f"{f}." for f in faults[:_FAULTS_SHOWN]]
    if len(faults) > _FAULTS_SHOWN:
        lines.append(f"There are {len(faults) - _FAULTS_SHOWN:,} more faults.")
    return InputError("\n".join(lines))


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """`unknown key “alphabt”. Did you mean “alphabet”?`"""
    meant = _nearest(name, known)
    return f"unknown {what} {quoted(name)}." + (f" Did you mean {quoted(meant)}?" if meant else "")


def _nearest(name: str, known: Iterable[str]) -> str:
    return next(iter(get_close_matches(name.lower(), list(known), n=1)), "")


def _with_suggestions(faults: list[ErrorDetails], keys: list[str]) -> Iterator[InitErrorDetails]:
    strays = [str(f["loc"][0]) for f in faults if f["type"] == "extra_forbidden"]
    misspelt = {(_nearest(stray, keys),) for stray in strays}
    for fault in faults:
        if fault["type"] == "missing" and fault["loc"] in misspelt:
            continue  # one slip of the pen, one message
        error = PydanticCustomError("worded", "{text}", {"text": _wording(fault, keys)})
        yield InitErrorDetails(type=error, loc=fault["loc"], input=fault["input"])


def _wording(fault: ErrorDetails, keys: list[str]) -> str:
    kind, given, message = fault["type"], fault["input"], fault["msg"]
    if kind == "worded":
        return message
    if kind == "extra_forbidden":
        meant = _nearest(str(fault["loc"][-1]), keys)
        hint = f"Did you mean {quoted(meant)}?" if meant else f"Choose from {', '.join(keys)}."
        return f"unknown key. {hint}"
    if kind == "missing":
        return "missing"
    if kind == "value_error":
        return message.removeprefix("Value error, ")
    if kind == "string_too_short" and not given:
        return "must not be empty"
    wanted = _IN_PLAIN_WORDS.get(kind) or message.removeprefix("Input ")
    return wanted if isinstance(given, Mapping | list) else f"{wanted}, not {quoted(str(given))}"


def _key(steps: Sequence[int | str]) -> str:
    """`variant[3].before`, counting from 1 as a reader does."""
    return "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")
