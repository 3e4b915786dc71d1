"""Named tuples as JSON, and back from JSON that anyone may have written."""

from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from wordtafl.formats.versions import damaged

_LAST_NUMBER = 10**13
_Record = TypeVar("_Record")


class Longest(NamedTuple):
    """The limit of a text field: `Annotated[str, Longest(120)]`."""

    characters: int = 1000


def record_json(record: Any) -> dict[str, Any]:
    fields = record._asdict().items()
    return {name: record_json(v) if hasattr(v, "_fields") else v for name, v in fields}


def read_record(kind: type[_Record], data: Any, subject: str) -> _Record:
    """A field with a default may be missing, so that one can be added to a stored format."""
    try:
        record: _Record = _checked(kind, data)
    except TypeError as error:
        raise damaged(subject, "a value is missing, too long or of the wrong kind") from error
    return record


def _checked(kind: Any, value: Any) -> Any:
    kind, longest = get_args(kind) if get_origin(kind) is Annotated else (kind, Longest())
    options = get_args(kind)
    if hasattr(kind, "_fields") and type(value) is dict:
        return kind(**{n: _checked(part, value[n]) for n, part in _fields(kind) if n in value})
    if type(None) in options:
        return None if value is None else _checked(options[0], value)
    if ... in options and type(value) is list:
        return tuple(_checked(options[0], item) for item in value)
    if (
        (kind is str and type(value) is str and len(value) <= longest.characters)
        or (kind is int and type(value) is int and 0 <= value < _LAST_NUMBER)
        or (kind is bool and type(value) is bool)
        or (type(value) is str and value in options)
    ):
        return value
    raise TypeError(kind)


@cache
def _fields(kind: Any) -> list[tuple[str, Any]]:
    return list(get_type_hints(kind, include_extras=True).items())
