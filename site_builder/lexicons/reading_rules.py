"""The schemas of `editions.toml` and `syntax.toml`, which tell the engine how to read a text."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PositiveFloat, model_validator

from site_builder.files.schemas import (
    Filled,
    Pattern,
    Schema,
    named_once,
    read_toml,
    refusal,
    unknown,
)
from wordtafl.language.grammar import Grammar
from wordtafl.lexicon.entries import LEVELS
from wordtafl.reading.patterns import terms_in
from wordtafl.reading.syntax import EMPTY, PAUSES

EDITIONS = "editions.toml"
SYNTAX = "syntax.toml"
_BUILT_IN = (EMPTY, *PAUSES, "word", "name", "foreign", "number", "unknown")
_REMARKS = ("guessed", "capital", "small", "levelled", *LEVELS)

_Words = Annotated[
    tuple[Filled, ...], BeforeValidator(lambda v: v.split() if isinstance(v, str) else v)
]
_Odds = Literal[
    "name_inside",
    "name_opening",
    "name_lacking",
    "lesser_name",
    "new_name_inside",
    "new_name_opening",
    "new_name_lacking",
    "new_name_unused",
    "name_shape",
    "foreign",
    "lone_foreign",
    "unknown",
    "wrong_mark",
    "missing_mark",
    "wrong_accent",
    "later_parse",
    "unseen_form",
]


class _Names(Schema):
    capitals: bool = False
    shape: Pattern = ""
    never: Pattern = ""
    parses: tuple[str, ...] = ()
    endings: Mapping[Filled, list[Filled]] = {}


class _Foreign(Schema):
    label: str = ""
    never: Pattern = ""
    shape: Pattern = ""
    sure: Pattern = ""
    shared: _Words = ()


class RespellingRule(Schema):
    pattern: Pattern
    into: str
    odds: PositiveFloat
    example: tuple[Filled, Filled]
    """As in a rule of syntax."""


class EditionsFile(Schema):
    figure_endings: tuple[str, ...] = ()
    respelling: tuple[RespellingRule, ...] = ()
    senses: Mapping[Filled, Mapping[Filled, Filled]] = {}
    abbreviations: Mapping[Filled, Filled] = {}
    odds: Mapping[_Odds, PositiveFloat] = {}
    names: _Names = Field(default_factory=_Names)
    foreign: _Foreign = Field(default_factory=_Foreign)


class _Slot(Schema):
    takes: str
    keeps: str = EMPTY
    unless: str = ""


class SyntaxRule(Schema):
    name: Filled
    word: Filled
    when: Mapping[str, Filled] = {}
    with_: str = Field("", alias="with")
    agrees: _Words = ()
    disagrees: _Words = ()
    odds: PositiveFloat
    example: tuple[Filled, Filled]
    """A text with a star before one word, and that word's lemma and parse."""

    @model_validator(mode="after")
    def _compares_with_a_slot(self) -> Self:
        if bool(self.with_) != bool(self.agrees or self.disagrees):
            raise ValueError("with names the slot for agrees or disagrees, so each needs the other")
        if self.example[0].count("*") != 1:
            raise ValueError("the example needs a star before the word that it is about")
        return self


class SyntaxFile(Schema):
    kinds: Mapping[str, list[Filled]] = {}
    levelled: Mapping[Filled, list[Filled]] = {}
    slot: Mapping[str, _Slot] = {}
    rule: tuple[SyntaxRule, ...] = ()

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        named_once("rule", (rule.name for rule in self.rule))
        return self


def read_editions(tables: Path) -> EditionsFile:
    path = tables / EDITIONS
    return read_toml(path, EditionsFile) if path.is_file() else EditionsFile()


def read_syntax(tables: Path, grammar: Grammar, words: Collection[str]) -> SyntaxFile:
    """`words` are the lemma ids and the parts of speech that a pattern may name."""
    path = tables / SYNTAX
    syntax = read_toml(path, SyntaxFile) if path.is_file() else SyntaxFile()
    known = {
        "term": {*_BUILT_IN, *_REMARKS, *grammar.names, *words, *syntax.kinds},
        "slot": {"", *syntax.slot},
        "category": {*grammar.categories},
    }
    faults = [
        f"{path}: {key}: {unknown(what, name, sorted(known[what]))}"
        for key, what, name in _names_used(syntax)
        if name not in known[what]
    ]
    if faults:
        raise refusal(faults)
    return syntax


def _names_used(syntax: SyntaxFile) -> Iterator[tuple[str, str, str]]:
    """Each name with its key, and what it should be the name of."""
    for name, patterns in syntax.kinds.items():
        yield from ((f"kinds.{name}", "term", term) for term in terms_in(" ".join(patterns)))
    for parse, others in syntax.levelled.items():
        yield from (("levelled", "term", term) for term in terms_in(" ".join([parse, *others])))
    for name, slot in syntax.slot.items():
        yield from ((f"slot.{name}", "term", t) for t in terms_in(f"{slot.takes} {slot.keeps}"))
        yield f"slot.{name}", "slot", slot.unless
    for number, rule in enumerate(syntax.rule, 1):
        key, patterns = f"rule[{number}]", [rule.word, *rule.when.values()]
        yield from ((key, "term", term) for term in terms_in(" ".join(patterns)))
        yield from ((key, "slot", slot_name) for slot_name in (*rule.when, rule.with_))
        yield from ((key, "category", category) for category in rule.agrees + rule.disagrees)
