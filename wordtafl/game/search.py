"""Searching the lexicon by any spelling, or by English gloss."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain
from typing import Literal, NamedTuple

from wordtafl.errors import InputError
from wordtafl.game.referee import Reason, Referee
from wordtafl.game.refusals import explain
from wordtafl.language.aliases import meanings
from wordtafl.language.folding import fold
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Lemma
from wordtafl.lexicon.lexicon import Lexicon

MOST_HITS = 40
_MOST_KEYS_SCANNED = 600


class Hit(NamedTuple):
    by: Literal["spelling", "gloss", "beginning"]
    lemma: Lemma | None
    word: str = ""
    parses: tuple[str, ...] = ()


class SearchResult(NamedTuple):
    hits: list[Hit]
    more: bool
    """Whether some were left off."""
    reason: Reason | None
    """Why the query is no word to play, which `message` says in full."""
    message: str


def search(query: str, referee: Referee) -> SearchResult:
    """Exact spellings, glosses, then words that begin so."""
    query = query.strip()
    if len(query) > MAX_WORD_LETTERS:
        raise InputError(f"A search has at most {MAX_WORD_LETTERS} letters.")
    lexicon, language = referee.lexicon, referee.language
    as_word = _respelt(query.replace("-", ""), lexicon)
    spellings = meanings(as_word, language, lexicon.has_prefix)
    keys = [key for key in dict.fromkeys(fold(s, language) for s in spellings) if key]
    hits: dict[str, Hit] = {}
    for hit in chain(
        (hit for key in keys for hit in _by_spelling(key, lexicon)),
        _by_headword(fold(query, language), lexicon),
        _by_gloss(query, lexicon),
        (hit for key in keys for hit in _by_beginning(key, lexicon)),
    ):
        hits.setdefault(hit.lemma.id if hit.lemma else hit.word, hit)
    verdict = referee.look_up(query)
    message = "" if verdict.reason == "too-short" else explain(verdict, referee)
    shown = list(hits.values())[:MOST_HITS]
    return SearchResult(shown, len(hits) > MOST_HITS, verdict.reason, message)


def _respelt(text: str, lexicon: Lexicon) -> str:
    """A dictionary is lenient: letters on no die become the ones that stand for them."""
    stand_ins = lexicon.language.stand_ins
    return "".join(stand_ins.get(fold(c, lexicon.language), c) for c in text)


def _by_spelling(key: str, lexicon: Lexicon) -> Iterator[Hit]:
    entry = lexicon.entry(key)
    for reading in entry.readings if entry else ():
        yield Hit("spelling", lexicon.lemma(reading.lemma), key, reading.parses)


def _by_headword(key: str, lexicon: Lexicon) -> Iterator[Hit]:
    """Headwords are not always keys: a runic lexicon's are in the Latin alphabet."""
    return (Hit("spelling", lemma) for lemma in lexicon.headwords.get(key, ()))


def _by_gloss(query: str, lexicon: Lexicon) -> Iterator[Hit]:
    english = re.sub(r"^(?:to|an?|the) (?=\w)", "", " ".join(query.lower().split()))
    if not english:
        return iter(())
    pattern = re.compile(rf"\b{re.escape(english)}\b")
    glossed = (m for m in lexicon.lemmas.values() if english in m.gloss.lower())
    matches = [m for m in glossed if pattern.search(m.gloss.lower())]

    def closeness(lemma: Lemma) -> tuple[bool, int]:
        senses = (sense.strip().removeprefix("to ") for sense in re.split("[,;]", lemma.gloss))
        return english not in senses, -lemma.occurrences

    return (Hit("gloss", lemma) for lemma in sorted(matches, key=closeness))


def _by_beginning(key: str, lexicon: Lexicon) -> Iterator[Hit]:
    start = bisect_left(lexicon.keys, key)
    longer = (k for k in lexicon.keys[start : start + _MOST_KEYS_SCANNED] if k.startswith(key))
    likeliest = (next(_by_spelling(k, lexicon), None) for k in longer)
    lemmas = [hit.lemma for hit in likeliest if hit and hit.lemma]
    return (Hit("beginning", lemma) for lemma in sorted(lemmas, key=lambda m: -m.occurrences))
