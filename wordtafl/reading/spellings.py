"""All that a spelling can be, and how likely each is before its sentence is read."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from wordtafl.guessing.guesser import NEAR, guesser_of
from wordtafl.guessing.guesses import Guess, Part
from wordtafl.guessing.respelling import PLAIN_COST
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
_LEAST = 0.01
_RESPELT = 0.3
"""The odds of what a spelling is only by an alias or a stand-in, beside what it is plainly."""
_SURELY_NATIVE = 20
"""The occurrences from which a word is not taken for a foreign one that looks the same."""
_SPELLINGS_KEPT = 1 << 16


class Possibility(NamedTuple):
    meaning: Meaning
    weight: float
    """About how often the corpora have the spelling in this meaning."""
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
        self._unseen_form = self.editions.odds.get("unseen_form", 0)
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

    def meaning(self, lemma: Lemma, parses: tuple[str, ...]) -> Meaning:
        """That of a word of the lexicon."""
        word = lemma.id, lemma.headword, lemma.pos, lemma.gloss
        return Meaning("word", *word, parses, lemma.level, genders=self._genders.get(lemma.id, ()))

    def _spelling(self, text: str) -> WrittenForm:
        if len(text) > MAX_WORD_LETTERS:
            return WrittenForm(text, "", (), (), "native", 0, False)
        plain = text if text.isascii() and text.isalpha() else cleaned(text, self._language)
        keys = [*dict.fromkeys(self._keys(plain.replace(" ", "")))]
        entries = [entry for key in keys if (entry := self._lexicon.entry(key))]
        options = [
            option._replace(weight=option.weight * _RESPELT**at)
            for at, entry in enumerate(entries)
            for option in self._listed(entry)
        ]
        is_listed, key = bool(options), entries[0].key if entries else keys[0]
        is_word = any(option.meaning.kind == "word" for option in options)
        is_foreign = not options and any(entry.status == "foreign" for entry in entries)
        is_common = sum(option.weight for option in options) >= _SURELY_NATIVE
        if is_word:
            options += map(self._guessed, self._guesser.further(key))
        elif not is_foreign:
            options += self._unlisted([k for k in keys if not strangers(k, self._language)])
        options += () if is_foreign else self._respelt(plain)
        look = (
            "foreign" if is_foreign else self._look(key, is_listed=is_listed, is_common=is_common)
        )
        figures = self.editions.roman(keys[0])
        return WrittenForm(plain, key, lengths_of(plain), (*options,), look, figures, is_listed)

    def _look(self, key: str, *, is_listed: bool, is_common: bool) -> Look:
        is_near = is_listed or any(guess.cost <= NEAR for guess in self._guesser.guesses(key))
        return self.editions.look(key, is_near=is_near, is_common=is_common)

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
            # In a word of capitals, none of them can be a letter of its own.
            yield self._key(
                without_aliases(plain.lower() if plain.isupper() else plain, self._language)
            )

    def _key(self, written: str) -> str:
        return respelt(fold(written, self._language), self._language)

    def _respelt(self, plain: str) -> Iterator[Possibility]:
        """The lexicon has only what the corpora mean by a spelling. Other texts may differ."""
        for written, odds in self.editions.respellings(plain.lower()):
            if entry := self._lexicon.entry(self._key(written)):
                for option in self._listed(entry):
                    meaning = option.meaning._replace(guessed=True)
                    yield option._replace(
                        meaning=meaning, weight=option.weight * odds, lengths=None
                    )

    def _listed(self, entry: Entry) -> Iterator[Possibility]:
        counts = [*map(int, self._counts.get(entry.key, "").split())]
        most = total = max(UNSEEN, sum(counts))
        lengths: Sequence[Lengths | None] = entry.lengths or [None] * len(entry.readings)
        for at, reading in enumerate(entry.readings):
            if lemma := self._lexicon.lemma(reading.lemma):
                seen = min(counts[at] if at < len(counts) else 0 if at else UNSEEN, most)
                most = seen * _LATER or most
                # Few occurrences prove little, so each reading has a share of its word's as well.
                weight = seen + _LEAST + self._unseen_form * sqrt(lemma.occurrences)
                yield Possibility(self.meaning(lemma, reading.parses), weight, lengths[at])
        nameless = [Name("", first=True)] if entry.status == "name" else []
        for at, name in enumerate(entry.names or nameless):
            weight = total + 1 if name.first else total * self._lesser_name
            yield Possibility(_named(name), weight * _LATER**at)

    def _unlisted(self, keys: Sequence[str]) -> Iterator[Possibility]:
        for at, key in enumerate(keys):
            # A plain form of a dictionary word is likelier than a new name, however rare the word.
            found = self._guesser.guesses(key)
            guesses = (self._guessed(g, _LEAST * (g.cost <= PLAIN_COST)) for g in found)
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

    def _guessed(self, guess: Guess, more: float = 0) -> Possibility:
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
            genders=guess.genders or self._genders.get(guess.lemma, ()),
        )
        lengths = lengths_of(guess.form) if guess.form else None
        return Possibility(meaning, guess.weight + more, lengths)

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
