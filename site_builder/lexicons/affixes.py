"""`tables/affixes.toml`: the prefixes and suffixes that make new words of known ones."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from site_builder.files.schemas import Filled, Pattern, Schema, read_toml
from site_builder.lexicons.draft import PartOfSpeech

AFFIXES = "affixes.toml"


class PrefixRule(Schema):
    """A `[[prefix]]`, which the file's comments explain."""

    form: Filled
    gloss: str
    to: Annotated[tuple[PartOfSpeech, ...], Field(min_length=1)]
    cost: NonNegativeInt
    example: tuple[Filled, Filled]
    shown: str = ""
    optional: bool = False
    cells: Mapping[Filled, tuple[Filled, ...]] = {}
    makes: PartOfSpeech | Literal[""] = ""


class SuffixRule(Schema):
    """A `[[suffix]]`."""

    form: Filled
    gloss: str
    to: Annotated[tuple[PartOfSpeech, ...], Field(min_length=1)]
    like: Filled
    cost: NonNegativeInt
    example: tuple[Filled, Filled]
    shown: str = ""
    replaces: tuple[str, ...] = ("",)
    cells: tuple[str, ...] = ()


class LexiconSuffixRule(SuffixRule):
    """One that the builder knows too, before any word has an id to be `like`."""

    spelt: Annotated[Pattern, Field(min_length=1)]
    makes: PartOfSpeech
    gender: str = ""
    declension: str = ""


class Affixes(Schema):
    prefix: tuple[PrefixRule, ...] = ()
    suffix: tuple[LexiconSuffixRule, ...] = ()


def read_affixes(tables: Path) -> Affixes:
    return read_toml(tables / AFFIXES, Affixes)
