"""A lexeme's paradigm as a textbook prints it."""

from dataclasses import replace

from site_builder.old_english.morphology.lexeme import BORROWED, EARLY, SIGNS, Lexeme, Paradigm
from site_builder.old_english.morphology.paradigms import paradigm

_DEGREES = ("comp", "superl")
_LONE_CELLS = ("", "superl strong masc acc sg")
"""The uninflected word, and a cell that would make a table by itself."""
_PLURAL = ("nom pl", "acc pl", "gen pl", "dat pl")


def taught_paradigm(lexeme: Lexeme, *, compared: bool) -> dict[str, list[str]]:
    """Its early West Saxon forms by parse, in one shape of the word, the leading form first.

    Degrees are given where they are irregular, or where the corpora show that it is `compared`.
    """
    one_shape = replace(lexeme, given={c: f for c, f in lexeme.given.items() if c != "also"})
    has_degrees = compared or not lexeme.given.keys().isdisjoint(_DEGREES)
    cells = {}
    for parse, forms in _with_undeclined(lexeme, paradigm(one_shape)).items():
        if parse in _LONE_CELLS or (parse.startswith(_DEGREES) and not has_degrees):
            continue
        words = [lexeme.prefix + form for form in _early(forms)]
        if parse.endswith("subj pl"):  # late -on is not taught, even on an early stem: meahton
            words = [w for w in words if w.removesuffix("on") + "en" not in words]
        if parse == "past part" and not lexeme.prefix:
            words += ["ge" + word for word in words]
        cells[parse] = words
    return cells


def _with_undeclined(lexeme: Lexeme, cells: Paradigm) -> Paradigm:
    """A number above three usually has no ending, whatever its case.

    Only its table says so: a parse would change the id of the bare form's scoring group.
    """
    if lexeme.kind != "cardinal" or "" not in cells or cells.keys().isdisjoint(_PLURAL):
        return cells
    return {cell: f"{cells['']} {cells.get(cell, '')}" for cell in _PLURAL}


def _early(cell: str) -> list[str]:
    """A cell that has only later forms keeps the first of them."""
    forms = [form.lstrip(EARLY + BORROWED) for form in cell.split()]
    early = [form for form in forms if form[0] not in SIGNS]
    return list(dict.fromkeys(early)) or [forms[0].lstrip(SIGNS)]
