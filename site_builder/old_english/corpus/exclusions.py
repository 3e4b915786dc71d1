"""Which keys are words, which are names or foreign, and which are nothing at all."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.files.tables import read_table
from site_builder.old_english.corpus.clues import Evidence, Occurrence
from site_builder.old_english.corpus.listed_words import Listed
from wordtafl.errors import InputError, quoted
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold, strangers
from wordtafl.lexicon.entries import Status

UNMARKED: frozenset[Evidence] = frozenset({"plain", "caseless"})
NAMED: frozenset[Evidence] = frozenset({"person", "place", "people", "phrase", "capital"})
FOREIGN: frozenset[Evidence] = frozenset({"foreign", "amid Latin"})


class Identity(NamedTuple):
    """What a key is, and which of its occurrences count as that."""

    status: Status | None
    """None for a numeral, an abbreviation or a fragment."""
    clues: frozenset[Evidence] = frozenset()


WORD = Identity("word", UNMARKED | {"phrase"})
ALSO_A_NAME = Identity("word", frozenset({"plain"}))
"""For a word that is more often a name, so that a capital opening a sentence is likely the name."""
WORD_THROUGHOUT = Identity("word", UNMARKED | NAMED | FOREIGN)
NAME = Identity("name", UNMARKED | NAMED | FOREIGN)
LATIN = Identity("foreign", UNMARKED | NAMED | FOREIGN)
NOTHING = Identity(None)
VERDICTS = {
    "word": WORD,
    "also a name": ALSO_A_NAME,
    "word throughout": WORD_THROUGHOUT,
    "name": NAME,
    "foreign": LATIN,
    "nothing": NOTHING,
}
"""By their names in the table of exceptions."""

NUMERAL = re.compile(r"m{0,4}d?c{0,4}(xc|xl|l?x{0,4})(ix|iu|u?i{0,4})")
VOWEL = re.compile("[aæeiouy]")
NEVER_IN_LATIN = re.compile("[þw]")
ADJECTIVE = re.compile(r"(.+isc)(|a|e|an|es|ne|um|e?re|e?ra)")
"""An adjective made from a name, such as *englisc*, with its ending."""
NAME_ENDINGS = ("", "a", "e", "æ", "as", "es", "an", "um", "us", "is", "am", "em", "i", "o")
"""Old English and Latin: scribes decline names in both."""
SHORTEST_STEM = 5
"""Shorter stems of names are too often those of common words."""


def read_exceptions(tables: Path, language: Language) -> dict[str, Identity]:
    """The keys that `exceptions.tsv` settles."""
    path = tables / "exceptions.tsv"
    exceptions: dict[str, Identity] = {}
    for row in read_table(path, ("key", "verdict", "reason")):
        key, verdict = fold(row["key"], language), VERDICTS.get(row["verdict"].lower())
        if verdict is None or not row["reason"]:
            raise InputError(
                f"In {path}, {quoted(key)} needs a reason and one of the verdicts "
                f"{', '.join(VERDICTS)}."
            )
        if verdict.status == "word" and strangers(key, language):
            raise InputError(f"In {path}, {quoted(key)} has a letter that is on no die.")
        if exceptions.setdefault(key, verdict) != verdict:
            raise InputError(f"In {path}, {quoted(key)} has two different verdicts.")
    return exceptions


def verdicts(
    tally: Counter[Occurrence],
    listed: Listed,
    exceptions: Mapping[str, Identity],
    language: Language,
) -> dict[str, Identity]:
    """Judge every key by its own evidence, then by its likeness to a name, then by the table."""
    evidence: dict[str, Counter[Evidence]] = defaultdict(Counter)
    for (key, clue), count in tally.items():
        evidence[key][clue] = count
    judged = {key: _judge(key, clues, listed, language) for key, clues in evidence.items()}
    judged.update(exceptions)
    stems = {
        stem
        for key, verdict in judged.items()
        if verdict == NAME and key not in listed.common
        for stem in _stems(key) - listed.common
    }
    for key, clues in evidence.items():
        unknown = key not in listed.common and key not in exceptions and clues.keys() <= UNMARKED
        if unknown and judged[key] == WORD and _stems(key) & stems:
            judged[key] = NAME
    return judged


def _judge(key: str, clues: Counter[Evidence], listed: Listed, language: Language) -> Identity:
    unmarked, named, foreign = (sum(clues[c] for c in kind) for kind in (UNMARKED, NAMED, FOREIGN))
    common = key in listed.common
    if not (unmarked or named or foreign) or not key.isalpha() or not VOWEL.search(key):
        return NOTHING
    if NUMERAL.fullmatch(key) and not common and (clues["numeral"] or not foreign):
        return NOTHING
    if strangers(key, language):
        return NAME if named > foreign else LATIN if foreign else NOTHING
    if (adjective := ADJECTIVE.fullmatch(key)) and adjective[1] in listed.proper:
        return WORD_THROUGHOUT
    if named > clues["plain"]:
        if common and clues["plain"]:
            return ALSO_A_NAME
        return NAME if named >= foreign else LATIN
    if common and unmarked:
        return WORD
    if foreign >= unmarked and not (unmarked and NEVER_IN_LATIN.search(key)):
        return LATIN
    return NAME if key in listed.proper and not clues["plain"] else WORD


def _stems(key: str) -> set[str]:
    stems = (key.removesuffix(ending) for ending in NAME_ENDINGS)
    return {stem for stem in stems if len(stem) >= SHORTEST_STEM}
