"""Every form of a lemma, from its class, its principal parts and its irregularities."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from site_builder.files.schemas import Schema, read_toml, unknown
from site_builder.lexicons.paradigm_cells import cells_by_form, fill
from site_builder.runic.lemmas import LemmaRow
from site_builder.runic.sounds import is_vowel, join, printed
from wordtafl.errors import InputError
from wordtafl.language.grammar import terms_of


class InflectionClass(Schema):
    """A declension or conjugation, as `paradigms.toml` explains it."""

    grammar: str
    parses: list[str]
    citation: str = ""
    parts: tuple[str, ...] = ()
    principal: tuple[str, ...] = ()
    endings: str = ""


class _ParadigmsFile(Schema):
    parses: dict[str, list[str]]
    classes: dict[str, InflectionClass] = Field(alias="class")

    def parses_of(self, class_: InflectionClass) -> list[str]:
        return [parse for name in class_.parses for parse in self.parses[name]]

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for name, class_ in self.classes.items():
            for stray in (each for each in class_.parses if each not in self.parses):
                raise ValueError(f"class.{name}.parses: {unknown('list', stray, self.parses)}")
            parses, endings = self.parses_of(class_), len(class_.endings.split())
            for stray in (each for each in class_.principal if each not in parses):
                raise ValueError(f"class.{name}.principal: {unknown('parse', stray, parses)}")
            if endings not in (0, len(parses)):
                raise ValueError(f"class.{name}.endings: {endings} for {len(parses)} parses")
        return self


class LemmaForms(NamedTuple):
    """A lemma's forms."""

    forms: Mapping[str, Sequence[str]]
    """By parse, in the order of a grammar's table."""
    grammar: str
    principal_parts: str

    def parses_by_form(self) -> dict[str, tuple[str, ...]]:
        cells = cells_by_form(self.forms)
        return {form: tuple(filter(None, parses)) for form, parses in cells.items()}


def read_classes(tables: Path) -> dict[str, InflectionClass]:
    """The classes, each with its parses in place of the names of their lists."""
    file = read_toml(tables / "paradigms.toml", _ParadigmsFile)
    return {
        name: class_.model_copy(update={"parses": file.parses_of(class_)})
        for name, class_ in file.classes.items()
    }


def inflect(lemma: LemmaRow, classes: Mapping[str, InflectionClass]) -> LemmaForms:
    name, _, series = lemma.inflection.partition(".")
    if name not in classes:
        raise InputError(f"The runic lemma {lemma.id} has the unknown class “{name}”.")
    class_ = classes[name]
    forms: dict[str, list[str]] = {parse: [] for parse in class_.parses}
    forms |= _regular(lemma, class_) | lemma.irregular_forms(class_.parses)
    forms = {parse: variants for parse, variants in forms.items() if variants}
    shown = [f"{printed(forms[p][0])} ({p})" for p in class_.principal if p in forms]
    return LemmaForms(forms, class_.grammar.format(series), ", ".join(shown))


def _regular(lemma: LemmaRow, class_: InflectionClass) -> dict[str, list[str]]:
    def attach(endings: str) -> list[str]:
        return [form for ending in endings.split("/") for form in _forms(lemma, class_, ending)]

    cells = fill(class_.parses, class_.endings.split(), attach) if class_.endings else {}
    lacking = set(lemma.without.split())
    return {parse: forms for parse, forms in cells.items() if lacking.isdisjoint(terms_of(parse))}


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
