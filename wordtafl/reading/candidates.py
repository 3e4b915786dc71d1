"""The readings of a word where it stands, weighed by its capital, its marks and its neighbours."""

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import Literal, NamedTuple

from wordtafl.language.folding import fold
from wordtafl.language.lengths import Lengths, misfit
from wordtafl.language.pasting import cleaned
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.choosing import Candidate
from wordtafl.reading.passages import Meaning
from wordtafl.reading.spellings import Option, Spelling, Spellings
from wordtafl.reading.syntax import Syntax, Tag

Capital = Literal["inside", "opening", "lacking", "unused"]
"""A capital inside a sentence or at its opening; none, in a text that has them or has none."""

_NEGLIGIBLE = 1e-5
"""A reading with less than this share of the likeliest one's weight is listed, but never chosen."""
_MOST_MEANINGS = 12
_CHOICES_KEPT = 1 << 16


class Circumstances(NamedTuple):
    """What is known of a word apart from its letters and the syntax."""

    capital: Capital = "unused"
    marked: bool = False
    """Whether the text marks every long vowel, so that a word without marks has none."""
    foreign: bool = False
    """Whether it stands among foreign words."""
    figures: bool = False


class Choices(NamedTuple):
    meanings: tuple[Meaning, ...]
    """Likeliest first."""
    candidates: tuple[Candidate, ...]


class Reader:
    """A language's spellings and its syntax, with what has been worked out of them so far."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.language = lexicon.language
        self.spellings = Spellings(lexicon)
        self.editions = self.spellings.editions
        self.syntax = Syntax(lexicon.annex("context").get("syntax", {}), self.language.grammar)
        self.choices = lru_cache(_CHOICES_KEPT)(self._choices)

    def _choices(self, text: str, circumstances: Circumstances) -> Choices:
        spelling = self.spellings.of(text)
        merged: dict[tuple[object, ...], Option] = {}
        weighed = self._options(text, spelling, circumstances)
        for option in sorted(weighed, key=lambda option: -option.weight):
            # A spelling may be one word twice over: as a regular form, and as a variant of another.
            first = merged.setdefault((*option.meaning[:3], option.meaning.guessed), option)
            if first is not option:
                parses = (*dict.fromkeys(first.meaning.parses + option.meaning.parses),)
                both = first._replace(meaning=first.meaning._replace(parses=parses))
                merged[(*option.meaning[:3], option.meaning.guessed)] = both
        options = [*merged.values()][:_MOST_MEANINGS] or [Option(Meaning("unknown"), 1)]
        best: dict[Tag, Candidate] = {}
        for at, option in enumerate(options):
            if option.weight >= _NEGLIGIBLE * options[0].weight:
                for candidate in self._candidates(option, at, spelling.key):
                    rival = best.setdefault(candidate.tag, candidate)
                    best[candidate.tag] = max(rival, candidate, key=lambda c: c.weight)
        return Choices(tuple(option.meaning for option in options), (*best.values(),))

    def _options(self, text: str, spelling: Spelling, here: Circumstances) -> Iterator[Option]:
        odds, surest = self.editions.odds, 1 + sum(option.weight for option in spelling.options)
        plain = cleaned(text, self.language) if not text.isalpha() else text
        if here.figures or (text.isdecimal() and not spelling.options):
            yield Option(Meaning("number", "", plain, "", str(spelling.figures or plain)), 1e9)
        if here.foreign:
            label = self.editions.foreign_label
            yield Option(Meaning("foreign", "", plain, "", label), surest * odds.get("foreign", 1))
        for option in spelling.options:
            if option.meaning.kind == "name":
                named = option.meaning._replace(headword=option.meaning.headword or _titled(plain))
                yield Option(named, option.weight * odds.get(f"name_{here.capital}", 1))
            else:
                fit = self._fit(spelling.lengths, option.lengths, marked=here.marked)
                yield option._replace(weight=option.weight * fit)
        named_already = any(option.meaning.kind == "name" for option in spelling.options)
        shaped = self.editions.is_shaped_like_a_name(spelling.key)
        weight = odds.get(f"new_name_{here.capital}", 0)
        weight = (
            max(weight, odds.get("new_name_unused", 0)) * odds["name_shape"] if shaped else weight
        )
        if weight and not named_already and plain.isalpha() and len(spelling.key) > 1:
            yield Option(Meaning("name", "", _titled(plain), guessed=True), weight)
        if spelling.look == "like foreign" and not here.foreign:
            label = self.editions.foreign_label
            yield Option(
                Meaning("foreign", "", plain, "", label, guessed=True), odds["lone_foreign"]
            )

    def _fit(self, written: Lengths, actual: Lengths | None, *, marked: bool) -> float:
        """A scribe's accent is a weaker sign of length than an editor's macron."""
        odds = self.editions.odds
        if actual is None or written == actual:
            return 1
        if misfit(written, actual) > 1:
            return odds.get("wrong_mark" if marked else "wrong_accent", 1)
        return odds.get("missing_mark", 1) if marked else 1

    def _candidates(self, option: Option, place: int, key: str) -> Iterator[Candidate]:
        meaning, later = option.meaning, self.editions.odds.get("later_parse", 0)
        parses = meaning.parses or ("",)
        if meaning.kind == "name":
            bare = not meaning.guessed and fold(meaning.headword, self.language) == key
            parses = (*self.editions.name_parses(key, bare=bare),)
        terms = (*option.terms, "guessed") if meaning.guessed else option.terms
        for rank, parse in enumerate(parses, 1):
            tag = self.syntax.tag(meaning.pos or meaning.kind, meaning.lemma, parse, terms)
            weight = log(option.weight) - later * log(rank)
            yield Candidate(weight, tag, place, parse if meaning.parses else "")


def _titled(word: str) -> str:
    return word.capitalize() if word.islower() or word.isupper() else word


@lru_cache(maxsize=4)
def reader_of(lexicon: Lexicon) -> Reader:
    return Reader(lexicon)
