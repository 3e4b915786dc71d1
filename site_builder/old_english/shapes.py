"""Every form of every dictionary word, for guessing at spellings that the lexicon lacks."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile

from site_builder.lexicons.stem_files import Shape, StemForm
from site_builder.old_english.linking.cells import parse_parts, share
from site_builder.old_english.linking.links import BY_FORM_COST
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import (
    Inflected,
    all_forms,
    inflect,
    parsed_forms,
    variant_forms,
)
from site_builder.old_english.morphology.sounds import stress_pattern, unmarked
from site_builder.old_english.morphology.spelling import PatternRespeller, SpellingRules

_GENDERS = {"m": "masc", "f": "fem", "n": "neut"}
_SYSTEMS = ("past part", "pres part", "past", "comp", "superl", "")
"""The parts of a paradigm that have a stem each, by how their parses begin."""


class Shapes:
    """`references` lead from a spelling, or a beginning, to the dictionary's."""

    def __init__(
        self,
        lexemes: Sequence[Lexeme],
        spelling: SpellingRules,
        references: Collection[tuple[str, str]],
    ) -> None:
        self._lexemes, self._spelling, self._references = lexemes, spelling, references
        self._by_pattern = defaultdict(list)
        for lexeme in lexemes:
            self._by_pattern[_pattern(lexeme)].append(lexeme)
        self._near = PatternRespeller(spelling.changes, self._by_pattern, most=BY_FORM_COST)

    def __iter__(self) -> Iterator[Shape]:
        referred = self._referred()
        for lexeme in self._lexemes:
            own = inflect(lexeme)
            yield from _shapes(lexeme, own)
            yield from _shapes(lexeme, standard := all_forms(lexeme)[len(own) :])
            known = {unmarked(form.pattern) for form in (*own, *standard)}
            for variant in dict.fromkeys([*lexeme.variants, *referred[lexeme]]):
                # What the rules reach as cheaply needs no row.
                if unmarked(variant) not in known and lexeme not in self._spelt_so(variant):
                    forms = [
                        f._replace(periods=frozenset())
                        for f in variant_forms(lexeme, variant, own)
                        if f.periods
                    ]
                    known |= {unmarked(form.pattern) for form in forms}
                    yield from _shapes(lexeme, forms)
            for form in parsed_forms(lexeme):
                if form.parses[0] and unmarked(form.pattern) not in known:
                    known.add(unmarked(form.pattern))
                    yield from _shapes(lexeme, [form])

    def beginnings(self) -> set[tuple[str, str]]:
        """The normal letters and a scribe's, where no cheap rule leads from one to the other."""
        patterns = sorted(self._by_pattern, key=str.lower)
        pairs = set()
        for spelt, target in self._references:
            if (start := target.removesuffix("-")) != target:
                later = patterns[bisect_left(patterns, start, key=str.lower) :]
                begun = takewhile(lambda p: p.lower().startswith(start), later)
                pairs |= {(pattern[: len(start)], unmarked(spelt[:-1])) for pattern in begun}
        near = PatternRespeller(
            self._spelling.changes, {normal for normal, _ in pairs}, BY_FORM_COST
        )
        return {(n, s) for n, s in pairs if all(m.pattern != n for m in near.matches(s))}

    def _spelt_so(self, spelling: str) -> list[Lexeme]:
        """The words whose headwords are in easy reach, nearest first."""
        matches = self._near.matches(unmarked(spelling))
        return [lexeme for match in matches for lexeme in self._by_pattern[match.pattern]]

    def _referred(self) -> defaultdict[Lexeme, list[str]]:
        """A reference may lead to another, or to a spelling that has no entry."""
        by_variant = {word: lexeme for lexeme in self._lexemes for word in lexeme.variants}
        placed = {*by_variant, *(lexeme.headword for lexeme in self._lexemes)}
        referred = defaultdict(list)
        for spelling, target in sorted(self._references):
            if spelling not in placed and not spelling.endswith("-"):
                meant = [by_variant[target]] if target in by_variant else self._spelt_so(target)
                for lexeme in meant[:1]:
                    if spelling.endswith("an") == lexeme.headword.endswith("an"):
                        referred[lexeme].append(spelling)
        return referred


def _pattern(lexeme: Lexeme) -> str:
    return stress_pattern(lexeme.prefix) + stress_pattern(lexeme.base)


def _shapes(lexeme: Lexeme, forms: Iterable[Inflected]) -> Iterator[Shape]:
    """Forms that begin otherwise, as participles in ge- do, make a shape of their own."""
    shapes: defaultdict[bool, defaultdict[str, list[StemForm]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for form in forms:
        parts = sorted(parse_parts(lexeme.pos, form.parses), key=lambda part: -round(part[1], 9))
        parses = tuple(parse for parse, _ in parts if parse)
        system = next(filter((form.parses or ("",))[0].startswith, _SYSTEMS))
        cost = 0 if form.periods else BY_FORM_COST
        augmented = form.pattern.startswith("ge") and not lexeme.headword.startswith("ge")
        shapes[augmented][system].append(
            StemForm(form.pattern, cost, share(lexeme.pos, form.parses), parses)
        )
    genders = " ".join(_GENDERS[gender] for gender in lexeme.genders if lexeme.pos == "noun")
    return (Shape(lexeme.id, lexeme.pos, genders, [*groups.values()]) for groups in shapes.values())
