"""Random board words with their contexts, for a reader to judge the links by."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from site_builder.lexicons.coverage import board_words
from site_builder.lexicons.stored import StoredLexicon
from site_builder.old_english.corpus.quotations import quotations

SIZE = 200


def sample_lines(stored: StoredLexicon, corpora: Path, seed: int) -> Iterator[str]:
    """Attested board words, each drawn as often as boards have it, with its likeliest lemma."""
    quoted = quotations(stored.language, corpora)
    counts = board_words(stored.lexicon, stored.dice())
    keys = sorted(counts.keys() & quoted.keys())
    for key in Random(seed).choices(keys, [counts[key] for key in keys], k=SIZE):
        lemma = stored.lexicon.lemma(stored.analyses(key)[0].reading.lemma)
        reading = f"{lemma.headword} ({lemma.pos}) {lemma.gloss}" if lemma else "unexplained"
        before, word, after, _ = quoted[key]
        yield f"{key}\t{reading}\t{before}*{word}*{after}"
