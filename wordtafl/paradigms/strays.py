"""What a wrong answer is, when it is in no cell of the word's table."""

from collections.abc import Sequence

from wordtafl.game.referee import Referee
from wordtafl.game.refusals import fault_of
from wordtafl.guessing.guesser import NEAR, guesser_of
from wordtafl.lexicon.entries import Entry, Reading
from wordtafl.paradigms.cells import WordCell, in_words
from wordtafl.paradigms.inflections import WordInflections
from wordtafl.paradigms.wording import CellWording


def stray_told(
    cell: WordCell,
    keys: Sequence[str],
    entries: Sequence[Entry],
    inflections: WordInflections,
    referee: Referee,
) -> str:
    """The cell in another dialect or a scribe's spelling, else another form, else another word."""

    def remoteness(found: tuple[str, Reading]) -> tuple[bool, ...]:
        _, reading = found
        other = reading.lemma != cell.lemma
        return other, other or cell.parse not in reading.parses, not reading.normal

    readings = [(entry.key, r) for entry in entries for r in entry.readings if r.lemma]
    key, reading = min(readings, key=remoteness, default=("", None))
    cite = inflections.cite_key
    if reading and reading.lemma == cell.lemma and cell.parse in reading.parses:
        fault, mode = fault_of(reading, referee), referee.rules.mode.label
        return f"{cite(key)} {fault}, and your spellings are set to “{mode}”."
    if guessed := next((each for each in keys if _might_spell(each, cell, inflections)), ""):
        return f"A scribe might write {cite(guessed)}, but the lexicon does not list it here."
    if not reading:
        return next((f"{cite(e.key)} is a name." for e in entries if e.status == "name"), "")
    what = _of_this_word if reading.lemma == cell.lemma else _of_another_word
    return f"{cite(key)} is {what(reading, inflections)}."


def _might_spell(key: str, cell: WordCell, inflections: WordInflections) -> bool:
    guesses = guesser_of(inflections.lexicon).guesses(key)
    return any(g.lemma == cell.lemma and cell.parse in g.parses and g.cost <= NEAR for g in guesses)


def _of_this_word(reading: Reading, inflections: WordInflections) -> str:
    """A declined participle has many parses, of which the table has only what they share."""
    table, wording = inflections.table(reading.lemma), CellWording(inflections, reading.lemma)
    if tabled := [parse for parse in reading.parses if parse in table]:
        return f"a spelling of {wording.told(tabled, 'the')}"
    if plain := [p for p in table if any(own.startswith(f"{p} ") for own in reading.parses)]:
        return f"a form of {wording.told(plain, 'the')}"
    return f"another form of {inflections.lemma(reading.lemma).headword}"


def _of_another_word(reading: Reading, inflections: WordInflections) -> str:
    lemma, grammar = inflections.lemma(reading.lemma), inflections.grammar
    other = f"{lemma.headword} ‘{lemma.gloss}’" if lemma.gloss else lemma.headword
    if grammar.is_cited(reading.parses):
        return f"another word: {other}"
    form = "a form" if reading.parses[1:] else f"the {in_words(reading.parses, grammar)}"
    return f"{form} of another word: {other}"
