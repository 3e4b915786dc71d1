"""`tables/paradigm-sets.toml`: the paradigms that have a name, and phrases to parse forms in."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from site_builder.files.schemas import (
    Filled,
    Pattern,
    Schema,
    Slug,
    named_once,
    read_toml,
    refusal,
    unknown,
)
from wordtafl.formats.skill_ids import LETTER
from wordtafl.language.grammar import expand, terms_of
from wordtafl.paradigms.cells import matching_parses
from wordtafl.paradigms.phrases import ASKED

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon

PARADIGM_SETS = "paradigm-sets.toml"


class ClassMembers(Schema):
    """How the words of a class are found, in the columns of `lemmas.tsv`."""

    pos: list[Filled]
    grammar: Pattern = ""


class SetTable(Schema):
    id: Slug
    title: Filled
    group: Filled
    about: Filled
    model: Filled
    stem: str = ""
    members: ClassMembers | None = None
    others: tuple[Filled, ...] = ()
    cells: tuple[Filled, ...] = ()
    irregular: bool = False

    @model_validator(mode="after")
    def _is_a_class_or_a_list(self) -> Self:
        if bool(self.members) != bool(self.stem):
            raise ValueError("a class needs both members and its model’s stem")
        if self.members and (self.others or self.irregular):
            raise ValueError("a class finds its words by members, and none of them is irregular")
        return self


class FrameTable(Schema):
    of: list[Filled]
    but: tuple[Filled, ...] = ()
    cells: list[Filled]
    admits: tuple[Filled, ...] = ()
    words: list[Filled]
    plain: bool = False

    @model_validator(mode="after")
    def _has_a_place_for_the_form(self) -> Self:
        if self.words.count(ASKED) != 1:
            raise ValueError(f"its words need one {ASKED}, for the form that is asked")
        return self


class PhrasingTable(Schema):
    agreeing: tuple[Filled, ...] = ()
    unmarked: dict[str, Filled] = Field(default_factory=dict)
    implies: dict[str, Filled] = Field(default_factory=dict)
    stands_for: dict[str, Filled] = Field(default_factory=dict)
    subjects: dict[str, Filled] = Field(default_factory=dict)
    avoid: tuple[Filled, ...] = ()
    pools: dict[str, list[Filled]] = Field(default_factory=dict)
    frame: tuple[FrameTable, ...] = ()


class DotRuleTable(Schema):
    before: Pattern = ""
    at: Pattern
    was: Pattern = ""
    headword: Pattern = ""
    dotted: bool


class DotsTable(Schema):
    letters: dict[str, Filled] = Field(default_factory=dict)
    prefixes: tuple[Filled, ...] = ()
    rule: tuple[DotRuleTable, ...] = ()


class ParadigmSetsFile(Schema):
    vowels: Annotated[str, Field(pattern=r"^[^\[\]\\^-]+$")] = "aeiou"
    irregular: tuple[Filled, ...] = ()
    set: tuple[SetTable, ...] = ()
    dots: DotsTable = DotsTable()
    phrasing: PhrasingTable = PhrasingTable()

    @model_validator(mode="after")
    def _names_each_set_once(self) -> Self:
        named_once("set", (each.id for each in self.set))
        return self


def read_paradigm_sets(path: Path, stored: "StoredLexicon") -> ParadigmSetsFile:
    """A language need not have the file."""
    if not path.is_file():
        return ParadigmSetsFile()
    file = read_toml(path, ParadigmSetsFile)
    faults = [*_set_faults(file, stored), *_phrasing_faults(file.phrasing, stored)]
    if faults:
        raise refusal([f"{path}: {fault}" for fault in faults])
    return file


def _set_faults(file: ParadigmSetsFile, stored: "StoredLexicon") -> Iterator[str]:
    for lemma in file.irregular:
        if lemma not in stored.headwords:
            yield f"irregular: {unknown('word', lemma, stored.headwords)}"
    for number, each in enumerate(file.set, 1):
        key = f"set[{number}]"
        if each.id in stored.headwords:
            yield f"{key}.id: is the id of a word"
        if each.id == LETTER:
            yield f"{key}.id: is kept for the letters of a script"
        yield from _term_faults(f"{key}.cells", each.cells, stored)
        for lemma in (each.model, *each.others):
            if lemma not in stored.headwords:
                yield f"{key}: {unknown('word', lemma, stored.headwords)}"
            elif not matching_parses(stored.inflection(lemma), each.cells, stored.language.grammar):
                yield f"{key}: {lemma} has no such cells"


def _phrasing_faults(phrasing: PhrasingTable, stored: "StoredLexicon") -> Iterator[str]:
    categories, words = stored.language.grammar.categories, stored.headwords
    for name in (*phrasing.agreeing, *phrasing.unmarked):
        if name not in categories:
            yield f"phrasing: {unknown('category', name, categories)}"
    pairs = [*phrasing.implies.items(), *phrasing.stands_for.items()]
    yield from _term_faults("phrasing", [" ".join(pair) for pair in pairs], stored)
    yield from _term_faults("phrasing.subjects", phrasing.subjects, stored)
    entries = {f"phrasing.pools.{name}": pool for name, pool in phrasing.pools.items()}
    entries["phrasing.avoid"] = [each for each in phrasing.avoid if each not in phrasing.pools]
    known = {ASKED, *phrasing.pools, *(word.pos for word in words.values())}
    for number, frame in enumerate(phrasing.frame, 1):
        key = f"phrasing.frame[{number}]"
        entries[key] = [each for each in (*frame.of, *frame.but, *frame.words) if each not in known]
        yield from _term_faults(key, [*frame.cells, *frame.admits], stored)
    for key, pool in entries.items():
        for lemma, _, terms in (entry.partition(" ") for entry in pool):
            if lemma not in words:
                yield f"{key}: {unknown('word', lemma, words)}"
            yield from _term_faults(key, [terms], stored)


def _term_faults(key: str, patterns: Iterable[str], stored: "StoredLexicon") -> Iterator[str]:
    names = stored.language.grammar.names
    terms = {term for parse in expand(patterns) for term in terms_of(parse)}
    return (f"{key}: {unknown('term', term, names)}" for term in sorted(terms - names.keys()))
