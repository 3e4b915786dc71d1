"""The rules of `spelling.toml`: reading them, and recognising the spellings of scribes."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from site_builder.files.schemas import Schema, named_once, read_toml
from site_builder.lexicons.variants import Sounds, VariantRule
from site_builder.old_english.morphology.norms import Norm, NormRule
from site_builder.old_english.morphology.sounds import CONSONANT, SHORT, VOWELS, unmarked
from wordtafl.guessing import respelling
from wordtafl.guessing.respelling import DEAREST, EDGE, Change

SOUNDS = Sounds(
    vowels={v: "".join(m for m in VOWELS + "AEIOU" if unmarked(m) == v) for v in SHORT},
    consonants=CONSONANT.strip("[]"),
)


class SpellingFile(Schema):
    norm: tuple[NormRule, ...] = ()
    variant: Annotated[list[VariantRule], Field(min_length=1)]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        named_once("norm", (rule.name for rule in self.norm))
        named_once("variant", (rule.name for rule in self.variant))
        return self


class SpellingRules:
    """The rules of one file."""

    def __init__(self, path: Path) -> None:
        self.rules = read_toml(path, SpellingFile)
        self.norms = [Norm(rule) for rule in self.rules.norm]
        self.changes = [c for rule in self.rules.variant for c in rule.variant(SOUNDS).changes()]


class PatternRespeller(respelling.Respeller):
    """The engine's, over forms that are all at hand."""

    def __init__(
        self, changes: Sequence[Change], patterns: Collection[str], most: int = DEAREST
    ) -> None:
        following = {"": EDGE}
        for form in (EDGE + pattern + EDGE for pattern in patterns):
            for at in range(len(form) - 1, 0, -1):
                known = following.get(form[:at], "")
                if form[at] not in known:
                    following[form[:at]] = known + form[at]
                if known:
                    break
        super().__init__(changes, SOUNDS.vowels, lambda start: following.get(start, ""), most)
