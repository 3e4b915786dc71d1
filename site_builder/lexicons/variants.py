"""A table's `[[variant]]`: how scribes may spell some letters of a normal form."""

from collections.abc import Mapping
from functools import cached_property
from itertools import product
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from site_builder.files.schemas import Filled, Pattern, Schema
from wordtafl.guessing.respelling import Variant


class Sounds(Schema):
    """What the rules' `V` and `C` stand for."""

    vowels: Mapping[Filled, Filled]
    """For each vowel of the keys, the letters that normal forms have for it."""
    consonants: Filled

    @cached_property
    def _plain(self) -> dict[int, str]:
        return {ord(letter): vowel for vowel, letters in self.vowels.items() for letter in letters}

    def unmarked(self, letters: str) -> str:
        return letters.translate(self._plain)

    def spelt_out(self, pattern: str) -> str:
        vowels = "".join(self.vowels.values())
        return pattern.replace("V", f"[{vowels}]").replace("C", f"[{self.consonants}]")


class VariantRule(Schema):
    """The comments of `spelling.toml` explain its keys."""

    name: Filled
    reason: Filled
    normal: Annotated[list[str], Field(min_length=1)]
    spelt: Annotated[list[Filled], Field(min_length=1)]
    match: Literal["in order", "last letter"] | None = None
    after: Pattern = ""
    before: Pattern = ""
    parses: Pattern = ""
    cost: NonNegativeInt
    dialect: Filled
    west_saxon: Literal["regular", "irregular", "never"] = "irregular"
    example: tuple[str, str]
    never: tuple[tuple[str, str], ...] = ()

    @model_validator(mode="after")
    def _pairs_up(self) -> Self:
        if self.match == "in order" and len(self.normal) != len(self.spelt):
            raise ValueError("to match in order, normal and spelt must be equally long")
        if self.match == "last letter" and not all(self.normal):
            raise ValueError("to match by last letter, nothing in normal may be empty")
        return self

    def variant(self, sounds: Sounds) -> Variant:
        """As the engine takes it."""
        sides = self.normal, self.spelt
        pairs = [
            (normal, spelt)
            for normal, spelt in (
                zip(*sides, strict=True) if self.match == "in order" else product(*sides)
            )
            if sounds.unmarked(normal) != spelt
            if self.match != "last letter" or sounds.unmarked(normal)[-1] == spelt[-1]
        ]
        after = self.after and f"(?:{sounds.spelt_out(self.after)})$"
        before = sounds.spelt_out(self.before)
        return Variant(self.name, pairs, self.cost, after, before, self.parses, self.dialect)
