"""Every form of a lemma, from its class, its principal parts and its irregularities."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from site_builder.runic.lemmas import LemmaRow
from site_builder.runic.sounds import is_vowel, join, printed
from wordtafl.errors import InputError


class InflectionClass(NamedTuple):
    """A declension or conjugation, as `paradigms.toml` explains it."""

    grammar: str
    parses: Sequence[str]
    citation: str = ""
    parts: Sequence[str] = ()
    principal: Sequence[str] = ()
    endings: str = ""


class LemmaForms(NamedTuple):
    """A lemma's forms."""

    forms: Mapping[str, Sequence[str]]
    """By parse, in the order of a grammar's table."""
    grammar: str
    principal_parts: str

    def parses_by_form(self) -> dict[str, tuple[str, ...]]:
        return {
            form: tuple(parse for parse, others in self.forms.items() if parse and form in others)
            for variants in self.forms.values()
            for form in variants
        }


def read_classes(tables: Path) -> dict[str, InflectionClass]:
    data = tomllib.loads((tables / "paradigms.toml").read_text(encoding="utf-8"))
    return {
        name: InflectionClass(
            **fields | {"parses": [p for set_ in fields["parses"] for p in data["parses"][set_]]}
        )
        for name, fields in data["class"].items()
    }


def inflect(lemma: LemmaRow, classes: Mapping[str, InflectionClass]) -> LemmaForms:
    name, _, series = lemma.inflection.partition(".")
    if name not in classes:
        raise InputError(f"The runic lemma {lemma.id} has the unknown class “{name}”.")
    class_ = classes[name]
    forms: dict[str, list[str]] = {parse: [] for parse in class_.parses}
    lacking = set(lemma.without.split())
    for parse, endings in zip(class_.parses, class_.endings.split(), strict=False):
        if endings != "." and not lacking.intersection(parse.split()):
            forms[parse] = [f for e in endings.split("/") for f in _forms(lemma, class_, e)]
    forms |= _irregular(lemma, class_)
    forms = {parse: variants for parse, variants in forms.items() if variants}
    shown = [f"{printed(forms[p][0])} ({p})" for p in class_.principal if p in forms]
    return LemmaForms(forms, class_.grammar.format(series), ", ".join(shown))


def _forms(lemma: LemmaRow, class_: InflectionClass, ending: str) -> list[str]:
    ending = ending.removesuffix("-")
    if not ending[:1].isdigit():
        bare, linked = _stems(lemma, class_)
        return [join(linked if is_vowel(ending[:1]) else bare, ending)]
    index, ending = int(ending[0]) - 1, ending[1:]
    parts = lemma.parts.split()
    variants = parts[index].split("/") if parts else []
    return [_on_part(part.removesuffix(class_.parts[index]), ending, lemma) for part in variants]


def _on_part(stem: str, ending: str, lemma: LemmaRow) -> str:
    if ending == "t" and lemma.inflection.startswith("strong"):
        # In the second person t after a vowel becomes s before the ending: bæit, bæist.
        return join(re.sub("(?<![lnr])s?t+$", "s", stem), ending)
    return join(stem, ending)


def _stems(lemma: LemmaRow, class_: InflectionClass) -> tuple[str, str]:
    """The stem as it stands alone or before a consonant, and as it stands before a vowel."""
    if stems := lemma.stems.split():
        return stems[0], stems[-1]
    stem = lemma.headword.removesuffix(class_.citation)
    if lemma.pos == "verb":
        return re.sub("[iv]$", "", stem), stem  # the glide of tælia and haggva
    if class_.citation == "R" and stem == lemma.headword:
        stem = re.sub(r"([lnrs])\1$", r"\1", stem)  # the ending was assimilated: stæinn
    return stem, stem


def _irregular(lemma: LemmaRow, class_: InflectionClass) -> dict[str, list[str]]:
    cells = lemma.irregular.split()
    if "=" in lemma.irregular:
        items = (item.strip().partition("=") for item in lemma.irregular.split(";"))
        return {parse: forms.split("/") for parse, _, forms in items}
    if cells and len(cells) != len(class_.parses):
        raise InputError(f"The runic lemma {lemma.id} must list {len(class_.parses)} forms.")
    listed = zip(class_.parses, cells, strict=False)
    return {parse: cell.split("/") for parse, cell in listed if cell != "."}
