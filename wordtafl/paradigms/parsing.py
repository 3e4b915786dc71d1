"""Parsing a form in a phrase: the terms to choose from, and the marking of a choice."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordtafl.language.grammar import terms_of
from wordtafl.paradigms.cells import WordCell, in_words
from wordtafl.paradigms.marking import FormMarker
from wordtafl.paradigms.phrases import Phrasebook, WordPhrase, phrasebook_of
from wordtafl.paradigms.wording import CellWording

MEANING = "meaning"


class TermChoice(NamedTuple):
    """A category to choose in, or else `MEANING`, whose terms are whole parses."""

    category: str
    terms: list[str]
    labels: list[str]
    unmarked: str
    """What it is called when none of them holds, if it has a name."""


class ParseMenu(NamedTuple):
    choices: list[TermChoice]
    parses: list[str]
    """Those that the choices are made from."""
    shared: str
    """The terms that they all have, which the question gives away."""


class ParseMark(NamedTuple):
    right: bool | None
    """Nothing while the parse is incomplete, which is no answer yet."""
    message: str


def menu_for(parses: Sequence[str], book: Phrasebook, wording: CellWording) -> ParseMenu:
    """A category in which all the parses are alike is not asked."""
    if all(senses := [*map(wording.sense, parses)]):
        return ParseMenu([TermChoice(MEANING, [*parses], senses, "")], [*parses], "")
    choices = []
    for category, terms in book.grammar.categories.items():
        each = [book.grammar.among(terms_of(parse), category) for parse in parses]
        used = [term for term in terms if (term,) in each]
        unmarked = book.unmarked.get(category, "") if () in each else ""
        if len(used) + bool(unmarked) > 1:
            choices.append(
                TermChoice(category, used, [in_words([t], book.grammar) for t in used], unmarked)
            )
    # In the order in which a parse is said.
    said = [book.category[term] for term in terms_of(max(parses, key=len))]
    choices.sort(key=lambda c: said.index(c.category) if c.category in said else len(said))
    shared = (t for t in terms_of(parses[0]) if all(t in terms_of(parse) for parse in parses))
    return ParseMenu(choices, [*parses], wording.needed(" ".join(shared)))


def mark_parse(
    lemma: str,
    phrase: WordPhrase,
    menu: ParseMenu,
    choices: Collection[str] | None,
    marker: FormMarker,
    met: Sequence[str] = (),
) -> ParseMark:
    """No `choices` at all is giving up."""
    inflections, form = marker.inflections, phrase.words[phrase.at]
    book, wording = phrasebook_of(inflections), CellWording(inflections, lemma, met)
    word, valid = inflections.cite(form), [*dict.fromkeys(each.parse for each in phrase.parses)]
    truth = f"Here {word} is {wording.told(valid)}."
    if choices is None:
        return ParseMark(False, truth)
    if not choices and menu.choices[0].category == MEANING:
        return ParseMark(None, "Choose a meaning first.")
    chosen = _terms_in(choices)
    asked = {book.category[t] for choice in menu.choices for t in _terms_in(choice.terms)}
    unasked = {term for term in _terms_in(menu.parses) if book.category[term] not in asked}
    for each in phrase.parses:
        if book.allows(each, chosen | unasked.intersection(terms_of(each.parse))):
            others = [parse for parse in wording.among_met(valid) if parse != each.parse]
            also = f" It could also be {wording.told(others)}." if others else ""
            return ParseMark(True, f"{word} is {wording.told([each.parse])}.{also}")
    lacking = {parse: _lacking(parse, chosen | unasked, book) for parse in menu.parses}
    fitting = {parse: lack for parse, lack in lacking.items() if lack is not None}
    if not fitting:
        return ParseMark(False, truth)
    meant = min(fitting, key=lambda parse: len(fitting[parse]))
    if fitting[meant]:
        return ParseMark(None, f"Choose the {' and the '.join(fitting[meant])} too.")
    if meant in valid:
        return ParseMark(False, f"{truth} The rest of the phrase rules out what you added.")
    forms, name = inflections.forms(lemma, meant), wording.told([meant])
    if book.spells(form, forms):
        return ParseMark(False, f"{truth} By itself it could be {name}, but not in this phrase.")
    tabled = inflections.cite(forms[0])
    suits = book.suits(phrase, chosen.union(terms_of(meant)))
    if suits and marker.accepted(WordCell(lemma, meant), form.key):
        return ParseMark(True, f"{truth} It can also be {name}, for which the table has {tabled}.")
    lead = "The word for" if wording.sense(meant) else "The"
    return ParseMark(False, f"{truth} {lead} {name} is {tabled}.")


def _terms_in(parses: Iterable[str]) -> set[str]:
    return {term for parse in parses for term in terms_of(parse)}


def _lacking(parse: str, chosen: Collection[str], book: Phrasebook) -> list[str] | None:
    """The categories still to be chosen for a parse. Nothing if the choices are against it."""
    own = {book.category[term]: term for term in terms_of(parse)}
    given = {book.category[term]: term for term in chosen}
    if any(own.get(category) != given.get(category) for category in book.unmarked):
        return None
    if any(given.get(category, term) != term for category, term in own.items()):
        return None
    return [category for category in own if category not in given]
