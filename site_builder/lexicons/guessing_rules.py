"""`tables/guessing.toml`, with the rules that it borrows from the lexicon's own tables."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict, NonNegativeInt

from site_builder.files.schemas import Filled, Schema, read_toml
from site_builder.lexicons.affixes import PrefixRule, SuffixRule, read_affixes
from site_builder.lexicons.draft import PartOfSpeech
from site_builder.lexicons.variants import Sounds, VariantRule

GUESSING = "guessing.toml"
SPELLING = "spelling.toml"


class CompoundRule(Schema):
    reason: Filled
    first: tuple[PartOfSpeech, ...]
    cells: tuple[str, ...]
    last: tuple[PartOfSpeech, ...]
    cost: NonNegativeInt
    example: tuple[Filled, Filled]
    drops: tuple[str, ...] = ("",)


class Ids(Schema):
    letters: Mapping[Filled, Filled]
    tags: Mapping[PartOfSpeech, Filled]


class GuessingFile(Schema):
    sounds: Sounds
    ids: Ids
    bare: tuple[str, ...]
    beginning_cost: NonNegativeInt
    variant: tuple[VariantRule, ...] = ()
    prefix: tuple[PrefixRule, ...] = ()
    suffix: tuple[SuffixRule, ...] = ()
    compound: tuple[CompoundRule, ...] = ()


class _Variants(Schema):
    """The rest of `spelling.toml` is its builder's to check."""

    model_config = ConfigDict(extra="ignore")
    variant: tuple[VariantRule, ...] = ()


class GuessingRules(NamedTuple):
    own: GuessingFile
    variants: list[VariantRule]
    prefixes: list[PrefixRule]
    suffixes: list[SuffixRule]


def read_guessing_rules(tables: Path) -> GuessingRules:
    own, affixes = read_toml(tables / GUESSING, GuessingFile), read_affixes(tables)
    return GuessingRules(
        own,
        [*read_toml(tables / SPELLING, _Variants).variant, *own.variant],
        [*affixes.prefix, *own.prefix],
        [*affixes.suffix, *own.suffix],
    )
