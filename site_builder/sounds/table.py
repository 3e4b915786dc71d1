"""The schema of `sounds.toml`."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from site_builder.files.schemas import Filled, Pattern, Schema, named_once

SOUNDS = "sounds.toml"
MAIN, SECONDARY, SEAM = "ˈ", "ˌ", "-"
"""What stands before an element in a divided spelling: `ˈun-ġeˌlīċ`."""
CLASS = re.compile(r"\{([A-Z])\}")
DERIVED = "derived from a verb"
"""Stands for the part of speech of a participle, or of a noun that is made from a verb."""

Spaced = Annotated[
    tuple[str, ...], BeforeValidator(lambda t: t.split() if isinstance(t, str) else t)
]
Examples = Annotated[dict[str, str], Field(min_length=1)]
"""Headwords and their IPA, each of which is a test."""


def undivided(divided: str) -> str:
    return re.sub(f"[{MAIN}{SECONDARY}{SEAM}]", "", divided)


def _stressed_once(words: tuple[str, ...]) -> tuple[str, ...]:
    for word in words:
        if word.count(MAIN) != 1:
            raise ValueError(f"“{word}” should have {MAIN} once, before its main stress")
    return words


class WordShapes(Schema):
    """What the elements of words look like."""

    vowels: Filled
    onsets: Pattern
    """The consonants that an element can begin with."""
    digraphs: Spaced = ()
    """Pairs of vowels that are seldom parted by a seam."""
    root_vowels: Spaced = ()
    """Those that no ending has, so that they show a syllable to be a root."""
    alike: dict[str, str] = Field(default_factory=dict)
    """Spellings that do not tell one word from another."""
    cited: Spaced
    """The endings of headwords, which a stem lacks."""
    links: Spaced = ()
    """What may end the first member of a compound."""
    endings: Spaced
    """Those that have no stress and make no seam."""
    verbal: Spaced = ()
    """Those of them that make a participle or a noun from a verb."""
    infinitives: Spaced = ()
    members: Spaced = ()
    """Last members of compounds that are no headwords, or that look like endings."""


class PrefixStress(Schema):
    forms: Spaced
    unstressed_in: tuple[str, ...] = ()
    """Parts of speech, or `any`."""
    only_unstressed: bool = False
    """In other words, these letters are no prefix."""
    productive: bool = False
    """It is taken for a prefix even before a stem that the lexicon lacks."""
    reason: Filled
    examples: Examples

    def is_unstressed(self, pos: str) -> bool:
        return pos in self.unstressed_in or "any" in self.unstressed_in


class SuffixStress(Schema):
    forms: Spaced
    stressed: bool
    reason: Filled
    examples: Examples


class Exceptions(Schema):
    words: Annotated[Spaced, AfterValidator(_stressed_once)]
    reason: Filled


class LetterRule(Schema):
    """`before` and `after` are patterns for the rest of the element, which starts with its mark."""

    before: Pattern = ""
    letters: Annotated[Spaced, Field(min_length=1)]
    after: Pattern = ""
    sounds: Spaced
    """One for each of `letters`, or none where they are silent."""
    reason: Filled
    examples: Examples

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if self.sounds and len(self.sounds) != len(self.letters):
            raise ValueError("`sounds` should have one sound for each of `letters`, or none")
        return self


class SoundRow(Schema):
    ipa: Filled
    spelt: Filled
    where: str = ""
    """The places in a word where that spelling has this sound."""
    runes: str = ""
    keyword: Filled
    example: Filled
    """A lemma's id."""
    variant: str = ""
    """The example's spelling, for a sound that no good headword has."""


class SoundGroupTable(Schema):
    title: Filled
    syllabic: bool
    note: str = ""
    sounds: list[SoundRow]


class Remark(Schema):
    topic: Filled
    text: Filled


class GuideTable(Schema):
    """The page of sounds. Text between asterisks is a spelling, and between slashes IPA."""

    introduction: Filled
    group: list[SoundGroupTable]
    advice: list[Remark]
    doubt: list[Remark]

    @model_validator(mode="after")
    def _each_sound_once(self) -> Self:
        named_once("sound", (sound.ipa for group in self.group for sound in group.sounds))
        return self


class SoundsFile(Schema):
    classes: dict[Annotated[str, Field(pattern="^[A-Z]$")], Pattern]
    """Patterns, each of which a rule names by its capital in braces."""
    shapes: WordShapes
    prefix: tuple[PrefixStress, ...] = ()
    suffix: tuple[SuffixStress, ...] = ()
    exception: tuple[Exceptions, ...] = ()
    rule: tuple[LetterRule, ...]
    guide: GuideTable

    @model_validator(mode="after")
    def _classes_exist(self) -> Self:
        for rule in self.rule:
            for name in CLASS.findall(rule.before + rule.after):
                if name not in self.classes:
                    raise ValueError(f"there is no class “{name}” for the rule “{rule.reason}”")
        return self
