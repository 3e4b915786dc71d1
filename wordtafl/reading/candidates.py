"""The readings of a word where it stands, weighed by its capital, its marks and its neighbours."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import log
from typing import Literal, NamedTuple

from wordtafl.language.folding import decomposed, fold
from wordtafl.language.lengths import Lengths, misfit
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.choosing import Candidate
from wordtafl.reading.passages import UNKNOWN, Meaning
from wordtafl.reading.spellings import Possibility, WrittenForm, WrittenForms
from wordtafl.reading.syntax import Syntax, Tag

Capital = Literal["inside", "opening", "lacking", "unused"]
"""A capital inside a sentence or at its opening; none, in a text that has them or has none."""

_NEGLIGIBLE = 1e-4
"""A reading with less than this share of the likeliest one's weight is listed, but never chosen."""
_CREDIBLE_NAME = 0.05
"""Any word might be a name, so that is offered only where it has this share of the odds."""
_HONOURED = ("noun", "adjective")
"""The words that editors give a capital of reverence."""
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
    small: bool = False
    """Whether it lacks a capital that it has elsewhere in the text, as *gōd* does beside *God*."""


class Choices(NamedTuple):
    meanings: tuple[Meaning, ...]
    """Likeliest first."""
    candidates: tuple[Candidate, ...]


class Reader:
    """A language's spellings and its syntax, with what has been worked out of them so far."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.language = lexicon.language
        self.spellings = WrittenForms(lexicon)
        self.editions = self.spellings.editions
        self.syntax = Syntax(lexicon.annex("context").get("syntax", {}), self.language.grammar)
        self.choices = lru_cache(_CHOICES_KEPT)(self._choices)

    def _choices(self, text: str, circumstances: Circumstances) -> Choices:
        spelling = self.spellings.of(text)
        options = _merged(self._options(text, spelling, circumstances))[:_MOST_MEANINGS]
        best: dict[Tag, Candidate] = {}
        for at, option in enumerate(options):
            if option.weight >= _NEGLIGIBLE * options[0].weight:
                for candidate in self._candidates(option, at, spelling.key, circumstances):
                    rival = best.setdefault(candidate.tag, candidate)
                    best[candidate.tag] = max(rival, candidate, key=lambda c: c.weight)
        return Choices(tuple(option.meaning for option in options), (*best.values(),))

    def _options(
        self, text: str, spelling: WrittenForm, here: Circumstances
    ) -> Iterator[Possibility]:
        odds, plain = self.editions.odds, spelling.plain
        fits = [self._fit(spelling, o.lengths, marked=here.marked) for o in spelling.options]
        # Marks that suit no listed reading are the editor's own way, and count against none.
        pairs = [*zip(spelling.options, fits, strict=True)]
        best = max((fit for option, fit in pairs if not option.meaning.guessed), default=1)
        for option, fit in pairs:
            if option.meaning.kind == "name":
                named = option.meaning._replace(headword=option.meaning.headword or _titled(plain))
                yield Possibility(named, option.weight * odds.get(f"name_{here.capital}", 1))
            else:
                yield option._replace(weight=option.weight * min(1, fit / best))
        surest = 1 + sum(option.weight for option in spelling.options)
        foreign = Meaning("foreign", headword=plain, gloss=self.editions.foreign_label)
        if here.figures or (text.isdecimal() and not spelling.options):
            value = str(spelling.figures or plain)
            yield Possibility(Meaning("number", headword=plain, gloss=value), surest / _NEGLIGIBLE)
        elif here.foreign:
            yield Possibility(foreign, surest * odds.get("foreign", 1))
        else:
            yield from self._unlisted(spelling, here, foreign)

    def _unlisted(
        self, spelling: WrittenForm, here: Circumstances, foreign: Meaning
    ) -> Iterator[Possibility]:
        """What a word may be that is in no list: a new name, a stray foreign word, or nothing."""
        odds, key = self.editions.odds, spelling.key
        known = [option.meaning for option in spelling.options if not option.meaning.guessed]
        is_title = any(m.level == "core" and m.pos in _HONOURED for m in known)
        is_usual = is_title or any(m.kind == "name" or m.parts for m in known)
        weight = self.editions.new_name_odds(key, here.capital)
        is_credible = weight > _CREDIBLE_NAME * sum(option.weight for option in spelling.options)
        if is_credible and not is_usual and key.isalpha():
            yield Possibility(
                Meaning("name", headword=_titled(spelling.plain), guessed=True), weight
            )
        if spelling.look == "like foreign" and self.editions.is_foreign_alone(key):
            yield Possibility(foreign._replace(guessed=True), odds.get("lone_foreign", 1))
        if not spelling.options:
            yield Possibility(UNKNOWN, odds.get("unknown", 1))

    def _fit(self, spelling: WrittenForm, actual: Lengths | None, *, marked: bool) -> float:
        """A scribe's accent is a weaker sign of length than an editor's macron."""
        odds = self.editions.odds
        if actual is None or spelling.lengths == actual:
            return 1
        if misfit(spelling.lengths, actual) > 1:
            edited = marked or "\u0304" in decomposed(spelling.plain)
            return odds.get("wrong_mark" if edited else "wrong_accent", 1)
        return odds.get("missing_mark", 1) if marked else 1

    def _candidates(
        self, option: Possibility, place: int, key: str, here: Circumstances
    ) -> Iterator[Candidate]:
        meaning, later = option.meaning, self.editions.odds.get("later_parse", 0)
        parses: Sequence[str] = meaning.parses or ("",)
        if meaning.kind == "name":
            bare = not meaning.guessed and fold(meaning.headword, self.language) == key
            parses = self.editions.name_parses(key, bare=bare)
        remarks = {
            "guessed": meaning.guessed,
            "capital": here.capital == "inside",
            "small": here.small,
        }
        terms = (
            *meaning.genders,
            meaning.level or "rare",
            *(t for t, holds in remarks.items() if holds),
        )
        ranked = [(rank, parse, terms) for rank, parse in enumerate(parses, 1)]
        ranked += [
            (1, other, (*terms, "levelled"))
            for parse in parses
            for other in self.syntax.levelled.get(parse, ())
            if other not in parses
        ]
        for rank, parse, more in ranked:
            tag = self.syntax.tag(meaning.pos or meaning.kind, meaning.lemma, parse, more)
            weight = log(option.weight) - later * log(rank)
            yield Candidate(weight, tag, place, parse if meaning.parses else "")


def _merged(options: Iterable[Possibility]) -> list[Possibility]:
    """Likeliest first, and each word once as the lexicon lists it and once for what that lacks."""
    merged: dict[tuple[object, ...], Possibility] = {}
    for option in sorted(options, key=lambda option: (option.meaning.guessed, -option.weight)):
        meaning = option.meaning
        word = meaning.kind, meaning.lemma, meaning.headword
        if meaning.guessed and (listed := merged.get((*word, False))):
            lacking = tuple(p for p in meaning.parses if p not in listed.meaning.parses)
            if not lacking:
                continue
            meaning = meaning._replace(parses=lacking)
        first = merged.setdefault((*word, meaning.guessed), option._replace(meaning=meaning))
        parses = (*dict.fromkeys(first.meaning.parses + meaning.parses),)
        if parses != first.meaning.parses:
            merged[(*word, meaning.guessed)] = first._replace(
                meaning=first.meaning._replace(parses=parses)
            )
    return sorted(merged.values(), key=lambda option: -option.weight)


def _titled(word: str) -> str:
    return word.capitalize() if word.islower() or word.isupper() else word


@lru_cache(maxsize=4)
def reader_of(lexicon: Lexicon) -> Reader:
    return Reader(lexicon)
