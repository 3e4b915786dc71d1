"""The paradigms that a learner can choose from, and what is shown of one before it is asked."""

from random import Random
from typing import NamedTuple

from wordtafl.drill.cells.boards import plantable
from wordtafl.drill.cells.rounds import CellRounds
from wordtafl.drill.cells.schedule import due_cells
from wordtafl.drill.deck import Card
from wordtafl.drill.skills import stage_of
from wordtafl.drill.study import Study
from wordtafl.lexicon.entries import Lemma
from wordtafl.paradigms.grids import FormGrid
from wordtafl.paradigms.selection import Selection, select


class SetStanding(NamedTuple):
    name: str
    title: str
    group: str
    model: Lemma | None
    """Of a class."""
    cells: int
    begun: int
    known: int


class SetCatalogue(NamedTuple):
    sets: list[SetStanding]
    due: int
    suggested: SetStanding | None
    """The first that has cells not yet met, else the one least known."""


class ShownParadigm(NamedTuple):
    name: str
    title: str
    about: str
    grids: list[FormGrid]
    akin: list[Lemma]
    """Other words of a class."""
    classes: list[SetStanding]
    """Those that a word follows."""
    can_parse: bool
    can_plant: bool


def catalogue_of(study: Study) -> SetCatalogue:
    rounds = CellRounds(study, Random(0))
    sets = [_standing(name, rounds, study) for name in rounds.inflections.sets]
    unmet = (each for each in sets if each.begun < each.cells)
    least_known = min(sets, key=lambda each: each.known / each.cells, default=None)
    return SetCatalogue(sets, len(due_cells(study)), next(unmet, least_known))


def shown_paradigm(selection: Selection, study: Study, *, is_lesson: bool = False) -> ShownParadigm:
    rounds = CellRounds(study, Random(0))
    inflections, cells = rounds.inflections, selection.cells
    paradigm = inflections.sets.get(selection.name)
    owners = () if paradigm else dict.fromkeys(inflections.owner(*cell) for cell in cells)
    return ShownParadigm(
        selection.name,
        selection.title,
        selection.about,
        rounds.grids(cells, is_lesson=is_lesson),
        [*map(inflections.lemma, rounds.examples.akin(paradigm) if paradigm else ())],
        [_standing(name, rounds, study) for name in owners if name in inflections.sets],
        rounds.can_parse(selection),
        bool(plantable(cells, inflections)),
    )


def _standing(name: str, rounds: CellRounds, study: Study) -> SetStanding:
    paradigm, cells = rounds.inflections.sets[name], select(name, study.lexicon).cells
    names = (rounds.inflections.cell_of(*cell) for cell in cells if rounds.can_ask(cell, "give"))
    stages = [stage_of(study.deck.cards.get(card, Card()), study.today) for card in names]
    model = rounds.inflections.lemma(paradigm.model) if paradigm.stem else None
    begun, known = len(stages) - stages.count("new"), stages.count("known")
    return SetStanding(name, paradigm.title, paradigm.group, model, len(stages), begun, known)
