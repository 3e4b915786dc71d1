"""The Latin in editions that do not mark it, found by its likeness to the Latin that others do."""

import re
from collections.abc import Iterator, Sequence

from wordtafl.reading.editions import Look, foreign_places

NEVER_LATIN = re.compile("[þw]")
ENGLISH_SPELLING = re.compile(r"y|æ.|ea.|eo[^rs]|^ge|^h[lnr]|cg|ht|ung")
LATIN_ENDING = re.compile(r"(us|is|[aeu]m|[aeiu]t|nt|[aoiæ]|[aeo]s|ur|[aeiu]re|ae|te|ne)$")
LEAST_UNKNOWN = 3
"""Words that only look Latin, to make a run. Two are as often English: *fīftegum mancessa*."""


def look(key: str, as_latin: int, as_english: int, listed: bool) -> Look:
    """What a key seems to be, from its occurrences in the marked texts or else from its letters."""
    if NEVER_LATIN.search(key):
        return "native"
    if as_latin:
        return "foreign" if as_latin > as_english and not listed else "either"
    if as_english or ENGLISH_SPELLING.search(key):
        return "native"
    return "like foreign" if LATIN_ENDING.search(key) and not listed else "either"


def latin_places(looks: Sequence[Look]) -> Iterator[int]:
    """The places of a sentence's Latin words."""
    return foreign_places(looks, LEAST_UNKNOWN)
