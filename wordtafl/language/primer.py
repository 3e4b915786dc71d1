"""What a beginner is taught of a strange script, as `lexicons/*/tables/primer.toml` gives it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class PrimerWord(NamedTuple):
    key: str
    normalised: str
    gloss: str


class LetterShape(NamedTuple):
    glyph: str
    looks: str
    """In words that do not give the letter away."""


class PrimerLetter(NamedTuple):
    letter: str
    sense: str
    """What its name means."""
    sounds: str
    cues: Sequence[str]
    """Single sounds that it can be asked for by."""
    rivals: str
    """The letters that can write one of those too."""
    looks: str
    word: PrimerWord
    other: LetterShape | None
    """In the script's other set of shapes, where it differs."""


class MarkedLetter(NamedTuple):
    """One that inscriptions make from a letter of the alphabet, such as a stung rune."""

    glyph: str
    letter: str
    note: str


class Primer(NamedTuple):
    letters: Mapping[str, PrimerLetter]
    """Empty for a language that has no primer."""
    alike: Sequence[str]
    """Groups of letters that are taken for each other."""
    other_alike: Sequence[str]
    other_shapes: str
    """What the other set of shapes is called, if there is one."""
    marked: Sequence[MarkedLetter]

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Primer":
        return cls(
            {letter: _letter(letter, **facts) for letter, facts in data.get("letter", {}).items()},
            data.get("alike", ()),
            data.get("other_alike", ()),
            data.get("other_shapes", ""),
            [MarkedLetter(**marked) for marked in data.get("marked", ())],
        )

    def look_alikes(self, letter: str, *, other_shapes: bool) -> list[str]:
        groups = self.other_alike if other_shapes else self.alike
        return [*dict.fromkeys(c for g in groups if letter in g for c in g if c != letter)]


def _letter(
    letter: str, word: Sequence[str], other: Mapping[str, str] | None, **facts: Any
) -> PrimerLetter:
    shape = LetterShape(**other) if other else None
    return PrimerLetter(letter, word=PrimerWord(*word), other=shape, **facts)
