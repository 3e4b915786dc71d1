"""Random words of the lexicon, with what a reader needs to judge them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from random import Random

from site_builder.corpora.wiktionary import Page
from site_builder.lexicons.coverage import board_words
from site_builder.lexicons.draft import Quotation
from site_builder.lexicons.stored import StoredLexicon
from site_builder.old_english.corpus.quotations import quotations
from wordtafl.errors import InputError
from wordtafl.game.referee import Referee
from wordtafl.game.settings import MODE
from wordtafl.lexicon.entries import Lemma

SIZE = 200
PARSES_SHOWN = 3
_WIKTIONARY = re.compile(r"Wiktionary: ([^;]+)")


def sample_lines(stored: StoredLexicon, corpora: Path, seed: int) -> Iterator[str]:
    """Attested board words, each drawn as often as boards have it, with its likeliest lemma."""
    quoted = quotations(stored.language, corpora)
    for key in _drawn(board_words(stored.lexicon, stored.dice()), quoted.__contains__, seed):
        lemma = stored.lexicon.lemma(stored.analyses(key)[0].reading.lemma)
        before, word, after, *_ = quoted[key]
        yield f"{key}\t{_described(lemma)}\t{before}*{word}*{after}"


def unattested_lines(stored: StoredLexicon, mode: str, seed: int) -> Iterator[str]:
    """Board words that no scribe wrote, drawn likewise, with the reading that scores."""
    rules = {MODE.name: mode}
    referee = Referee(stored.lexicon, rules)

    def is_unattested(key: str) -> bool:
        form = stored.form(key)
        return not form or form.status != "word"

    for key in _drawn(board_words(stored.lexicon, stored.dice(), rules), is_unattested, seed):
        reading = referee.judge(key).readings[0]
        lemma, parses = referee.lexicon.lemma(reading.lemma), reading.parses[:PARSES_SHOWN]
        yield f"{key}\t{_described(lemma)}\t{', '.join(parses)}\t{reading.dialect}"


def gloss_lines(
    stored: StoredLexicon, clark_hall: Mapping[str, Quotation], pages: Iterable[Page], seed: int
) -> Iterator[str]:
    """Lemmas, rare and common alike, beside the dictionaries. `clark_hall` is by lemma id."""
    senses: dict[str, list[str]] = defaultdict(list)
    for page in pages:
        senses[page.headword] += [f"({s.pos}) {'; '.join(s.senses)}" for s in page.sections]
    ids = sorted(stored.headwords)
    for id_ in Random(seed).sample(ids, min(SIZE, len(ids))):
        article, name = clark_hall.get(id_), _WIKTIONARY.search(stored.headwords[id_].source)
        yield "\t".join(
            (
                id_,
                _described(stored.lexicon.lemma(id_)),
                f"Clark Hall: {article.word + article.after if article else '-'}",
                f"Wiktionary: {' '.join(senses[name[1]]) if name else '-'}",
            )
        )


def _drawn(counts: Counter[str], is_wanted: Callable[[str], bool], seed: int) -> list[str]:
    keys = sorted(filter(is_wanted, counts))
    if not keys:
        raise InputError("The boards have no such words to draw in this mode.")
    return Random(seed).choices(keys, [counts[key] for key in keys], k=SIZE)


def _described(lemma: Lemma | None) -> str:
    return f"{lemma.headword} ({lemma.pos}) {lemma.gloss}" if lemma else "unexplained"
