"""Phrases that show a form at work, and every way in which such a phrase can be parsed.

A frame of `paradigm-sets.toml` is a row of places. One holds the form that is asked, and each of
the others a word of a pool. The words must agree: no two may differ in an agreeing category.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from random import Random
from typing import NamedTuple

from wordtafl.language.grammar import expand, terms_of
from wordtafl.lexicon.teaching import dictionary_form
from wordtafl.paradigms.cells import CellForm, WordCell, matching_parses
from wordtafl.paradigms.inflections import WordInflections

ASKED = "*"

Traits = Mapping[str, str]
"""From a category to its term."""


class PhraseFrame(NamedTuple):
    of: Sequence[str]
    """The parts of speech, pools and lemmas that it suits."""
    but: Sequence[str]
    cells: Sequence[str]
    """Patterns for the cells that it is built for."""
    admits: Sequence[str]
    """Patterns for other cells that could stand in it."""
    words: Sequence[str]
    plain: bool
    """Whether a first lesson has all its words."""


class PhraseParse(NamedTuple):
    parse: str
    traits: str
    """The terms that the whole phrase fixes, such as the gender of a plural article."""


class WordPhrase(NamedTuple):
    words: list[CellForm]
    at: int
    """Which of them is asked."""
    glosses: list[str]
    """What the other words mean, where a learner may not know them."""
    parses: list[PhraseParse]
    """All that the phrase allows the asked form to be."""


class VerbSubject(NamedTuple):
    pronoun: str
    """Or several, with commas between."""
    rest: str
    """The terms of the parse that it does not tell: `past subj`."""


class _Filler(NamedTuple):
    """A form that a place can hold, taken in one way."""

    lemma: str
    parse: str
    forms: Sequence[CellForm]
    traits: Traits


class Phrasebook:
    def __init__(self, inflections: WordInflections) -> None:
        self.inflections = inflections
        self.grammar = inflections.grammar
        data = inflections.phrasing
        self.unmarked: Mapping[str, str] = data.get("unmarked", {})
        """What to call the lack of a category's terms: `indicative`."""
        self._agreeing: Sequence[str] = data.get("agreeing", ())
        self._implies: Mapping[str, str] = data.get("implies", {})
        self._stands_for: Mapping[str, str] = data.get("stands_for", {})
        self._pools: Mapping[str, Sequence[str]] = data.get("pools", {})
        subjects = data.get("subjects", {}).items()
        self._subjects = {parse: said for cells, said in subjects for parse in expand([cells])}
        self._frames = [PhraseFrame(**frame) for frame in data.get("frame", ())]
        self.avoided = self._named(data.get("avoid", ()))
        """The words that make poor examples of their class."""
        self.category = {t: name for name, terms in self.grammar.categories.items() for t in terms}
        self._fillers = cache(self._fillers_of)
        self.parseable = cache(self._parseable)
        self._frames_for = cache(self._frames_of)

    @cached_property
    def companions(self) -> set[str]:
        """The keys of all the forms of the words that phrases are made with."""
        lemmas = self._named(word for frame in self._frames for word in frame.words) - {ASKED}
        return {form.key for m in lemmas for filler in self._fillers(m) for form in filler.forms}

    def _parseable(self, lemma: str, *, plain: bool = False) -> list[str]:
        """The cells of a word that some frame is built for, and that agree with anything."""
        framed = {
            p for f, parses in self._frames_for(lemma) if f.plain or not plain for p in parses
        }
        return [
            parse
            for parse in self.inflections.table(lemma)
            if parse in framed and self.grammar.among(terms_of(parse), *self._agreeing)
        ]

    def phrase(self, cell: WordCell, rng: Random, *, plain: bool = False) -> WordPhrase | None:
        """A phrase with a cell's leading form, in the first frame that has words to agree."""
        asked = next(self._as_filler(cell.lemma, cell.parse))
        for frame, parses in self._frames_for(cell.lemma):
            if cell.parse in parses and (frame.plain or not plain):
                places = [[asked] if w == ASKED else self._fillers(w) for w in frame.words]
                if rows := [row for row, _ in _agreements(places)]:
                    return self._written(rng.choice(rows), frame)
        return None

    def subject(self, parse: str, phrase: WordPhrase | None = None) -> VerbSubject | None:
        """What a verb's form goes with. In a phrase it is that phrase's own, as hēo for hē."""
        if not (pronoun := self._subjects.get(parse)):
            return None
        if phrase and len(phrase.words) == 2:
            pronoun = phrase.words[1 - phrase.at].text
        rest = (term for term in terms_of(parse) if self.category[term] not in self._agreeing)
        return VerbSubject(pronoun, " ".join(rest))

    def allows(self, valid: PhraseParse, chosen: Iterable[str]) -> bool:
        """Whether terms give this parse, and add only what is true of it in the phrase."""
        terms, own = set(chosen), set(terms_of(valid.parse))
        fixed = self._traits([*own, *terms_of(valid.traits)])
        return own <= terms and all(
            fixed.get(self.category[t], t if self.category[t] in self._agreeing else "") == t
            for t in terms - own
        )

    def suits(self, phrase: WordPhrase, terms: Collection[str]) -> bool:
        """Whether a form with these terms would agree with the rest of a phrase."""
        traits = self._traits([*terms]).items()
        fixed = (self._traits(terms_of(each.traits)) for each in phrase.parses)
        return any(all(each.get(c, term) == term for c, term in traits) for each in fixed)

    def _written(self, row: Sequence[_Filler], frame: PhraseFrame) -> WordPhrase:
        at, words = frame.words.index(ASKED), [filler.forms[0] for filler in row]
        lemma, inflections = row[at].lemma, self.inflections
        admitted = matching_parses(
            inflections.table(lemma), [*frame.cells, *frame.admits], self.grammar
        )
        alike = (p for p in admitted if self.spells(words[at], inflections.forms(lemma, p)))
        asked = [filler for parse in alike for filler in self._as_filler(lemma, parse)]
        places = [
            [
                filler
                for filler in (asked if place == ASKED else self._fillers(place))
                if filler.lemma == built.lemma and self.spells(word, filler.forms)
            ]
            for place, built, word in zip(frame.words, row, words, strict=True)
        ]
        parses = [
            PhraseParse(each[at].parse, " ".join(traits.values()))
            for each, traits in _agreements(places)
        ]
        strange = () if frame.plain else (f.lemma for f in row if f is not row[at])
        glosses = [self._gloss(other) for other in strange if other not in inflections.irregular]
        return WordPhrase(words, at, glosses, [*dict.fromkeys(parses)])

    def _gloss(self, lemma_id: str) -> str:
        """With a noun's gender, without which þǣm could not be parsed beside it."""
        lemma, genders = self.inflections.lemma(lemma_id), self.inflections.genders(lemma_id)
        named = " or ".join(self.grammar.names[gender] for gender in genders)
        return f"{lemma.headword} ‘{lemma.gloss}’" + (named and f", {named}")

    def spells(self, word: CellForm, forms: Iterable[CellForm]) -> bool:
        """Whether a reader would take a word for one of these: runes hide what macrons show."""
        if self.inflections.language.glyphs:
            return any(form.key == word.key for form in forms)
        return word in forms

    def _frames_of(self, lemma: str) -> list[tuple[PhraseFrame, list[str]]]:
        names, table = {lemma, self.inflections.lemma(lemma).pos}, self.inflections.table(lemma)
        return [
            (frame, matching_parses(table, frame.cells, self.grammar))
            for frame in self._frames
            if names & self._named(frame.of) and not names & self._named(frame.but)
        ]

    def _named(self, names: Iterable[str]) -> set[str]:
        return {entry.split()[0] for name in names for entry in self._pools.get(name, [name])}

    def _fillers_of(self, place: str) -> list[_Filler]:
        """An entry is a lemma id, then any terms that it must have or brings to the phrase."""
        fillers: list[_Filler] = []
        for lemma, *terms in map(str.split, self._pools.get(place, [place])):
            table = self.inflections.table(lemma)
            for parse in table:
                fillers += self._as_filler(lemma, parse, terms)
            # A noun has no instrumental of its own, and stands beside one in the dative.
            for lacking, term in self._stands_for.items():
                if not any(lacking in terms_of(parse) for parse in table):
                    fillers += [
                        filler._replace(traits={**filler.traits, self.category[term]: lacking})
                        for filler in fillers
                        if filler.lemma == lemma and not terms and term in filler.traits.values()
                    ]
            if not table:
                word, lexicon = self.inflections.lemma(lemma), self.inflections.lexicon
                form = CellForm(word.headword, dictionary_form(word, lexicon))
                fillers.append(_Filler(lemma, "", [form], self._traits(terms)))
        return fillers

    def _as_filler(self, lemma: str, parse: str, terms: Sequence[str] = ()) -> Iterator[_Filler]:
        """A cell in each of its word's genders, unless it is at odds with the terms."""
        traits, wanted = self._traits(terms_of(parse)), self._traits(terms)
        if any(traits.get(category, term) != term for category, term in wanted.items()):
            return
        forms = self.inflections.forms(lemma, parse)
        for gender in [[each] for each in self.inflections.genders(lemma)] or [[]]:
            every = self._traits(gender) | traits | wanted
            yield _Filler(lemma, parse, forms, {c: every[c] for c in self._agreeing if c in every})

    def _traits(self, terms: Sequence[str]) -> dict[str, str]:
        implied = (each for term in terms for each in terms_of(self._implies.get(term, "")))
        return {self.category[term]: term for term in (*implied, *terms)}


def _agreements(places: Sequence[Sequence[_Filler]]) -> list[tuple[list[_Filler], Traits]]:
    """Each way to fill the places with words that agree, and the traits that they then share."""
    rows: list[tuple[list[_Filler], Traits]] = [([], {})]
    for fillers in places:
        rows = [
            ([*row, filler], {**shared, **filler.traits})
            for row, shared in rows
            for filler in fillers
            if all(shared.get(category, term) == term for category, term in filler.traits.items())
        ]
    return rows


@lru_cache(maxsize=4)
def phrasebook_of(inflections: WordInflections) -> Phrasebook:
    return Phrasebook(inflections)
