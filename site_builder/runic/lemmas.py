"""The table of lemmas, and the check that something outside it vouches for each."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator

from site_builder.corpora.wiktionary import read_wiktionary, wiktionary_path
from site_builder.files.schemas import Filled, read_rows
from site_builder.files.tables import Place
from site_builder.lexicons.draft import PartOfSpeech
from site_builder.lexicons.paradigm_cells import LACKING
from wordtafl.errors import InputError, quoted

DICTIONARIES = ("Old Norse", "Old Swedish")
"""A source is one of these and a headword in its part of Wiktionary, or else a signum."""


def _id(text: str) -> str:
    if not re.fullmatch("[A-Za-z0-9-]+", text):
        raise ValueError(f"write {quoted(text)} in ASCII letters, digits and hyphens")
    return text


class LemmaRow(NamedTuple):
    """A row of `lemmas.tsv`, whose opening comment explains the columns."""

    id: Annotated[str, AfterValidator(_id)]
    headword: Filled
    pos: PartOfSpeech
    inflection: Filled
    gloss: str
    also: str = ""
    source: str = ""
    basic: Literal["yes", ""] = ""
    stems: str = ""
    parts: str = ""
    irregular: str = ""
    without: str = ""

    @property
    def dictionary_page(self) -> tuple[str, str] | None:
        """The language and headword that the source names, unless it is an inscription."""
        language, _, headword = self.source.partition(": ")
        return (language, headword) if language in DICTIONARIES else None

    def irregular_forms(self, parses: Sequence[str]) -> dict[str, list[str]]:
        """The column `irregular`, for a class with these parses."""
        cells = self.irregular.split()
        if "=" in self.irregular:
            items = (item.strip().partition("=") for item in self.irregular.split(";"))
            return {parse: forms.split("/") for parse, _, forms in items}
        if cells and len(cells) != len(parses):
            raise InputError(f"The runic lemma {self.id} must list {len(parses)} forms.")
        listed = zip(parses, cells, strict=False)
        return {parse: cell.split("/") for parse, cell in listed if cell != LACKING}


def placed_lemmas(tables: Path) -> list[tuple[Place, LemmaRow]]:
    return read_rows(tables / "lemmas.tsv", LemmaRow, unique=("id",))


def read_lemmas(tables: Path) -> list[LemmaRow]:
    return [lemma for _, lemma in placed_lemmas(tables)]


def check_sources(
    lemmas: Iterable[LemmaRow], corpora: Path, signa: Mapping[str, Collection[str]]
) -> None:
    """Refuse a lemma whose dictionary lacks it, or whose inscription has no form of it."""
    pages = {
        (language, page.headword)
        for language in DICTIONARIES
        for page in read_wiktionary(wiktionary_path(corpora, language))
    }
    for lemma in lemmas:
        if lemma.dictionary_page not in pages and lemma.source not in signa.get(lemma.id, ()):
            raise InputError(
                f"The runic lemma {lemma.id} cites “{lemma.source}”, which does not have it."
            )
