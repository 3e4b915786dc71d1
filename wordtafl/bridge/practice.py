"""Messages for paradigm practice. `mode` is the learner's choice of spellings."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypedDict

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill import Move
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, study_of
from wordtafl.bridge.messages import message
from wordtafl.drill.cells.boards import cell_card, deal_cells, guess_cell
from wordtafl.drill.cells.catalogue import SetCatalogue, ShownParadigm, catalogue_of, shown_paradigm
from wordtafl.drill.cells.rounds import CellExercise, CellRounds, RoundStep
from wordtafl.drill.cells.tallies import CellTally, tallied
from wordtafl.drill.clues import Clue, reopened, settled
from wordtafl.drill.deck import taken_back
from wordtafl.drill.formats import read_stored
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.skills import practice_reviews
from wordtafl.language.faces import Face
from wordtafl.paradigms.cells import WordCell
from wordtafl.paradigms.inflections import inflections_of
from wordtafl.paradigms.marking import FormMark, FormMarker
from wordtafl.paradigms.parsing import ParseMark, ParseMenu, mark_parse
from wordtafl.paradigms.phrases import WordPhrase
from wordtafl.paradigms.selection import select


class TypedForm(NamedTuple):
    card: str
    lemma: str
    parse: str
    text: str
    met: list[str]


class TalliedChange(DeckChange):
    tally: CellTally


class MarkedForms(TalliedChange):
    marks: list[FormMark]


class MarkedParse(TalliedChange):
    mark: ParseMark


class CellBoard(TypedDict):
    faces: Sequence[Face]
    clues: Sequence[Clue]


@message
def catalogue(desk: Desk, lang: str, parts: Parts, now: Now) -> SetCatalogue:
    """The named sets, and how the learner stands with each."""
    return catalogue_of(study_of(desk, lang, parts, now))


@message
def show(
    desk: Desk, lang: str, parts: Parts, now: Now, paradigm: str, is_lesson: bool
) -> ShownParadigm:
    """The tables of `NAME`, or of `NAME: PATTERN, PATTERN`."""
    study = study_of(desk, lang, parts, now)
    return shown_paradigm(select(paradigm, study.lexicon), study, is_lesson=is_lesson)


@message
def deal(
    desk: Desk, lang: str, parts: Parts, now: Now, paradigm: str, exercise: CellExercise, seed: int
) -> list[RoundStep]:
    """A round on one paradigm."""
    rounds = CellRounds(study_of(desk, lang, parts, now), Random(seed))
    return rounds.deal(select(paradigm, desk.lexicon(lang)), exercise)


@message
def review(desk: Desk, lang: str, parts: Parts, now: Now, seed: int) -> list[RoundStep]:
    """A round on the cells that are due."""
    return CellRounds(study_of(desk, lang, parts, now), Random(seed)).review()


@message
def give(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    mode: str,
    forms: list[TypedForm],
    misses: dict[str, int],
    copied: bool,
    other_dialects: bool,
) -> MarkedForms:
    """Mark typed forms. `misses` is of the last tally. `other_dialects` may be fetched."""
    marker = _marker(desk, lang, mode, other_dialects=other_dialects)
    marks = [marker.mark(WordCell(form.lemma, form.parse), form.text, form.met) for form in forms]
    answers = [(form.card, mark.right) for form, mark in zip(forms, marks, strict=True)]
    tally = tallied(answers, misses, copied=copied)
    return {"marks": marks, "tally": tally, **_recorded(desk, lang, parts, now, tally.firsts)}


@message
def parse(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    mode: str,
    card: str,
    lemma: str,
    met: list[str],
    phrase: WordPhrase,
    menu: ParseMenu,
    terms: list[str] | None,
    misses: dict[str, int],
) -> MarkedParse:
    """Mark the terms chosen for the form in a phrase. Without a list, the learner gives up."""
    mark = mark_parse(lemma, phrase, menu, terms, _marker(desk, lang, mode), met)
    answers = [] if mark.right is None else [(card, mark.right)]
    tally = tallied(answers, misses)
    return {"mark": mark, "tally": tally, **_recorded(desk, lang, parts, now, tally.firsts)}


@message
def board(
    desk: Desk, lang: str, parts: Parts, now: Now, paradigm: str, dice: Dice, seed: int
) -> CellBoard:
    """A board with the forms of one paradigm."""
    rounds = CellRounds(study_of(desk, lang, parts, now), Random(seed))
    cells = rounds.by_need(rounds.whole_word(select(paradigm, desk.lexicon(lang))))
    dealt, clues = deal_cells(cells, rounds.inflections, dice, Random(seed))
    return {"faces": dealt.faces, "clues": clues}


@message
def guess(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    mode: str,
    faces: tuple[Face, ...],
    clues: list[Clue],
    word: str,
) -> Move:
    """Credit a form to the clue that it answers."""
    after, said = guess_cell(word, Board(faces), clues, _marker(desk, lang, mode))
    return _move(desk, lang, parts, now, clues, after, said)


@message
def hint(desk: Desk, lang: str, parts: Parts, now: Now, clues: list[Clue], index: int) -> Move:
    """Help with one clue."""
    after = [clue.helped() if at == index else clue for at, clue in enumerate(clues)]
    return _move(desk, lang, parts, now, clues, after)


@message
def give_up(desk: Desk, lang: str, parts: Parts, now: Now, clues: list[Clue]) -> Move:
    """Settle every clue that is still open."""
    return _move(desk, lang, parts, now, clues, [clue.given_up() for clue in clues])


@message
def reopen(desk: Desk, lang: str, clues: list[Clue], change: str) -> Move:
    """Undo the move that made this change by showing answers. Having seen them is a hint."""
    undone = taken_back(read_stored(change))
    after = reopened(clues, undone.cards, cell_card(inflections_of(desk.lexicon(lang))))
    return {"clues": after, "message": "Undone.", **changed(undone)}


def _marker(desk: Desk, lang: str, mode: str, *, other_dialects: bool = False) -> FormMarker:
    referee = desk.referee(lang, {"mode": mode})
    return FormMarker(inflections_of(desk.lexicon(lang)), referee, other_dialects=other_dialects)


def _recorded(
    desk: Desk, lang: str, parts: Parts, now: Now, grades: Mapping[str, Grade]
) -> DeckChange:
    if not grades:
        return {"change": None}
    return changed(practice_reviews(grades, study_of(desk, lang, parts, now).deck, now))


def _move(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    before: Sequence[Clue],
    after: Sequence[Clue],
    said: str = "",
) -> Move:
    grades = settled(before, after, cell_card(inflections_of(desk.lexicon(lang))))
    return {"clues": after, "message": said, **_recorded(desk, lang, parts, now, grades)}
