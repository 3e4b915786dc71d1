"""How far the IPA of headwords agrees with a second transcription, allophones aside."""

import re
from collections.abc import Iterator
from pathlib import Path

from site_builder.files.tables import read_records
from site_builder.lexicons.pronouncing import ipa_of
from site_builder.lexicons.stored import StoredLexicon
from site_builder.old_english.evaluation.shares import Share

_ALLOPHONES = str.maketrans("vzðɣŋxç", "fsθɡnhh", "ˌ\u032f\u0361")
_ONSET = re.compile("ˈ([^ɑæeiouyø]*)")


def pronunciation_agreement(
    stored: StoredLexicon, sample: Path, *, misses: bool = False
) -> Iterator[str]:
    """Every sound, length and the main stress must agree. Secondary stress is not compared."""
    rows = [row for _, row in read_records(sample, ("lemma", "ipa"))]
    wrong = []
    for row in rows:
        word = stored.lexicon.lemma(row["lemma"])
        ours = word and ipa_of(word.headword, word.pos, stored)
        if phonemic(ours or "") != phonemic(row["ipa"]):
            wrong.append(f"  {row['lemma']}: /{ours}/, not /{row['ipa']}/")
    yield f"Agree: {Share(len(rows) - len(wrong), len(rows))}"
    if misses:
        yield from wrong


def phonemic(ipa: str) -> str:
    """The stress moves to its vowel, so that where a syllable begins does not matter."""
    return _ONSET.sub(r"\1ˈ", ipa.translate(_ALLOPHONES))
