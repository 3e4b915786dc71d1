"""A board that holds the forms of one paradigm, with parses for clues."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.board.planting import plant
from wordtafl.board.solver import trace
from wordtafl.drill.clues import MOST_CLUES, Clue, ClueAnswer
from wordtafl.paradigms.cells import WordCell, in_words
from wordtafl.paradigms.inflections import WordInflections
from wordtafl.paradigms.marking import FormMarker, check_answer

_LETTERS = range(2, 13)
"""The lengths of the forms that are planted. Those of one word share most of their dice."""
_FEWEST_CLUES = 2


def plantable(cells: Iterable[WordCell], inflections: WordInflections) -> dict[str, WordCell]:
    """The first cell for each spelling, so that no find answers two clues. Too few are none."""
    by_key: dict[str, WordCell] = {}
    for cell in cells:
        key = inflections.forms(*cell)[0].key
        if len(key) in _LETTERS and cell.parse != inflections.cited_cell(cell.lemma):
            by_key.setdefault(key, cell)
    return by_key if len(by_key) >= _FEWEST_CLUES else {}


def deal_cells(
    cells: Sequence[WordCell], inflections: WordInflections, dice: Dice, rng: Random
) -> tuple[Board, list[Clue]]:
    """A board with as many of the first cells as will go, its clues in the order of the table."""
    by_key = plantable(cells, inflections)
    board, paths = plant([*by_key][: 2 * MOST_CLUES], dice, rng, MOST_CLUES)
    clues = [
        Clue(inflections.lemma(by_key[key].lemma), key, path, by_key[key].parse)
        for key, path in paths.items()
    ]
    return board, sorted(
        clues, key=lambda c: (c.lemma.id, [*inflections.table(c.lemma.id)].index(c.parse))
    )


def guess_cell(typed: str, board: Board, clues: Sequence[Clue], marker: FormMarker) -> ClueAnswer:
    """Credit an entry to one open clue, in any right spelling that the board holds."""
    check_answer(typed)
    cite = marker.inflections.cite_key
    right = [
        (key != clue.key, at, key)
        for at, clue in enumerate(clues)
        for key in marker.accepted(_cell(clue), typed)
    ]
    unanswered = [(other, at, key) for other, at, key in right if not clues[at].grade]
    spent = {clue.answer or clue.key for clue in clues if clue.grade}
    for other, at, key in sorted(unanswered):
        if not other or (key not in spent and trace(board, key)):
            clue = clues[at].found(key)
            said = f"Yes: {cite(key)} is the {in_words([clue.parse], marker.inflections.grammar)}."
            return ClueAnswer([*clues[:at], clue, *clues[at + 1 :]], said)
    if any(clues[at].grade for _, at, _ in right):
        return ClueAnswer(clues, f"{cite(right[0][2])} has had its clue already.")
    if right:
        return ClueAnswer(
            clues, f"{cite(right[0][2])} is right, but the board spells it otherwise."
        )
    return ClueAnswer(clues, _off_the_clues(typed, clues, marker))


def cell_card(inflections: WordInflections) -> Callable[[Clue], str]:
    """Gives the id of the card that a clue's review goes to."""
    return lambda clue: inflections.cell_of(*_cell(clue))


def _off_the_clues(typed: str, clues: Sequence[Clue], marker: FormMarker) -> str:
    """Told of the word that the entry is a form of, where the board has several."""
    cells = [*map(_cell, clues)]
    tabled = (cell for cell in cells if marker.as_tabled(cell, marker.keys(typed)))
    return f"{marker.describe(next(tabled, cells[0]), typed)} It answers no clue.".strip()


def _cell(clue: Clue) -> WordCell:
    return WordCell(clue.lemma.id, clue.parse)
