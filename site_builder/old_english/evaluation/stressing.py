"""How far the stress of headwords agrees with the dots in the glossary of Sweet's Primer."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from site_builder.lexicons.pronouncing import transcriber_of
from site_builder.lexicons.stored import StoredLexicon
from site_builder.old_english.morphology.sounds import syllables, undotted
from site_builder.sounds.table import MAIN, undivided

_SWEETS_LETTERS = str.maketrans({"ę": "e", "ǫ": "o", "-": "", "·": MAIN})


def stress_agreement(
    stored: StoredLexicon, printed: Iterable[str], *, misses: bool = False
) -> Iterator[str]:
    """On the words of two syllables or more that both spell alike, length marks included."""
    ours = _marked_headwords(stored)
    theirs = {undotted(word).translate(_SWEETS_LETTERS) for word in printed}
    shared = sorted(w for w in theirs if undivided(w) in ours and syllables(undivided(w)) > 1)
    for title, is_dotted in (("With a dot", True), ("Without, so on the first syllable", False)):
        words = [word for word in shared if (MAIN in word) == is_dotted]
        wrong = [w for w in words if _stressed(w) not in map(_stressed, ours[undivided(w)])]
        right = len(words) - len(wrong)
        yield f"{title}: {right:,} of {len(words):,} agree ({right / len(words):.1%})"
        if misses:
            yield from (f"  {word}, not {min(ours[undivided(word)])}" for word in wrong)


def _marked_headwords(stored: StoredLexicon) -> dict[str, set[str]]:
    marked: dict[str, set[str]] = defaultdict(set)
    if transcriber := transcriber_of(stored):
        for word in stored.headwords.values():
            elements = transcriber.elements(word.headword, word.pos)
            marked[undotted(word.headword)].add(undotted("".join(elements)).lstrip("-"))
    return marked


def _stressed(marked: str) -> int:
    """How many syllables come before the main stress."""
    before = marked[: max(marked.find(MAIN), 0)]
    return sum(map(syllables, re.split(r"\W", before)))
