"""The engine's values as JSON and back, by their annotations.

A named tuple travels as an object. What holds none, such as a whole tournament, is passed as it is.
"""

from collections.abc import Callable, Mapping
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_Convert = Callable[[Any], Any]
_Maker = Callable[[Any], _Convert | None]
"""Gives the conversion of a type, or nothing if it needs none."""


def to_json(value: object, kind: Any) -> object:
    encode = _encoder(kind)
    return encode(value) if encode else value


def from_json(value: object, kind: Any) -> object:
    decode = _decoder(kind)
    return decode(value) if decode else value


def is_named_tuple(kind: object) -> bool:
    return isinstance(kind, type) and hasattr(kind, "_fields")


@cache
def _encoder(kind: Any) -> _Convert | None:
    if is_named_tuple(kind):
        fields = _by_field(kind, _encoder) or dict
        return lambda record: fields(record._asdict())
    return _of_parts(kind, _encoder)


@cache
def _decoder(kind: Any) -> _Convert | None:
    if is_named_tuple(kind):
        fields = _by_field(kind, _decoder) or dict
        return lambda data: kind(**fields({n: data[n] for n in kind._fields if n in data}))
    if isinstance(kind, EnumType):
        return kind
    parts = _of_parts(kind, _decoder)
    if get_origin(kind) is tuple:
        return lambda items: tuple(parts(items) if parts else items)
    return parts


def _of_parts(kind: Any, maker: _Maker) -> _Convert | None:
    """The conversion of whatever a dict, a sequence or an optional value holds."""
    if is_typeddict(kind):
        return _by_field(kind, maker)
    origin = get_origin(kind)
    parts = [] if origin is Literal else [p for p in get_args(kind) if p not in (type(None), ...)]
    if not any(map(maker, parts)):
        return None
    is_mapping = isinstance(origin, type) and issubclass(origin, Mapping)
    convert = maker(parts[-1])
    if convert is None or len(parts) != 1 + is_mapping:
        raise TypeError(f"JSON does not show which part of {kind} a value is.")
    if origin in (Union, UnionType):
        return lambda value: None if value is None else convert(value)
    if is_mapping:
        return lambda values: {key: convert(value) for key, value in values.items()}
    return lambda values: [convert(value) for value in values]


def _by_field(kind: Any, maker: _Maker) -> _Convert | None:
    fields = [(name, c) for name, part in get_type_hints(kind).items() if (c := maker(part))]
    if not fields:
        return None
    return lambda data: data | {name: c(data[name]) for name, c in fields if name in data}
