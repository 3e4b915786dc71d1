"""The one interpreter of parses, driven by the `[grammar]` of a `language.toml`.

A parse is terms with spaces between, such as `past 3 sg`, and each term belongs to a category.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from wordtafl.errors import InputError, quoted

Terms = tuple[str, ...]


def terms_of(parse: str) -> Terms:
    return tuple(parse.split())


def expand(patterns: Iterable[str]) -> list[str]:
    """The parses that patterns stand for: `nom/acc sg/pl` is nom sg, nom pl, acc sg, acc pl."""
    choices = ([term.split("/") for term in terms_of(pattern)] for pattern in patterns)
    return [" ".join(terms) for alternatives in choices for terms in product(*alternatives)]


@dataclass(frozen=True)
class Grammar:
    """A language's categories, and what its terms mean for a learner and for the score."""

    categories: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Each category's terms with their full names, all in the order of an inflection table."""
    cited: Sequence[str] = ()
    """The parses that a dictionary lists words under."""
    marginal: Sequence[str] = ()
    """The terms that a learner meets late."""
    trailing: Sequence[str] = ()
    """The terms whose rows and tables come after the others, in this order."""
    precedence: Sequence[str] = ()
    """Patterns for `expand`. Of the parses that share a form, the earliest here names its group."""
    precedence_for: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By lemma id, patterns that go before all those."""

    @cached_property
    def names(self) -> dict[str, str]:
        """Every term's full name, in the order of a table."""
        return {term: name for terms in self.categories.values() for term, name in terms.items()}

    def among(self, terms: Collection[str], *categories: str) -> Terms:
        """Those of the terms that belong to these categories, category by category."""
        return tuple(t for name in categories for t in terms if t in self.categories.get(name, ()))

    def has(self, parse: str, *terms: str) -> bool:
        """Whether a parse has all these terms. Asking for an undeclared one is a fault."""
        self.check("a rule", [" ".join(terms)])
        return set(terms) <= set(terms_of(parse))

    def places(self, terms: Iterable[str]) -> list[int]:
        """Where each term stands in the order of a table."""
        return list(map(list(self.names).index, terms))

    def lateness(self, terms: Collection[str]) -> list[bool]:
        """A key that sorts what has no trailing term first."""
        return [term in terms for term in reversed(self.trailing)]

    def is_cited(self, parses: Collection[str]) -> bool:
        """Whether a form is the one that a dictionary lists, as an uninflected one is."""
        return not parses or any(parse in self.cited for parse in parses)

    def inflectedness(self, parses: Iterable[str]) -> int:
        """How many steps of inflection lie between a form and the one that dictionaries cite."""
        return min((len(set(terms_of(p)) - self._cited_terms) for p in parses), default=0)

    def is_marginal(self, parses: Iterable[str]) -> bool:
        """Whether a form has no parse but those that a learner meets late."""
        return all(any(term in self.marginal for term in terms_of(parse)) for parse in parses)

    def leading(self, lemma: str, parses: Collection[str]) -> str:
        """The parse that names a form's group, in whatever order its parses come.

        Those that `precedence` leaves out follow alphabetically, so no change to a table moves one.
        """
        ranks = self._ranks_for.get(lemma, self._ranks)
        return min(parses, key=lambda parse: (ranks.get(parse, len(ranks)), parse), default="")

    def group(self, lemma: str, parses: Collection[str]) -> str:
        """The id of an inflected form, which all its spellings share and saved rounds store."""
        return f"{lemma}:{self.leading(lemma, parses).replace(' ', '-')}" if parses else lemma

    def check(self, lemma: str, parses: Iterable[str]) -> None:
        """Refuse a parse with a term that no category declares."""
        for parse in parses:
            for term in terms_of(parse):
                if term not in self.names:
                    raise InputError(
                        f"The parse {quoted(parse)} of {lemma} has the term {quoted(term)}, "
                        "which language.toml does not declare under grammar.categories."
                    )

    @cached_property
    def _cited_terms(self) -> set[str]:
        return {term for parse in self.cited for term in terms_of(parse)}

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return _ranked(self.precedence)

    @cached_property
    def _ranks_for(self) -> dict[str, dict[str, int]]:
        exceptions = self.precedence_for.items()
        return {lemma: _ranked([*first, *self.precedence]) for lemma, first in exceptions}


def _ranked(patterns: Iterable[str]) -> dict[str, int]:
    return {parse: rank for rank, parse in enumerate(dict.fromkeys(expand(patterns)))}
