"""Every word's whole table, and the named sets, as the annex's section `paradigms` has them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from wordtafl.errors import quoted
from wordtafl.formats.skill_ids import skill_id
from wordtafl.language.folding import fold, respelt, undotted
from wordtafl.language.grammar import terms_of
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.paradigms.cells import CellForm, matching_parses
from wordtafl.paradigms.dotting import DotRule, FormDotter
from wordtafl.paradigms.models import FormTable, ModelWord

STEM = "~"
"""Stands for the stem in a packed form."""
_LEAST_OF_A_BASE = 0.75
"""The share of its cells in which a compound must have the forms of its base."""


class ParadigmSet(NamedTuple):
    """A class of words that inflect like its model, or a few words that are learnt together."""

    id: str
    title: str
    group: str
    about: str
    model: str
    stem: str
    """The model's. Only a class has one."""
    others: Sequence[str]
    """The words that are listed beside the model."""
    cells: Sequence[str]
    """Patterns that narrow its words' tables."""
    irregular: bool
    """Whether knowing one of its words is no help with the forms."""

    @property
    def words(self) -> list[str]:
        return [self.model, *self.others]


class WordShape(NamedTuple):
    """What words that inflect alike share."""

    endings: int
    cut: int
    """How many letters of the headword follow the stem."""
    genders: Sequence[str]
    classes: Sequence[str]
    """The sets that their grammar puts them in, however well they follow the model."""


class WordInflections:
    """The paradigms of a language. Without the section, no word inflects."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language = lexicon.language
        self.grammar = lexicon.language.grammar
        self._data = data = lexicon.annex("paradigms")
        self.sets = {each["id"]: ParadigmSet(**each) for each in data.get("sets", ())}
        self.phrasing: Mapping[str, Any] = data.get("phrasing", {})
        listed = (m for each in self.sets.values() if each.irregular for m in each.words)
        self.irregular = frozenset([*listed, *data.get("irregular", ())])
        dots = data.get("dots", {"letters": {}, "prefixes": (), "rule": ()})
        rules = [DotRule(**rule) for rule in dots["rule"]]
        self._dotter = FormDotter(dots["letters"], dots["prefixes"], rules)
        shapes = [shape and WordShape(*shape) for shape in data.get("shapes", ())]
        numbers = zip(sorted(lexicon.lemmas), data.get("words", ()), strict=bool(data))
        self._shapes: dict[str, WordShape] = {m: shapes[n] for m, n in numbers if shapes[n]}
        self.key = cache(self._key)
        self.table = cache(self._table)
        self.dots = cache(self._dots)
        self._owners = cache(self._owners_of)
        self._model = cache(self._model_word)

    def lemma(self, lemma_id: str) -> Lemma:
        return self.lexicon.lemmas[lemma_id]

    def forms(self, lemma_id: str, parse: str) -> list[CellForm]:
        forms, dots = self.table(lemma_id).get(parse, ()), self.dots(lemma_id) or {}
        return [CellForm(dots.get(form, form), self.key(form)) for form in forms]

    def _dots(self, lemma_id: str) -> Mapping[str, str] | None:
        """Each form with its dots. Nothing for a word whose dots no rule settles."""
        forms = (form for forms in self.table(lemma_id).values() for form in forms)
        return self._dotter.dotted(self.lemma(lemma_id).headword, forms)

    def _key(self, form: str) -> str:
        """How the dice spell a form of a table."""
        spelt: str | None = self._data["keys"].get(form)
        return spelt or respelt(fold(form, self.language), self.language)

    def cite(self, form: CellForm) -> str:
        """A form in a sentence, where a bare “is” or “for” would read as English."""
        return self.language.cite(form.key) if self.language.glyphs else quoted(form.text)

    def cite_key(self, key: str) -> str:
        return self.cite(CellForm(key, key))

    def genders(self, lemma_id: str) -> Sequence[str]:
        """A noun's, which its parses do not give."""
        return self._shapes[lemma_id].genders if lemma_id in self._shapes else ()

    def spelt_as_headword(self, lemma_id: str) -> list[str]:
        headword = undotted(self.lemma(lemma_id).headword)
        return [parse for parse, forms in self.table(lemma_id).items() if headword in forms]

    def cited_cell(self, lemma_id: str) -> str:
        """The parse of the headword itself, which it would be idle to ask for."""
        cited = [parse for parse in self.table(lemma_id) if parse in self.grammar.cited]
        spelt = self.spelt_as_headword(lemma_id)
        return min(spelt or cited, key=lambda parse: parse not in cited, default="")

    def base_of(self, lemma_id: str) -> str:
        """The irregular word whose forms a compound has, as ġedōn has those of dōn, if any."""
        headword = undotted(self.lemma(lemma_id).headword)
        for at in range(1, len(headword)):
            if base := self._irregular_by_headword.get(headword[at:]):
                ours, theirs = self.table(lemma_id), self.table(base)
                alike = sum(f[0][at:] in theirs.get(parse, ()) for parse, f in ours.items())
                if alike > _LEAST_OF_A_BASE * len(ours):
                    return base
        return ""

    @cached_property
    def _irregular_by_headword(self) -> dict[str, str]:
        return {undotted(self.lemma(m).headword): m for m in sorted(self.irregular)}

    def parses_of(self, paradigm: ParadigmSet, lemma_id: str) -> list[str]:
        return matching_parses(self.table(lemma_id), paradigm.cells, self.grammar)

    def owner(self, lemma_id: str, parse: str) -> str:
        """The set whose model a word follows in this cell, or its base, or else the word itself."""
        return self._owners(lemma_id).get(parse, lemma_id)

    def model_of(self, owner: str) -> str:
        """The word whose table an owner's cells are shown in."""
        return self.sets[owner].model if owner in self.sets else owner

    def cell_of(self, lemma_id: str, parse: str) -> str:
        """The id of the card that a review of this form goes to."""
        return skill_id(self.owner(lemma_id, parse), parse)

    def in_class(self, set_id: str) -> Sequence[str]:
        """The words that may follow a set's model, commonest first."""
        return self._classes.get(set_id, ())

    @cached_property
    def _classes(self) -> dict[str, list[str]]:
        classes = defaultdict(list)
        for lemma_id in sorted(self._shapes, key=lambda m: -self.lemma(m).occurrences):
            for set_id in self._shapes[lemma_id].classes:
                classes[set_id].append(lemma_id)
        return classes

    def _table(self, lemma_id: str) -> FormTable:
        """A word's forms by parse, in the order of a grammar."""
        if not (shape := self._shapes.get(lemma_id)):
            return {}
        headword = undotted(self.lemma(lemma_id).headword)
        stem = headword[: len(headword) - shape.cut]
        endings = self._data["endings"][shape.endings]
        return {
            parse: tuple(endings[parse].replace(STEM, stem).split())
            for parse in sorted(endings, key=self._rank)
        }

    def _rank(self, parse: str) -> tuple[object, ...]:
        terms = terms_of(parse)
        return self.grammar.lateness(terms), sorted(self.grammar.places(terms))

    def _model_word(self, set_id: str) -> ModelWord:
        paradigm = self.sets[set_id]
        return ModelWord(paradigm.stem, self.table(paradigm.model), self._data["vowels"])

    def _owners_of(self, lemma_id: str) -> dict[str, str]:
        """Of two sets with a cell, the one that the word fits better: all of scip is short."""
        if lemma_id in self.irregular or lemma_id not in self._shapes:
            return {}
        if base := self.base_of(lemma_id):
            return dict.fromkeys(self.table(base), base)
        headword, table = undotted(self.lemma(lemma_id).headword), self.table(lemma_id)
        fits = []
        for paradigm in map(self.sets.__getitem__, self._shapes[lemma_id].classes):
            parses = set(self.parses_of(paradigm, paradigm.model))
            if lemma_id == paradigm.model:
                fits.append((2.0, paradigm.id, parses))
            else:
                followed = parses & self._model(paradigm.id).followed_by(headword, table)
                fits.append((len(followed) / len(parses), paradigm.id, followed))
        owners: dict[str, str] = {}
        for _, set_id, parses in sorted(fits, key=lambda fit: -fit[0]):
            owners = dict.fromkeys(parses, set_id) | owners
        return owners


@lru_cache(maxsize=4)
def inflections_of(lexicon: Lexicon) -> WordInflections:
    return WordInflections(lexicon)
