"""Checking a file against a schema, with every fault named by its file and key or cell."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from site_builder.files.tables import Place, read_records
from site_builder.files.text_files import read_lines
from site_builder.files.toml_text import parse_toml
from wordtafl.errors import InputError, quoted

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
TypedRow = TypeVar("TypedRow", bound=NamedTuple)
Filled = Annotated[str, Field(min_length=1)]
Slug = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from error
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]


def read_toml(path: Path, schema: type[Checked]) -> Checked:
    """A TOML file as an instance of its schema."""
    data = parse_toml("\n".join(read_lines(path, "file")), f"The file {path}")
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        faults = ((_key(fault["loc"]), _wording(fault, [])) for fault in error.errors())
        raise refusal([": ".join(filter(None, (str(path), *f))) for f in faults]) from error


def read_rows(
    path: Path, row: type[TypedRow], *, unique: Sequence[str] = ()
) -> list[tuple[Place, TypedRow]]:
    """A table whose columns are a named tuple's fields: `same_as` is “same as”, `class_` “class”.

    No two rows may agree in all the columns that `unique` names.
    """
    columns = [name.replace("_", " ").strip() for name in row._fields]
    records = read_records(path, columns)
    adapter = TypeAdapter(row)
    rows, faults = [], []
    first: dict[tuple[str, ...], int] = {}
    for place, record in records:
        try:
            rows.append((place, adapter.validate_python(tuple(record.values()))))
        except ValidationError as error:
            for fault in error.errors():
                faults.append(place.fault(columns[int(fault["loc"][0])], _wording(fault, columns)))
        key = tuple(record[column] for column in unique)
        if unique and first.setdefault(key, place.line) != place.line:
            faults.append(place.fault(unique[0], f"{quoted(key[0])} is on line {first[key]} too"))
    if faults:
        raise refusal([str(fault) for fault in faults])
    return rows


def toml_places(path: Path, header: str) -> list[Place]:
    """Where each table with a header such as `[[rule]]` starts. `tomllib` keeps no lines."""
    lines = (re.sub(r"""#.*|[\s"']""", "", line) for line in read_lines(path, "file"))
    return [Place(path, number) for number, line in enumerate(lines, 1) if line == header]


def named_once(what: str, names: Iterable[str]) -> None:
    """A validator's check that a name belongs to one table of a list."""
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"more than one {what} has the name {quoted(name)}")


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
    if kind in ("string_too_short", "too_short") and not given:
        return "must not be empty"
    wanted = _IN_PLAIN_WORDS.get(kind) or message.removeprefix("Input ")
    return wanted if isinstance(given, Mapping | list) else f"{wanted}, not {quoted(str(given))}"


def _key(steps: Sequence[int | str]) -> str:
    """`variant[3].before`, counting from 1 as a reader does."""
    steps = [step for step in steps if step != "[key]"]  # how pydantic marks a fault in a key
    return "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")
