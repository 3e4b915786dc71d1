"""Rounds of questions on the cells of paradigms."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random
from typing import Literal, NamedTuple

from wordtafl.drill.cells.examples import ClassExamples
from wordtafl.drill.cells.schedule import CellState, due_cells, state_of
from wordtafl.drill.study import Study
from wordtafl.formats.skill_ids import split_skill_id
from wordtafl.language.grammar import terms_of
from wordtafl.lexicon.entries import Lemma
from wordtafl.paradigms.cells import CellForm, WordCell
from wordtafl.paradigms.grids import FormGrid, grids_of
from wordtafl.paradigms.inflections import ParadigmSet, inflections_of
from wordtafl.paradigms.parsing import ParseMenu, menu_for
from wordtafl.paradigms.phrases import WordPhrase, phrasebook_of
from wordtafl.paradigms.selection import Selection, by_word
from wordtafl.paradigms.wording import CellCue, CellWording

CellExercise = Literal["mixed", "table", "give", "parse", "lesson"]

ROUND_LENGTH = 10
REVIEW_LENGTH = 15
_LESSON_QUESTIONS = 6
_FEWEST_FOR_A_TABLE = 3
_NEED: Sequence[CellState] = ("due", "new", "learning", "known")


class CellQuestion(NamedTuple):
    card: str
    lemma: Lemma
    parse: str
    forms: list[CellForm]
    phrase: WordPhrase | None
    menu: ParseMenu | None
    """With one, the form is to be parsed in its phrase. Without, it is to be given."""
    cue: CellCue
    lacks_dots: bool
    met: list[str]
    """The cells of the word that the learner has met, where its wording keeps to those."""


class RoundStep(NamedTuple):
    """One or the other."""

    question: CellQuestion | None = None
    grid: FormGrid | None = None


class CellRounds:
    def __init__(self, study: Study, rng: Random) -> None:
        self.inflections = inflections_of(study.lexicon)
        self.examples = ClassExamples(study, rng)
        self._book = phrasebook_of(self.inflections)
        self._study, self._rng = study, rng

    def deal(self, selection: Selection, exercise: CellExercise) -> list[RoundStep]:
        if exercise == "table":
            return _tables(self.grids(self.whole_word(selection)))
        if exercise == "lesson":
            return self._lesson(selection.cells)
        cells = [c for c in self.by_need(selection.cells) if self.can_ask(c, exercise)]
        first = self._rng.sample(cells[:ROUND_LENGTH], len(cells[:ROUND_LENGTH]))
        ways = {"give": [False], "parse": [True]}.get(exercise, [True, False])
        ways = ways if self.can_parse(selection) else [False]
        asked = [*zip(first, cycle(ways))]
        # A small paradigm goes round again, in the other way or on other words.
        again = [(cell, parsed != (len(ways) > 1)) for cell, parsed in asked]
        if paradigm := self._class_of(selection):
            # What is new is met on the word whose table was shown.
            other = self.examples.for_cell
            asked = [
                (c if self.state(c) == "new" else other(paradigm, c.parse), p) for c, p in asked
            ]
            again = [(other(paradigm, cell.parse), parsed) for cell, parsed in again]
        questions = _distinct(self._question(cell, parsed) for cell, parsed in [*asked, *again])
        return [RoundStep(question) for question in questions[:ROUND_LENGTH]]

    def review(self) -> list[RoundStep]:
        """What is due."""
        due = [(n, self._example(n)) for n in islice(due_cells(self._study), REVIEW_LENGTH)]
        self._rng.shuffle(due)
        # To give a form is the better test, so only one in three is parsed.
        return [
            RoundStep(
                self._question(cell, self._rng.randrange(3) == 0, [cell.parse])._replace(card=name)
            )
            for name, cell in due
        ]

    def whole_word(self, selection: Selection) -> list[WordCell]:
        """The cells to fill in or to plant: once a class is begun, those of any word of it."""
        paradigm = self._class_of(selection)
        askable = (cell for cell in selection.cells if self.can_ask(cell, "give"))
        if not paradigm or any(self.state(cell) == "new" for cell in askable):
            return selection.cells
        lemma = self.examples.for_table(paradigm)
        return [WordCell(lemma, cell.parse) for cell in selection.cells]

    def by_need(self, cells: Iterable[WordCell]) -> list[WordCell]:
        """Those due, then new ones, then the rest. What a learner meets late comes late."""

        def need(cell: WordCell) -> tuple[object, ...]:
            state = self.state(cell)
            late = self.inflections.grammar.lateness(terms_of(cell.parse)) if state == "new" else []
            return _NEED.index(state), late, self._rng.random()

        return sorted(cells, key=need)

    def state(self, cell: WordCell) -> CellState:
        return state_of(self.inflections.cell_of(*cell), self._study.deck, self._study.today)

    def can_ask(self, cell: WordCell, exercise: CellExercise) -> bool:
        can_give = cell.parse != self.inflections.cited_cell(cell.lemma)
        if exercise == "give" or (can_give and exercise != "parse"):
            return can_give
        parseable = self._book.parseable(cell.lemma)
        return cell.parse in parseable and len(parseable) > 1

    def can_parse(self, selection: Selection) -> bool:
        """Not if every question would have the same answer."""
        return len({cell.parse for cell in selection.cells if self.can_ask(cell, "parse")}) > 1

    def grids(self, cells: list[WordCell], *, is_lesson: bool = False) -> list[FormGrid]:
        return [
            grid
            for m, parses in by_word(cells).items()
            for grid in grids_of(
                m, parses, self.inflections, self._met(m, parses) if is_lesson else ()
            )
        ]

    def _met(self, lemma: str, taught: Sequence[str]) -> list[str]:
        """A word's headword, the cells in hand, and those that the deck has."""
        given = {self.inflections.cited_cell(lemma), *taught}
        table = self.inflections.table(lemma)
        return [p for p in table if p in given or self.state(WordCell(lemma, p)) != "new"]

    def _class_of(self, selection: Selection) -> ParadigmSet | None:
        paradigm = self.inflections.sets.get(selection.name)
        return paradigm if paradigm and paradigm.stem else None

    def _lesson(self, cells: list[WordCell]) -> list[RoundStep]:
        """A few questions to warm up on, then every cell in its table."""
        tables, words = _tables(self.grids(cells, is_lesson=True)), by_word(cells)
        if sum(len(step.grid.asked) for step in tables if step.grid) < _FEWEST_FOR_A_TABLE:
            tables = []
        # A table does not ask for the headword, so here is its only turn.
        cited = [cell for cell in cells if not self.can_ask(cell, "give")]
        others = [cell for cell in self._rng.sample(cells, len(cells)) if cell not in cited]
        some = [*cited, *others[: max(_LESSON_QUESTIONS - len(cited), _FEWEST_FOR_A_TABLE)]]
        in_turn = [*zip(self._rng.sample(some, len(some)), cycle([True, False]))]
        ways = in_turn if tables else [*in_turn, *((cell, not parsed) for cell, parsed in in_turn)]
        asked = (self._question(cell, parsed, words[cell.lemma]) for cell, parsed in ways)
        useful = (q for q in asked if q.menu or self.can_ask(WordCell(q.lemma.id, q.parse), "give"))
        return [*map(RoundStep, _distinct(useful)), *tables]

    def _question(self, cell: WordCell, parsed: bool, taught: Sequence[str] = ()) -> CellQuestion:
        """In the way asked for, if the cell allows.

        A lesson or a review names the cells that it has `taught`, and keeps to what has been met.
        """
        inflections, book, plain = self.inflections, self._book, bool(taught)
        wording = CellWording(inflections, cell.lemma, taught and self._met(cell.lemma, taught))
        phrase = book.phrase(cell, self._rng, plain=plain)
        cue, offered = wording.cue(cell.parse, phrase), book.parseable(cell.lemma, plain=plain)
        # A headword can only be parsed, even if no other cell has been met.
        can_give, met = self.can_ask(cell, "give"), wording.among_met(offered)
        offered = met if can_give or len(met) > 1 else offered
        # To name a verb's person, with its pronoun in view, tests only the grammarian's terms.
        is_idle = plain and cue.subject
        can_parse = phrase and cell.parse in offered and len(offered) > 1 and not is_idle
        to_parse = can_parse and (parsed or not can_give)
        return CellQuestion(
            card=inflections.cell_of(*cell),
            lemma=inflections.lemma(cell.lemma),
            parse=cell.parse,
            forms=inflections.forms(*cell),
            phrase=phrase,
            menu=menu_for(offered, book, wording) if to_parse else None,
            cue=cue,
            lacks_dots=inflections.dots(cell.lemma) is None,
            met=wording.met,
        )

    def _example(self, card: str) -> WordCell:
        owner, parse = split_skill_id(card)
        paradigm = self.inflections.sets.get(owner)
        return self.examples.for_cell(paradigm, parse) if paradigm else WordCell(owner, parse)


def _tables(grids: Iterable[FormGrid]) -> list[RoundStep]:
    return [RoundStep(grid=grid) for grid in grids if grid.asked]


def _distinct(questions: Iterable[CellQuestion]) -> list[CellQuestion]:
    """Without those that ask for the same cell of the same word in the same way."""
    return [*{(q.lemma.id, q.parse, not q.menu): q for q in questions}.values()]
