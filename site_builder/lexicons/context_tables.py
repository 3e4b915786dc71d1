"""The annex's section `context`: the rules for reading, and the counts and genders they need."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.draft import Headword
from site_builder.lexicons.reading_rules import read_editions, read_syntax
from wordtafl.language.grammar import Grammar

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def context_tables(stored: "StoredLexicon") -> dict[str, Any]:
    tables, grammar = LEXICONS / stored.language.code / "tables", stored.language.grammar
    words = stored.headwords.values()
    syntax = read_syntax(tables, grammar, {*stored.headwords, *(word.pos for word in words)})
    for_tests = {"rule": {"__all__": {"name", "example"}}}
    return {
        "editions": read_editions(tables).model_dump(),
        "syntax": syntax.model_dump(by_alias=True, exclude=for_tests),
        "counts": {
            key: " ".join(map(str, counts))
            for key, counts in stored.reading_counts()
            if sum(counts) > 1 or counts[1:]
        },
        "genders": _genders(words, grammar),
    }


def _genders(words: Iterable[Headword], grammar: Grammar) -> dict[str, str]:
    """The ids of nouns under the terms of their genders, which their parses do not give."""
    nouns = defaultdict(list)
    for word in words:
        if genders := " ".join(sorted(genders_of(word, grammar))):
            nouns[genders].append(word.id)
    return {genders: " ".join(ids) for genders, ids in nouns.items()}


def genders_of(word: Headword, grammar: Grammar) -> list[str]:
    """The terms of a noun's genders, the usual one first."""
    terms = {name: term for term, name in grammar.categories.get("gender", {}).items()}
    return [terms[name] for name in word.grammar.partition(",")[0].split() if name in terms]
