"""All that a spelling can be, and how likely each is before its sentence is read."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wordtafl.guessing.guesser import guesser_of
from wordtafl.guessing.guesses import Guess, Part
from wordtafl.language.aliases import without_aliases
from wordtafl.language.folding import fold, respelt, strangers
from wordtafl.language.lengths import Lengths, lengths_of
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Entry, Lemma, Name
from wordtafl.lexicon.joins import guessed_parts
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.editions import Editions, Look
from wordtafl.reading.passages import UNKNOWN, Meaning

UNSEEN = 0.5
"""The occurrences that are credited to a listed spelling which the corpora have once or never."""
_LATER = 0.8
"""A reading weighs at most this share of the one that the lexicon puts before it."""
_SHARE_OF_A_LEMMA = 0.002
_LEAST = 0.01
_RESPELT = 0.3
"""The weight of what a spelling is only by an alias or a stand-in, beside what it is plainly."""
_SPELLINGS_KEPT = 1 << 16


class Possibility(NamedTuple):
    meaning: Meaning
    weight: float
    """About how often the corpora have the spelling in this meaning."""
    terms: tuple[str, ...] = ()
    """What it has besides a parse, such as a noun's gender."""
    lengths: Lengths | None = None
    """Its long syllables, if they are known."""


class WrittenForm(NamedTuple):
    plain: str
    """Without an editor's brackets and signs."""
    key: str
    lengths: Lengths
    """The syllables that it marks as long."""
    options: tuple[Possibility, ...]
    look: Look
    figures: int
    """Its value as Roman figures, if it has one."""
    is_listed: bool
    """Whether the lexicon has it as a word or a name."""


class WrittenForms:
    def __init__(self, lexicon: Lexicon) -> None:
        tables = lexicon.annex("context")
        self.editions = Editions(tables.get("editions", {}))
        self._lexicon, self._language = lexicon, lexicon.language
        self._lesser_name = self.editions.odds.get("lesser_name", _LEAST)
        self._guesser = guesser_of(lexicon)
        self._counts: Mapping[str, str] = tables.get("counts", {})
        self._genders = {
            lemma: (*genders.split(),)
            for genders, lemmas in tables.get("genders", {}).items()
            for lemma in lemmas.split()
        }
        self.of = lru_cache(_SPELLINGS_KEPT)(self._spelling)
        self._part = cache(self._likeliest_part)

    def is_listed(self, text: str) -> bool:
        return self.of(text).is_listed

    def genders(self, lemma: str) -> tuple[str, ...]:
        """Those of a noun of the lexicon."""
        return self._genders.get(lemma, ())

    def _spelling(self, text: str) -> WrittenForm:
        if len(text) > MAX_WORD_LETTERS:
            return WrittenForm(text, "", (), (), "native", 0, False)
        plain = text if text.isascii() and text.isalpha() else cleaned(text, self._language)
        keys = [*dict.fromkeys(self._keys(plain))]
        entries = [entry for key in keys if (entry := self._lexicon.entry(key))]
        options = [
            option._replace(weight=option.weight * _RESPELT**at)
            for at, entry in enumerate(entries)
            for option in self._listed(entry)
        ]
        is_listed, key = bool(options), entries[0].key if entries else keys[0]
        is_foreign = not options and any(entry.status == "foreign" for entry in entries)
        if any(option.meaning.kind == "word" for option in options):
            options += map(self._guessed, self._guesser.further(key))
        elif not is_foreign:
            options += self._unlisted([k for k in keys if not strangers(k, self._language)])
        look = self.editions.look(key, is_word=is_listed, is_foreign=is_foreign)
        figures = self.editions.roman(keys[0])
        return WrittenForm(plain, key, lengths_of(plain), (*options,), look, figures, is_listed)

    def _keys(self, plain: str) -> Iterator[str]:
        """The literal key, then what an abbreviation, an alias or a stand-in would make it."""
        key = fold(plain, self._language)
        if key in self.editions.abbreviations:
            yield self.editions.abbreviations[key]
        if not strangers(key, self._language):
            yield key
        yield respelt(key, self._language)
        entry = self._lexicon.entry(key)
        if not (entry and entry.readings):
            for old, new in self.editions.respellings:
                if old in plain.lower():
                    other = fold(plain.lower().replace(old, new), self._language)
                    yield respelt(other, self._language)
            yield respelt(
                fold(without_aliases(plain, self._language), self._language), self._language
            )

    def _listed(self, entry: Entry) -> Iterator[Possibility]:
        counts = [*map(int, self._counts.get(entry.key, "").split())]
        most = total = max(UNSEEN, sum(counts))
        lengths: Sequence[Lengths | None] = entry.lengths or [None] * len(entry.readings)
        for at, reading in enumerate(entry.readings):
            if lemma := self._lexicon.lemma(reading.lemma):
                seen = counts[at] if at < len(counts) else 0
                weight = min(max(seen, _unseen(lemma) if at else UNSEEN), most)
                most = weight * _LATER if seen else most
                word = lemma.id, lemma.headword, lemma.pos, lemma.gloss, reading.parses, lemma.level
                yield Possibility(
                    Meaning("word", *word), weight, self.genders(lemma.id), lengths[at]
                )
        nameless = [Name("", first=True)] if entry.status == "name" else []
        for at, name in enumerate(entry.names or nameless):
            weight = total + 1 if name.first else total * self._lesser_name
            yield Possibility(_named(name), weight * _LATER**at)

    def _unlisted(self, keys: Sequence[str]) -> Iterator[Possibility]:
        for at, key in enumerate(keys):
            guesses = map(self._guessed, self._guesser.guesses(key))
            for option in (*guesses, *self._inflected_names(key), *self._joined(key)):
                yield option._replace(weight=option.weight * _RESPELT**at)

    def _joined(self, key: str) -> Iterator[Possibility]:
        """Words that are carved as one stay one, since a rune may belong to both."""
        if keys := self._lexicon.joins.get(key) or guessed_parts(key, self._lexicon):
            parts = tuple(map(self._part, keys))
            meaning = Meaning(
                "word",
                headword=" + ".join(part.headword for part in parts),
                gloss=" + ".join(part.gloss or part.headword for part in parts),
                guessed=key not in self._lexicon.joins,
                parts=parts,
            )
            yield Possibility(meaning, UNSEEN)

    def _guessed(self, guess: Guess) -> Possibility:
        lemma = self._lexicon.lemma(guess.lemma)
        meaning = Meaning(
            "word",
            lemma=guess.lemma,
            headword=guess.headword,
            pos=guess.pos,
            gloss=guess.gloss,
            parses=guess.parses,
            level=lemma.level if lemma else None,
            guessed=True,
            parts=guess.parts,
        )
        genders = guess.genders or self.genders(guess.lemma)
        return Possibility(
            meaning, guess.weight, genders, lengths_of(guess.form) if guess.form else None
        )

    def _inflected_names(self, key: str) -> Iterator[Possibility]:
        for stem in self.editions.name_stems(key) if key not in self._lexicon.names else ():
            for name in self._lexicon.names.get(stem, ())[:1]:
                weight = UNSEEN if name.first else UNSEEN * self._lesser_name
                yield Possibility(_named(name)._replace(guessed=True), weight)

    def _likeliest_part(self, key: str) -> Part:
        entry = self._lexicon.entry(key)
        options = self._listed(entry) if entry else ()
        meaning = max(options, key=lambda o: o.weight, default=Possibility(UNKNOWN, 0)).meaning
        return Part(meaning.lemma, meaning.headword or key, meaning.gloss)


def _named(name: Name) -> Meaning:
    return Meaning("name", headword=name.form, gloss=name.gloss)


def _unseen(lemma: Lemma) -> float:
    """A reading without occurrences may still be met, and the sooner the commoner its word."""
    return min(UNSEEN, _SHARE_OF_A_LEMMA * lemma.occurrences + _LEAST)
