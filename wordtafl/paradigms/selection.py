"""The cells that a link or a lesson names: `NAME`, or `NAME: PATTERN, PATTERN`."""

from typing import NamedTuple

from wordtafl.errors import InputError, quoted
from wordtafl.language.grammar import terms_of
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.paradigms.cells import WordCell, matching_parses
from wordtafl.paradigms.inflections import WordInflections, inflections_of

MAX_SELECTION = 300
"""In characters."""
_MOST_TERMS = 6
_MOST_CHOICES = 5


class Selection(NamedTuple):
    name: str
    """The id of a set or of a lemma."""
    title: str
    about: str
    cells: list[WordCell]
    """Of a class, those of its model."""


def select(text: str, lexicon: Lexicon) -> Selection:
    if len(text) > MAX_SELECTION:
        raise InputError(f"A paradigm’s name and patterns have {MAX_SELECTION} characters at most.")
    inflections = inflections_of(lexicon)
    name, _, rest = text.partition(":")
    whole = _whole(name.strip(), inflections)
    named: set[WordCell] = set()
    for pattern in filter(None, map(str.strip, rest.split(","))):
        _check(pattern, inflections)
        if not (cells := _narrowed(whole.cells, pattern, inflections)):
            raise InputError(f"The paradigm {whole.name} has no cell that is {quoted(pattern)}.")
        named.update(cells)
    cells = [cell for cell in whole.cells if cell in named] or whole.cells
    if all(parse == inflections.cited_cell(lemma) for lemma, parse in cells):
        raise InputError(f"{quoted(text)} is only the headword, which leaves nothing to ask.")
    return whole._replace(cells=cells)


def by_word(cells: list[WordCell]) -> dict[str, list[str]]:
    """The parses of each lemma, both in the order given."""
    words: dict[str, list[str]] = {}
    for lemma, parse in cells:
        words.setdefault(lemma, []).append(parse)
    return words


def _whole(name: str, inflections: WordInflections) -> Selection:
    if paradigm := inflections.sets.get(name):
        cells = [WordCell(m, p) for m in paradigm.words for p in inflections.parses_of(paradigm, m)]
        return Selection(name, paradigm.title, paradigm.about, cells)
    if not (lemma := inflections.lexicon.lemma(name)):
        raise InputError(
            f"{inflections.language.name} has no paradigm {quoted(name)}: "
            "that is neither a word’s id nor a set’s."
        )
    if len(table := inflections.table(lemma.id)) < 2:
        raise InputError(f"{lemma.headword} has no table of forms to practise.")
    return Selection(lemma.id, lemma.headword, "", [WordCell(lemma.id, parse) for parse in table])


def _check(pattern: str, inflections: WordInflections) -> None:
    places = [term.split("/") for term in terms_of(pattern)]
    for term in (term for choices in places for term in choices):
        if term not in inflections.grammar.names:
            raise InputError(
                f"The pattern {quoted(pattern)} has the unknown term {quoted(term)}. "
                f"Choose from {', '.join(inflections.grammar.names)}."
            )
    if len(places) > _MOST_TERMS or max(map(len, places)) > _MOST_CHOICES:
        raise InputError(
            f"The pattern {quoted(pattern)} has more than {_MOST_TERMS} terms, "
            f"or more than {_MOST_CHOICES} choices for one."
        )


def _narrowed(cells: list[WordCell], pattern: str, inflections: WordInflections) -> list[WordCell]:
    return [
        WordCell(lemma, parse)
        for lemma, parses in by_word(cells).items()
        for parse in matching_parses(parses, [pattern], inflections.grammar)
    ]
