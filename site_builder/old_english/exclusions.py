"""Which keys are words, which are names or foreign, and which are nothing at all."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.old_english.clues import Clue, Occurrence
from site_builder.old_english.listed_words import Listed
from site_builder.tables import read_table
from wordtafl.entries import Status
from wordtafl.errors import InputError, quoted
from wordtafl.folding import fold, strangers
from wordtafl.language import Language

UNMARKED: frozenset[Clue] = frozenset({"plain", "caseless"})
NAMED: frozenset[Clue] = frozenset({"person", "place", "people", "phrase", "capital"})
FOREIGN: frozenset[Clue] = frozenset({"foreign", "amid Latin"})


class Verdict(NamedTuple):
    """What a key is, and which of its occurrences count as that."""

    status: Status | None
    """None for a numeral, an abbreviation or a fragment."""
    clues: frozenset[Clue] = frozenset()


WORD = Verdict("word", UNMARKED | {"phrase"})
ALSO_A_NAME = Verdict("word", frozenset({"plain"}))
"""For a word that is more often a name, so that a capital opening a sentence is likely the name."""
WORD_THROUGHOUT = Verdict("word", UNMARKED | NAMED | FOREIGN)
NAME = Verdict("name", UNMARKED | NAMED | FOREIGN)
LATIN = Verdict("foreign", UNMARKED | NAMED | FOREIGN)
NOTHING = Verdict(None)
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


def read_exceptions(tables: Path, language: Language) -> dict[str, Verdict]:
    """The keys that `exceptions.tsv` settles."""
    path = tables / "exceptions.tsv"
    exceptions: dict[str, Verdict] = {}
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
    exceptions: Mapping[str, Verdict],
    language: Language,
) -> dict[str, Verdict]:
    """Judge every key by its own evidence, then by its likeness to a name, then by the table."""
    evidence: dict[str, Counter[Clue]] = defaultdict(Counter)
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


def _judge(key: str, clues: Counter[Clue], listed: Listed, language: Language) -> Verdict:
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
