"""The cells and letters of a deck that this release can ask for."""

from typing import NamedTuple

from wordtafl.drill.cells.schedule import askable_cells, cell_cards, due_cells
from wordtafl.drill.deck import Card
from wordtafl.drill.letters.skills import letter_cards
from wordtafl.drill.study import Study


class DueSkills(NamedTuple):
    cells: dict[str, Card]
    letters: dict[str, Card]


def due_skills(study: Study) -> DueSkills:
    """Those due today. The annex is needed only if a cell is."""
    letters = letter_cards(study.deck, study.lexicon.language).items()
    return DueSkills(due_cells(study), {n: card for n, card in letters if card.is_due(study.today)})


def askable_skills(study: Study) -> dict[str, Card]:
    """All of them, whenever they are due."""
    cells = askable_cells(cell_cards(study.deck), study.lexicon)
    return cells | letter_cards(study.deck, study.lexicon.language)
