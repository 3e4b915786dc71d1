"""What a language's `editions.toml` says of names, Latin, figures and length marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, Literal

from wordtafl.language.grammar import terms_of

Look = Literal["foreign", "like foreign", "either", "native"]

_NEVER = "(?!)"
_ROMAN = re.compile("m{0,4}(?:cm|cd|d?c{0,4})(?:xc|xl|l?x{0,4})(?:ix|i[uv]|[uv]?i{0,4})")
_FIGURES = {"i": 1, "u": 5, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_LEAST_ALIKE = 2
"""Words that only look foreign, to make a run."""


class Editions:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        names, foreign = tables.get("names", {}), tables.get("foreign", {})
        self.odds: Mapping[str, float] = tables.get("odds", {})
        self.abbreviations: Mapping[str, str] = tables.get("abbreviations", {})
        self._respellings = [
            (re.compile(rule["pattern"]), rule["into"], rule["odds"])
            for rule in tables.get("respelling", ())
        ]
        self._senses: Mapping[str, Mapping[str, str]] = tables.get("senses", {})
        self.foreign_label: str = foreign.get("label", "")
        self.has_capitals: bool = names.get("capitals", False)
        self._name_shape = re.compile(names.get("shape") or _NEVER)
        self._never_a_name = re.compile(names.get("never") or _NEVER)
        self._name_endings: Mapping[str, Sequence[str]] = names.get("endings", {})
        self._name_parses: Sequence[str] = names.get("parses") or [""]
        self._native = re.compile(foreign.get("never") or _NEVER)
        self._foreign = re.compile(foreign.get("shape") or _NEVER)
        self._surely_foreign = re.compile(foreign.get("sure") or _NEVER)
        self._also_foreign = frozenset(foreign.get("shared", ()))
        self._figure_endings: Sequence[str] = tables.get("figure_endings", ())

    def respellings(self, written: str) -> Iterator[tuple[str, float]]:
        """What else a scribe may have meant by a spelling, each with its odds."""
        for pattern, into, odds in self._respellings:
            if pattern.search(written):
                yield pattern.sub(into, written), odds

    def sense(self, lemma: str, parse: str) -> str:
        """The English of one form, for the few words whose gloss tells too little of it."""
        senses = self._senses.get(lemma, {}).items()
        return next((s for terms, s in senses if {*terms_of(terms)} <= {*terms_of(parse)}), "")

    def roman(self, key: str) -> int:
        """The value of Roman figures, which may have an ending: `xxxtig`. Else 0."""
        for ending in self._figure_endings:
            if key.endswith(ending) and _ROMAN.fullmatch(figures := key.removesuffix(ending)):
                values = [*(_FIGURES[figure] for figure in figures), 0]
                return sum(-one if one < next_ else one for one, next_ in pairwise(values))
        return 0

    def new_name_odds(self, key: str, capital: str) -> float:
        """The weight of a name that the lexicon lacks, beside those of the words that it spells."""
        if len(key) < 2 or self._never_a_name.search(key):
            return 0
        weight = self.odds.get(f"new_name_{capital}", 0)
        return weight * self.odds.get("name_shape", 1) if self._name_shape.search(key) else weight

    def name_parses(self, key: str, *, bare: bool) -> Sequence[str]:
        """The cases that a name may be in, by its ending unless it is known to have none."""
        endings = (parses for end, parses in self._name_endings.items() if key.endswith(end))
        return self._name_parses if bare else next(endings, self._name_parses)

    def name_stems(self, key: str) -> Iterator[str]:
        return (key.removesuffix(end) for end in self._name_endings if key.endswith(end))

    def is_foreign_alone(self, key: str) -> bool:
        """Whether a key's letters give it away, though no foreign word stands beside it."""
        return bool(self._surely_foreign.search(key))

    def look(self, key: str, *, is_near: bool, is_common: bool) -> Look:
        """What a key seems to be, by what native word it is or lies near, else by its letters."""
        if key in self._also_foreign:
            return "either"
        if is_common or self._native.search(key):
            return "native"
        return "like foreign" if self._foreign.search(key) and not is_near else "either"


def foreign_places(looks: Sequence[Look], least: int = _LEAST_ALIKE) -> Iterator[int]:
    """The places of a sentence's foreign words.

    A run reaches from one word that looks foreign to another, over any that may be either.
    """
    for native, run in groupby(range(len(looks)), lambda place: looks[place] == "native"):
        sure = [] if native else [place for place in run if looks[place] != "either"]
        if len(sure) >= least or any(looks[place] == "foreign" for place in sure):
            yield from range(sure[0], sure[-1] + 1)
