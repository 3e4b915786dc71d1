"""Python's annotations as TypeScript declarations of the JSON that `bridge/wire.py` makes."""

import ast
import inspect
import json
from collections.abc import Iterator, Mapping, Sequence
from enum import EnumType
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from wordtafl.bridge.wire import is_named_tuple

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Declarations:
    """Writes types, and gathers the records that they name."""

    def __init__(self) -> None:
        self._named: dict[str, type] = {}
        self._texts: dict[str, str] = {}

    def __iter__(self) -> Iterator[str]:
        return (self._texts[name] for name in sorted(self._texts))

    def write(self, kind: Any) -> str:
        if kind in _PLAIN:
            return _PLAIN[kind]
        if is_typeddict(kind) or is_named_tuple(kind) or isinstance(kind, EnumType):
            return self._declare(kind)
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.write, parts))
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(map(self.write, parts))}]"
        if origin in (list, tuple, Sequence):
            item = self.write(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin in (dict, Mapping):
            return f"Record<{self.write(parts[0])}, {self.write(parts[1])}>"
        raise TypeError(f"{kind} says too little, or is not JSON.")

    def _declare(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self._named:
            self._named[name] = kind
            text = self._enumeration(kind) if isinstance(kind, EnumType) else self._interface(kind)
            self._texts[name] = comment(ast.get_docstring(_source(kind))) + text
        if self._named[name] is not kind:
            raise TypeError(f"{kind.__module__} and {self._named[name].__module__} have a {name}.")
        return name

    def _enumeration(self, kind: Any) -> str:
        values = " | ".join(json.dumps(member.value) for member in kind)
        return f"export type {kind.__name__} = {values};\n"

    def _interface(self, kind: Any) -> str:
        source, optional = _source(kind), getattr(kind, "__optional_keys__", ())
        # Before Python 3.12 only its source shows what a typed dict extends.
        names = vars(inspect.getmodule(kind))
        bases = [b for base in source.bases if is_typeddict(b := names.get(ast.unparse(base)))]
        inherited = {name for base in bases for name in get_type_hints(base)}
        notes = _notes(source)
        fields = "".join(
            f"{comment(notes.get(name), '  ')}"
            f"  {name}{'?' * (name in optional)}: {self.write(part)};\n"
            for name, part in get_type_hints(kind).items()
            if name not in inherited
        )
        extends = f" extends {', '.join(map(self.write, bases))}" if bases else ""
        return f"export interface {kind.__name__}{extends} {{\n{fields}}}\n"


def comment(text: str | None, indent: str = "") -> str:
    return f"{indent}/** {' '.join(text.split())} */\n" if text else ""


def _source(kind: type) -> ast.ClassDef:
    [definition] = ast.parse(inspect.getsource(kind)).body
    assert isinstance(definition, ast.ClassDef)
    return definition


def _notes(source: ast.ClassDef) -> dict[str, str]:
    """The docstring under each field that has one."""
    notes = {}
    for statements in pairwise(source.body):
        match statements:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                notes[name] = text
    return notes
