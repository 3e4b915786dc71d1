"""Filling the cells of a paradigm, and reading them back by form. Spelling is each builder's."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

Forms = TypeVar("Forms")

LACKING = "."
"""In place of the endings of a cell that a class does not have."""


def fill(
    parses: Iterable[str], endings: Iterable[str], attach: Callable[[str], Forms]
) -> dict[str, Forms]:
    """Each parse with what `attach` makes of its endings. Cells that share them share the work."""
    cells = {parse: e for parse, e in zip(parses, endings, strict=True) if e != LACKING}
    forms = {each: attach(each) for each in set(cells.values())}
    return {parse: forms[each] for parse, each in cells.items()}


def cells_by_form(paradigm: Mapping[str, Iterable[str]]) -> dict[str, tuple[str, ...]]:
    """Each distinct form with the parses of the cells that it stands in, in paradigm order."""
    cells: dict[str, dict[str, None]] = {}
    for parse, forms in paradigm.items():
        for form in forms:
            cells.setdefault(form, {})[parse] = None
    return {form: tuple(parses) for form, parses in cells.items()}
