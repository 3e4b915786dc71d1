"""What the rules make of a spelling."""

from typing import NamedTuple

NEW_MARK = "0"
"""Ends the id of a word that no dictionary has. Homonyms are numbered from 2, so none has it."""


def is_coined(lemma_id: str) -> bool:
    return lemma_id.endswith(NEW_MARK) and lemma_id[-2:-1].isalpha()


class Part(NamedTuple):
    """An element of a compound, or one of several words that are written as one."""

    lemma: str
    """Empty for an affix or a name."""
    headword: str
    gloss: str


class Guess(NamedTuple):
    """A reading that the lexicon does not list."""

    lemma: str
    """An id, which the lexicon need not have."""
    headword: str
    pos: str
    gloss: str
    """Its own, or else those of its parts."""
    parses: tuple[str, ...]
    """Likeliest first."""
    genders: tuple[str, ...] = ()
    """Those of a noun, as terms of the grammar."""
    cost: int = 0
    """0 for a regular cell of a dictionary word, and about 5 for what is far-fetched."""
    weight: float = 1.0
    """About how often the corpora would have the spelling in this reading."""
    parts: tuple[Part, ...] = ()
    """Those of a word that no dictionary has, or that has no gloss of its own."""
    form: str = ""
    """The normal form that the key spells, with its length marks."""
    rules: tuple[str, ...] = ()
    """The names of the rules of spelling that lead from that form to the key."""
