"""The annex's section `guessing`, as the builder writes it and the guesser reads it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

SUFFIX_MARK = "-"
"""Starts the stem of a suffix, which inflects as a word does but is never found as one."""
_SAME_LETTER, _SAME_REST = ".", "~"


class Tables(TypedDict):
    vowels: Mapping[str, str]
    """For each vowel of the keys, the letters that normal forms have for it."""
    id_letters: Mapping[str, str]
    id_tags: Mapping[str, str]
    variants: Sequence[Sequence[Any]]
    """The fields of each `Variant`, and likewise below."""
    prefixes: Sequence[Sequence[Any]]
    suffixes: Sequence[Sequence[Any]]
    compounds: Sequence[Sequence[Any]]
    stems: str
    """Sorted lines of a stem, its model, and its word's id or the distance to the line with it."""
    reserve: str
    """A line beside each of those. For a word that the lexicon lacks, it has the headword, the
    occurrences to expect, and any parts that stand in for a gloss."""
    glosses: str
    """Another, with such a word's gloss."""
    models: Sequence[str]
    """A part of speech, genders, and `infix:set` for each group of forms."""
    endings: Sequence[str]
    """The sets, of `ending:cell` for each form."""
    cells: Sequence[tuple[int, float, Sequence[int]]]
    """A form's cost, its share of its word, and its parses."""
    parses: Sequence[str]


class PrefixRow(NamedTuple):
    """The comments of a language's `affixes.toml` explain the fields."""

    form: str
    shown: str
    gloss: str
    to: Sequence[str]
    cost: int
    optional: bool
    cells: Mapping[str, Sequence[str]]
    makes: str


class Suffix(NamedTuple):
    form: str
    shown: str
    gloss: str
    to: Sequence[str]
    cost: int
    replaces: Sequence[str]
    cells: Sequence[str]
    stem: str


class Compound(NamedTuple):
    """The comments of a language's `guessing.toml` explain the fields."""

    first: Sequence[str]
    cells: Sequence[str]
    last: Sequence[str]
    cost: int
    drops: Sequence[str]


class LetterMap:
    """From the letters of normal forms to those of keys and of ids."""

    def __init__(self, vowels: Mapping[str, str], id_letters: Mapping[str, str]) -> None:
        self._plain = {ord(letter): vowel for vowel in vowels for letter in vowels[vowel]}
        self._for_ids = {code: id_letters.get(v, v) for code, v in self._plain.items()}
        self._for_ids |= {ord(letter): spelt for letter, spelt in id_letters.items()}

    def key(self, form: str) -> str:
        return form.translate(self._plain)

    def for_id(self, form: str) -> str:
        return form.translate(self._for_ids)


def relative(text: str, base: str) -> str:
    """Text in terms of one that it begins like, which packs far smaller: `ġ~an` beside `gield`."""
    if text.startswith(base):
        return _SAME_REST + text[len(base) :]
    head = "".join(_SAME_LETTER if a == b else a for a, b in zip(text, base, strict=False))
    if len(text) < len(base):
        return head
    return head.rstrip(_SAME_LETTER) + _SAME_REST + text[len(base) :]


def absolute(written: str, base: str) -> str:
    head, rest, tail = written.partition(_SAME_REST)
    letters = "".join(b if a == _SAME_LETTER else a for a, b in zip(head, base, strict=False))
    return letters + base[len(head) :] + tail if rest else letters
