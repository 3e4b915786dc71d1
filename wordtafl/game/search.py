"""Searching the lexicon by any spelling, or by English gloss."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Literal, NamedTuple

from wordtafl.errors import InputError
from wordtafl.game.referee import Reason, Referee
from wordtafl.game.refusals import explain, written_as_one
from wordtafl.game.solutions import distance
from wordtafl.guessing.guesses import Guess
from wordtafl.guessing.typed import guesses_at
from wordtafl.language.aliases import meanings, without_aliases
from wordtafl.language.folding import fold, respelt
from wordtafl.language.labels import LABELS
from wordtafl.language.lengths import lengths_of, misfit
from wordtafl.language.pasting import GAP, cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Entry, Lemma, Name, Reading, is_apart
from wordtafl.lexicon.glossary import glossary_of
from wordtafl.lexicon.joins import guessed_parts
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.shelves import keys_near

MOST_HITS = 40
_MOST_KEYS_SCANNED = 600
_BETWEEN_WORDS = re.compile(r"[\s,;/]+")
_FIGURES_AROUND = re.compile(r"^\d+|\d+$")


class Hit(NamedTuple):
    by: Literal["spelling", "gloss", "beginning"]
    lemma: Lemma | None
    word: str = ""
    parses: tuple[str, ...] = ()
    name: Name | None = None
    by_rule: bool = False
    """Whether only a mode that loads on demand has this form, which makes it unattested."""


class SearchResult(NamedTuple):
    hits: list[Hit]
    more: bool
    """Whether some were left off."""
    reason: Reason | None
    """Why the query is no word to play, which `message` says in full."""
    message: str


class GuessHit(NamedTuple):
    guess: Guess
    has_card: bool
    """Whether the lexicon has its lemma."""


class Split(NamedTuple):
    """Words that are written as one."""

    parts: Sequence[str] = ()
    hits: Sequence[Hit] = ()
    """What each part is likeliest to be, in their order."""
    message: str = ""


def search(query: str, referee: Referee) -> SearchResult:
    """Exact spellings, glosses, then words that begin so."""
    query = query.strip()
    if len(query) > MAX_WORD_LETTERS:
        raise InputError(f"A search has at most {MAX_WORD_LETTERS} letters.")
    lexicon = referee.lexicon
    text = cleaned(query, referee.language)
    hits: dict[str, Hit] = {}
    found = _as_a_whole(query, text, lexicon) or _word_by_word(text, lexicon)
    apart = split_up(query, lexicon, guess=not found)
    for hit in [*apart.hits, *found]:
        hits.setdefault(hit.lemma.id if hit.lemma else hit.name.form if hit.name else hit.word, hit)
    verdict = referee.look_up(query)
    message = "" if verdict.reason == "too-short" else explain(verdict, referee)
    message = apart.message or message
    shown = list(hits.values())[:MOST_HITS]
    return SearchResult(shown, len(hits) > MOST_HITS, verdict.reason, message)


def guess_hits(query: str, lexicon: Lexicon) -> list[GuessHit]:
    """For a spelling that `search` cannot explain. They need the annex, which it does without."""
    guesses = guesses_at(query.strip(), lexicon)
    return [GuessHit(guess, bool(lexicon.lemma(guess.lemma))) for guess in guesses]


def spelt_so(query: str, lexicon: Lexicon) -> list[Hit]:
    """What a search finds by spelling, which is more than a round accepts."""
    text = cleaned(query, lexicon.language)
    return _as_a_word(text, lexicon) or _word_by_word(text, lexicon)


def split_up(query: str, lexicon: Lexicon, *, guess: bool) -> Split:
    """The parts of a string that the corpora have joined, or by a `guess` those of any other."""
    language = lexicon.language
    if not lexicon.joins:
        return Split()
    text = cleaned(query, language)
    spellings = text, without_aliases(text, language)
    keys = [*dict.fromkeys(respelt(fold(s, language), language) for s in spellings)]
    known = [(key, lexicon.joins[key]) for key in keys if key in lexicon.joins]
    guessed = ((key, guessed_parts(key, lexicon)) for key in keys if guess)
    for key, parts in chain(known, guessed):
        if parts:
            hits = [hit for part in parts for hit in _up_to_a_word(part, lexicon)]
            verb = "is" if known else "is not in the lexicon. It may be"
            message = f"{language.cite(key)} {verb} {written_as_one(parts, language)}."
            return Split(parts, hits, message)
    return Split()


def _up_to_a_word(key: str, lexicon: Lexicon) -> Iterator[Hit]:
    """The likeliest word, after any names that the key is more often."""
    for hit in _by_spelling(key, lexicon):
        yield hit
        if not hit.name:
            return


def as_typed(
    text: str, entry: Entry, readings: Sequence[Reading], lexicon: Lexicon
) -> list[Reading | Name]:
    """An entry's readings and names, in their order unless the text tells them apart.

    Length marks do: gōdes is ‘good’ before it is ‘God’s’, and gǣst is the word that is spelt so
    before it is a scribe's gāst. A capital singles out a name, except from the commonest words,
    which often have one too.
    """
    likeliest = lexicon.lemma(readings[0].lemma) if readings else None
    capital = text[:1].isupper() and not text.isupper()
    singled_out = capital and not (likeliest and likeliest.level == "core")
    marks, lengths = lengths_of(text), dict(zip(entry.readings, entry.lengths, strict=False))

    def rank(sense: Reading | Name) -> tuple[int, int]:
        if isinstance(sense, Name):
            return misfit(marks, lengths_of(sense.form)), -1 if sense.first or singled_out else 2
        unlike = misfit(marks, lengths.get(sense, marks))
        is_odd = not (sense.normal or sense.leads)
        return unlike, bool(marks) and not unlike and is_odd

    senses: list[Reading | Name] = [*readings, *entry.names]
    return sorted(senses, key=rank)


def _as_a_whole(query: str, text: str, lexicon: Lexicon) -> list[Hit]:
    return [
        *_as_a_word(text, lexicon),
        *(Hit("gloss", lemma) for lemma in glossary_of(lexicon).meaning(query)),
        *(hit for key in _keys(text, lexicon) for hit in _by_beginning(key, lexicon)),
    ]


def _word_by_word(text: str, lexicon: Lexicon) -> list[Hit]:
    """A phrase of the language, or a compound written apart. Half a phrase is likely English.

    Numbers of lines and notes are passed over, as is the label in `cyning, m.`
    """
    bare = (_FIGURES_AROUND.sub("", word) for word in _BETWEEN_WORDS.split(text))
    words = [(word, _as_a_word(word, lexicon)) for word in bare if word]
    joined = _as_a_word("".join(word for word, _ in words), lexicon)
    found = [hits for at, (word, hits) in enumerate(words) if not (at and word in LABELS)]
    return [*joined, *chain(*found)] if all(found) else joined


def _as_a_word(text: str, lexicon: Lexicon) -> list[Hit]:
    """By key, then by the forms that cards print, which may be in another script."""
    hits = [hit for key in _keys(text, lexicon) for hit in _by_spelling(key, lexicon, text)]
    printed = [
        hit
        for _, key, lemma_id in lexicon.printed(text)
        for hit in _by_spelling(key, lexicon)
        if hit.lemma == lexicon.lemma(lemma_id)
    ]
    hits += [*printed, *(Hit("spelling", lemma) for lemma in lexicon.cited(text))]
    named = sorted(lexicon.named(text), key=lambda pair: distance(pair[0], text.lower()))
    hits += [Hit("spelling", None, key, name=name) for key, name in named]
    if lexicon.entry(text.lower()) or not lexicon.language.glyphs:
        return hits

    def is_printed_so(hit: Hit) -> bool:
        if hit.name:
            return text[0].isupper() and any(hit.name == name for _, name in named)
        return bool(hit.lemma and lexicon.is_headword(text, hit.lemma))

    return sorted(hits, key=lambda hit: (not is_printed_so(hit), hit not in printed))


def _keys(text: str, lexicon: Lexicon) -> list[str]:
    """A dictionary is lenient: letters on no die become the ones that stand for them."""
    language = lexicon.language
    if any(sign in text for sign in language.lacunae):
        return _restored(text, lexicon)
    text = "".join(language.stand_ins.get(fold(c, language), c) for c in text)
    spellings = meanings(text, language, lexicon.has_prefix)
    return [key for key in dict.fromkeys(fold(s, language) for s in spellings) if key]


def _restored(text: str, lexicon: Lexicon) -> list[str]:
    """The shortest keys that fit what is left of one. Then, its dashes may be hyphens."""
    language = lexicon.language
    pattern = whole = ""
    for sign, run in groupby(text, lambda c: c if c in language.lacunae else ""):
        letters = respelt(fold(piece := "".join(run), language), language)
        pattern += ".*" if sign == GAP else "." * len(piece) if sign else re.escape(letters)
        whole += "" if sign else letters
    if not whole:
        return []
    fitting = [*filter(re.compile(pattern).fullmatch, lexicon.keys)]
    shortest = min(map(len, fitting), default=0)
    return [key for key in fitting if len(key) == shortest] + [whole]


def _by_spelling(key: str, lexicon: Lexicon, typed: str = "") -> Iterator[Hit]:
    entry = lexicon.entry(key)
    for sense in as_typed(typed, entry, entry.readings, lexicon) if entry else ():
        if isinstance(sense, Name):
            yield Hit("spelling", None, key, name=sense)
        else:
            by_rule = is_apart(sense, lexicon.language.on_demand)
            yield Hit("spelling", lexicon.lemma(sense.lemma), key, sense.parses, by_rule=by_rule)


def _by_beginning(key: str, lexicon: Lexicon) -> Iterator[Hit]:
    _, keys = keys_near(lexicon.keys, key)
    start = bisect_left(keys, key)
    longer = (k for k in keys[start : start + _MOST_KEYS_SCANNED] if k.startswith(key))
    likeliest = (e.readings[0] for e in map(lexicon.entry, longer) if e and e.readings)
    lemmas = filter(None, (lexicon.lemma(reading.lemma) for reading in likeliest))
    return (Hit("beginning", lemma) for lemma in sorted(lemmas, key=lambda m: -m.occurrences))
