"""Parsing a form in a phrase: the terms to choose from, and the marking of a choice."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordtafl.language.grammar import terms_of
from wordtafl.paradigms.cells import in_words
from wordtafl.paradigms.inflections import Inflections
from wordtafl.paradigms.phrases import Phrasebook, WordPhrase, phrasebook_of


class TermChoice(NamedTuple):
    """A category to choose in."""

    category: str
    terms: list[str]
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


def menu_for(parses: Sequence[str], book: Phrasebook) -> ParseMenu:
    """A category in which all the parses are alike is not asked."""
    choices = []
    for category, terms in book.grammar.categories.items():
        each = [book.grammar.among(terms_of(parse), category) for parse in parses]
        used = [term for term in terms if (term,) in each]
        unmarked = book.unmarked.get(category, "") if () in each else ""
        if len(used) + bool(unmarked) > 1:
            choices.append(TermChoice(category, used, unmarked))
    # In the order in which a parse is said.
    said = [book.category[term] for term in terms_of(max(parses, key=len))]
    choices.sort(key=lambda c: said.index(c.category) if c.category in said else len(said))
    shared = (t for t in terms_of(parses[0]) if all(t in terms_of(parse) for parse in parses))
    return ParseMenu(choices, [*parses], " ".join(shared))


def mark_parse(
    lemma: str,
    phrase: WordPhrase,
    menu: ParseMenu,
    chosen: Collection[str] | None,
    inflections: Inflections,
) -> ParseMark:
    """No choice at all is giving up."""
    book, grammar = phrasebook_of(inflections), inflections.grammar
    word = inflections.cite(phrase.words[phrase.at])
    valid = [*dict.fromkeys(each.parse for each in phrase.parses)]
    truth = f"Here {word} is {in_words(valid, grammar)}."
    if chosen is None:
        return ParseMark(False, truth)
    asked = {choice.category for choice in menu.choices}
    unasked = {t for parse in menu.parses for t in terms_of(parse) if book.category[t] not in asked}
    for each in phrase.parses:
        if book.allows(each, {*chosen, *unasked.intersection(terms_of(each.parse))}):
            others = in_words((parse for parse in valid if parse != each.parse), grammar)
            also = f" It could also be {others}." if others else ""
            return ParseMark(True, f"{word} is {in_words([each.parse], grammar)}.{also}")
    lacking = {parse: _lacking(parse, {*chosen, *unasked}, book) for parse in menu.parses}
    fitting = {parse: lack for parse, lack in lacking.items() if lack is not None}
    if not fitting:
        return ParseMark(False, truth)
    meant = min(fitting, key=lambda parse: len(fitting[parse]))
    if fitting[meant]:
        return ParseMark(None, f"Choose the {' and the '.join(fitting[meant])} too.")
    if meant in valid:
        return ParseMark(False, f"{truth} The rest of the phrase rules out what you added.")
    forms, name = inflections.forms(lemma, meant), in_words([meant], grammar)
    if book.spells(phrase.words[phrase.at], forms):
        return ParseMark(False, f"{truth} By itself it could be {name}, but not in this phrase.")
    return ParseMark(False, f"{truth} The {name} is {inflections.cite(forms[0])}.")


def _lacking(parse: str, chosen: Collection[str], book: Phrasebook) -> list[str] | None:
    """The categories still to be chosen for a parse. Nothing if the choices are against it."""
    own = {book.category[term]: term for term in terms_of(parse)}
    given = {book.category[term]: term for term in chosen}
    if any(own.get(category) != given.get(category) for category in book.unmarked):
        return None
    if any(given.get(category, term) != term for category, term in own.items()):
        return None
    return [category for category in own if category not in given]
