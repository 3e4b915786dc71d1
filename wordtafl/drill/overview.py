"""A deck's day in figures."""

from collections.abc import Set
from typing import NamedTuple

from wordtafl.drill.flash_cards import for_flash_cards
from wordtafl.drill.progress import forecast, skills_due
from wordtafl.drill.study import Study


class HeldList(NamedTuple):
    name: str
    title: str
    size: int
    """Without the words that the learner removed."""
    known: int


class Overview(NamedTuple):
    size: int
    known: int
    due: int
    new: int
    flash: int
    """Of those due and new, the words that no board can hold."""
    cells: int
    """The cells of paradigms that are due, whichever list is being drilled."""
    letters: int
    """Likewise the skills of runes: reading one, or writing it."""
    begun_today: int
    unseen: int
    waiting: int
    """The words that have no meaning to ask for."""
    tomorrow: int
    lists: list[HeldList]
    """The latest first."""


def overview_of(study: Study, new_a_day: int, focus: str) -> Overview:
    queue = study.queue(new_a_day, focus)
    new = sum(map(study.is_new, queue))
    known = {name for name, card in study.cards.items() if card.is_known(study.today)}
    cells, letters = skills_due(study)
    return Overview(
        size=len(study.cards),
        known=len(known),
        due=len(queue) - new,
        new=new,
        flash=len(for_flash_cards(queue, study.lexicon)),
        cells=cells,
        letters=letters,
        begun_today=study.begun_today,
        unseen=len(study.new_words(focus)),
        waiting=len(study.cards) - len(study.askable),
        tomorrow=forecast(study)[1],
        lists=_held_lists(study, known),
    )


def _held_lists(study: Study, known: Set[str]) -> list[HeldList]:
    lists = sorted(study.deck.lists.items(), key=lambda item: -item[1].time)
    return [
        HeldList(name, words.title, len(kept), len(known & kept))
        for name, (_, words, _) in lists
        if words.lemmas
        for kept in [study.cards.keys() & words.lemmas]
    ]
