"""Finding the lemma that an instructor means by an entry on a vocabulary list."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import chain

from wordtafl.guessing.guesses import Guess
from wordtafl.guessing.typed import guesses_at
from wordtafl.language.aliases import meanings
from wordtafl.language.english import bases
from wordtafl.language.folding import decomposed, fold, respelt
from wordtafl.language.labels import LABELS
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.vocabulary.citations import (
    ALTERNATIVES,
    ASIDES,
    LONGEST_ENTRY,
    WORD,
    is_grammar,
    split_numbering,
)

MOST_SUGGESTIONS = 4

_OPTIONAL_PREFIX = re.compile(r"^\((\w{1,4})-?\)\s?-?")
_SMALL_WORDS = frozenset(("a", "an", "the", "to", "of", "be"))
_MACRON, _ACUTE = "\u0304", "\u0301"


class Recogniser:
    """Takes any spelling, with or without length marks, article or grammatical labels."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._by_sense = _lemmas_by_sense(lexicon)
        self.lemmas_of_word = cache(self._lemmas_of_word)
        self.lemmas = cache(self._lemmas)
        self.is_english = cache(self._is_english)

    def _lemmas(self, entry: str, gloss: str = "", grammar: str = "") -> list[Lemma]:
        """What an entry may be, likeliest first. Marks, gloss and labels part homographs."""
        word = next(filter(self.lemmas_of_word, self._headwords(entry)), "")
        found = self.lemmas_of_word(word)
        if len(found) < 2:
            return found
        marked = self._marked(word)
        labelled = {LABELS.get(label) for label in WORD.findall(f"{entry} {grammar}".lower())}
        cited = self.lexicon.cited(word)
        verbs = {base for sense in _senses(gloss) for base, pos in bases(sense) if pos == "verb"}

        def fit(lemma: Lemma) -> tuple[bool, ...]:
            same_marks = self._marked(lemma.headword) == marked
            # A headword's marks say nothing against its other forms: `sēo` may be ‘the’.
            marks_fit = same_marks or (lemma not in cited and _suits(gloss, lemma))
            return (
                marks_fit and _MACRON in marked and lemma.pos in labelled,
                marks_fit and _MACRON in marked,
                _suits(gloss, lemma),
                lemma.pos == "verb" and not verbs.isdisjoint(_senses(lemma.gloss)),
                lemma.pos in labelled,
                # A list cites dictionary forms, but `wæs` is hardly some rare word spelt so.
                lemma in cited and (lemma.level != "rare" or lemma is found[0]),
                same_marks and lemma.level != "rare",
            )

        return sorted(found, key=fit, reverse=True)

    def in_passage(self, word: str) -> list[Lemma]:
        """What a word of running text may be: as the corpora have it, unless its marks differ."""
        marked = self._marked(word)
        found = self.lemmas_of_word(word)
        if _MACRON not in marked or not found or _MACRON in self._marked(found[0].headword):
            return found
        return sorted(found, key=lambda m: m.level == "rare" or self._marked(m.headword) != marked)

    def suggestions(self, entry: str, gloss: str = "") -> list[Lemma]:
        """For an unknown entry: near spellings, the words of a phrase, then words so glossed."""
        entry = entry[:LONGEST_ENTRY]
        language, headwords = self.lexicon.language, self.lexicon.headwords
        key = respelt(fold(next(self._headwords(entry), ""), language), language)
        regular = self.lemmas_of_word(key)
        near = chain(regular, *(headwords.get(slip.lower(), ()) for slip in self._slips(key)))
        spelt = sorted(
            dict.fromkeys(near),
            key=lambda m: (not _suits(gloss, m), m not in regular, -m.occurrences),
        )
        if spelt and _suits(gloss, spelt[0]):
            return spelt[:1]
        parts = [m for part in WORD.findall(entry)[:4] for m in self.lemmas_of_word(part)[:1]]
        glossed = [self._by_sense.get(sense, []) for sense in _senses(gloss or entry)]
        meant = sorted(chain(*glossed), key=lambda lemma: (-lemma.occurrences, lemma.id))
        found = [
            *meant[: bool(gloss)],
            *spelt[: MOST_SUGGESTIONS - 1],
            *parts,
            *meant,
        ] or self._alike(key)
        return list(dict.fromkeys(found))[:MOST_SUGGESTIONS]

    def guesses(self, entry: str) -> list[Guess]:
        """For an entry that has no lemma."""
        found = (guesses_at(word, self.lexicon) for word in self._headwords(entry))
        return next(filter(None, found), [])

    def _is_english(self, text: str) -> bool:
        """Whether most of a text's words occur in the lexicon's own glosses."""
        words = WORD.findall(text[:LONGEST_ENTRY].lower())
        known = (w in _SMALL_WORDS or any(map(self._by_sense.get, _singulars(w))) for w in words)
        return 2 * sum(known) > len(words)

    def is_native(self, entry: str) -> bool:
        return bool(self.lemmas(entry)) and not self.is_english(entry)

    def is_article(self, word: str) -> bool:
        return any(lemma.pos == "determiner" for lemma in self.lemmas_of_word(word)[:3])

    def has_article(self, words: Sequence[str]) -> bool:
        """Whether the words start as `se cyning king` does, and `se the` does not."""
        if len(words) < 2 or not self.is_article(words[0]) or not words[0].isalpha():
            return False
        return self.is_native(words[1]) or self.means(words[1], " ".join(words[2:]))

    def means(self, entry: str, gloss: str) -> bool:
        """Whether the lexicon gives an entry any sense of this gloss."""
        return any(_suits(gloss, lemma) for lemma in self.lemmas(entry, gloss))

    def same_word(self, entry: str, other: str) -> bool:
        return not set(self.lemmas(entry)).isdisjoint(self.lemmas(other))

    def is_form(self, form: str, entry: str) -> bool:
        """As `band` is of `bindan`. So is `bind`, but that is its gloss."""
        alike = self.same_word(entry, form) and not self.means(entry, form)
        return alike or self.transliterates(entry, form)

    def transliterates(self, entry: str, other: str) -> bool:
        """As `stain` does ᛋᛏᛅᛁᚾ, though it is English too."""
        language = self.lexicon.language
        if entry[:1] not in language.glyphs.values() or len(entry + other) > LONGEST_ENTRY:
            return False
        return fold(entry, language) == fold(other, language)

    def extras(self, entry: str, lemma: Lemma) -> list[str]:
        """What follows an entry's word, but for its endings, labels, article and other forms."""
        text = ASIDES.sub("", entry)
        asides = [aside for aside in ASIDES.findall(entry) if self.is_english(aside)]
        parts = [part.strip() for part in (*ALTERNATIVES.split(text)[1:], *asides)]
        return [
            part
            for part in parts
            if not (part.startswith("-") or is_grammar(part) or self.is_article(part))
            and lemma not in self.lemmas(part)
        ]

    def _headwords(self, entry: str) -> Iterator[str]:
        """The ways to find one word in an entry such as `3. se cyning, -es (m.)` or `(ge)sēon`."""
        if len(entry) > LONGEST_ENTRY:
            return
        text = split_numbering(entry)[1]
        prefix = _OPTIONAL_PREFIX.match(text)
        first = ALTERNATIVES.split(ASIDES.sub("", text[prefix.end() if prefix else 0 :]))[0]
        first = cleaned(first, self.lexicon.language)
        if "?" in first:  # a letter that the file's encoding lacked
            yield first
            return
        words = WORD.findall(first)
        words = words[:1] + [word for word in words[1:] if word.lower() not in LABELS]
        if len(words) == 2 and words[1] == "the":  # a gloss, though `th` may stand for þ
            return
        if len(words) == 2 and self.is_article(words[0]):
            yield words[1]
        if len(words) > 1 and set.intersection(*({*self.lemmas_of_word(w)} for w in words)):
            yield words[0]  # principal parts, or runes and their transliteration
        yield "".join(words)
        if prefix:
            yield prefix[1] + "".join(words)
        if len(words) == 2 and self._is_infinitive(*words):
            yield words[1]

    def _is_infinitive(self, mark: str, verb: str) -> bool:
        """Such as `at reisa`."""
        marks = any(lemma.pos == "preposition" for lemma in self.lemmas_of_word(mark))
        return marks and len(mark) < 3 and any(m.pos == "verb" for m in self.lexicon.cited(verb))

    def _lemmas_of_word(self, word: str) -> list[Lemma]:
        """The lemmas that a spelling can be a form of, likeliest first, then those it heads."""
        lexicon = self.lexicon
        if not 0 < len(word) <= MAX_WORD_LETTERS:
            return []
        spellings = [word, *meanings(word, lexicon.language, lexicon.has_prefix)]
        entries = [lexicon.entry(fold(spelling, lexicon.language)) for spelling in spellings]
        readings = [r for e in entries if e and e.status == "word" for r in e.readings]
        inflected = filter(None, (lexicon.lemma(reading.lemma) for reading in readings))
        return list(dict.fromkeys(chain(inflected, lexicon.cited(word))))

    def _slips(self, key: str) -> Iterator[str]:
        """Every spelling that is one slip of the finger away."""
        letters = ["", *self.lexicon.language.alphabet]
        for at in range(len(key) + 1) if len(key) <= 25 else ():
            left, right = key[:at], key[at:]
            yield left + right[1::-1] + right[2:]
            yield from (left + c + rest for c in letters for rest in (right, right[1:]))

    def _alike(self, key: str) -> list[Lemma]:
        headwords = self.lexicon.headwords
        begun = [cited for cited in headwords if cited[:2] == key[:2]]
        return [headwords[match][0] for match in get_close_matches(key, begun, cutoff=0.7)]

    def _marked(self, word: str) -> str:
        """A word's letters with only its length marks, an acute counting as a macron."""
        parts = decomposed(word.replace("-", "")).replace(_ACUTE, _MACRON)
        return _MACRON.join(fold(part, self.lexicon.language) for part in parts.split(_MACRON))


@lru_cache(maxsize=4)
def _lemmas_by_sense(lexicon: Lexicon) -> dict[str, list[Lemma]]:
    index: dict[str, list[Lemma]] = {}
    for lemma in lexicon.lemmas.values():
        for sense in _senses(lemma.gloss) if lemma.gloss else ():
            index.setdefault(sense, []).append(lemma)
    return index


@lru_cache(maxsize=10_000)
def _senses(gloss: str) -> frozenset[str]:
    """The words of a gloss. Small ones count only in a sense that has no others, as `to be`."""
    senses: set[str] = set()
    for sense in ALTERNATIVES.split(gloss[:LONGEST_ENTRY].lower()):
        words = WORD.findall(sense)
        senses.update({*words} - _SMALL_WORDS or words[-1:])
    return frozenset(senses)


def shares_a_sense(gloss: str, lemma: Lemma) -> bool:
    """In any inflection, as `raised` does with `raise`."""
    return not _stems(gloss).isdisjoint(_stems(lemma.gloss))


def _stems(gloss: str) -> set[str]:
    words = _senses(gloss.replace("-", " "))
    return {*words, *(base for word in words for base, _ in bases(word))}


def _suits(gloss: str, lemma: Lemma) -> bool:
    senses = _senses(lemma.gloss)
    return any(not senses.isdisjoint(_singulars(sense)) for sense in _senses(gloss))


@lru_cache(maxsize=10_000)
def _singulars(word: str) -> list[str]:
    return [word, *(base for base, pos in bases(word) if pos == "noun")]
