"""A cell of a word's table, and the patterns and words that name cells."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordtafl.language.grammar import Grammar, expand, terms_of


class WordCell(NamedTuple):
    lemma: str
    parse: str


class CellForm(NamedTuple):
    text: str
    """As a grammar prints it."""
    key: str
    """As the dice spell it."""


def matching_parses(
    parses: Collection[str], patterns: Sequence[str], grammar: Grammar
) -> list[str]:
    """The parses that patterns name, which without patterns are all.

    An expansion that is a whole parse keeps only that, so `inf` is not `infl inf`. Any other
    keeps the parses with all its terms, and no late term that it lacks: `weak` is no superlative.
    """
    if not patterns:
        return [*parses]
    terms = {parse: set(terms_of(parse)) for parse in parses}
    named: set[str] = set()
    for wanted in (set(terms_of(each)) for each in expand(patterns)):
        exact = [parse for parse, has in terms.items() if has == wanted]
        named.update(
            exact
            or (
                parse
                for parse, has in terms.items()
                if has >= wanted and (has - wanted).isdisjoint(grammar.trailing)
            )
        )
    return [parse for parse in parses if parse in named]


def in_words(parses: Iterable[str], grammar: Grammar) -> str:
    """“feminine genitive or dative singular”: parses that differ in one term share the others."""
    merged: list[list[list[str]]] = []
    for terms in map(terms_of, parses):
        for earlier in (each for each in merged if len(each) == len(terms)):
            differing = [at for at, term in enumerate(terms) if earlier[at] != [term]]
            if len(differing) == 1 and _are_rivals(
                earlier[differing[0]][0], terms[differing[0]], grammar
            ):
                earlier[differing[0]].append(terms[differing[0]])
                break
        else:
            merged.append([[term] for term in terms])
    return ", or ".join(" ".join(_one_of(terms, grammar) for terms in parse) for parse in merged)


def _one_of(terms: Sequence[str], grammar: Grammar) -> str:
    *others, last = (grammar.names[term] for term in terms)
    named = " or ".join(filter(None, (", ".join(others), last)))
    return f"{named} person" if grammar.among(terms, "person") else named


def _are_rivals(one: str, other: str, grammar: Grammar) -> bool:
    return any(one in terms and other in terms for terms in grammar.categories.values())
