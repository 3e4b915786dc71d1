"""A deck's day in figures."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from wordtafl.drill.deck import Card
from wordtafl.drill.due_skills import DueSkills, due_skills
from wordtafl.drill.flash_cards import for_flash_cards
from wordtafl.drill.progress import forecast
from wordtafl.drill.study import Study


class HeldList(NamedTuple):
    name: str
    title: str
    size: int
    """Without the words that the learner removed."""
    known: int


class Untried(NamedTuple):
    """What is due or new and has not been tried today. It goes before any second try."""

    boards: int
    flash: int
    cells: int
    letters: int


class Overview(NamedTuple):
    size: int
    known: int
    faded: int
    due: int
    new: int
    flash: int
    """Of those due and new, the words that no board can hold."""
    cells: int
    """The cells of paradigms that are due."""
    letters: int
    """Likewise the skills of runes: reading one, or writing it."""
    owed: int
    """Of all those due, the ones that have yet to be tried today."""
    untried: Untried
    one_list: bool
    """Whether all this is of a list that is less than the whole deck."""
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
    cells, letters = _skills_within(study, focus)
    words = [lemma for lemma in queue if not study.cards[lemma.id].is_tried(study.today)]
    flash = len(for_flash_cards(words, study.lexicon))

    def untried(skills: Mapping[str, Card]) -> int:
        return sum(not card.is_tried(study.today) for card in skills.values())

    return Overview(
        size=len(study.cards),
        known=len(known),
        faded=study.faded,
        due=len(queue) - new,
        new=new,
        flash=len(for_flash_cards(queue, study.lexicon)),
        cells=len(cells),
        letters=len(letters),
        owed=reviews_owed(study, focus),
        untried=Untried(len(words) - flash, flash, untried(cells), untried(letters)),
        one_list=_is_one_list(study, focus),
        begun_today=study.begun_today,
        unseen=len(study.new_words(focus)),
        waiting=len(study.cards) - len(study.askable),
        tomorrow=forecast(study)[1],
        lists=_held_lists(study, known),
    )


def reviews_owed(study: Study, focus: str = "") -> int:
    """How many words, cells and letters come before a lesson.

    What has been tried today waits for tomorrow, or one stubborn word would bar the way.
    """
    cells, letters = _skills_within(study, focus)
    cards = study.within(focus) | cells | letters
    return sum(c.is_due(study.today) and not c.is_tried(study.today) for c in cards.values())


def _skills_within(study: Study, focus: str) -> DueSkills:
    """They belong to no list, so they wait while one is drilled."""
    return DueSkills({}, {}) if _is_one_list(study, focus) else due_skills(study)


def _is_one_list(study: Study, focus: str) -> bool:
    lemmas = study.deck.lists[focus].words.lemmas if focus in study.deck.lists else ()
    return bool(lemmas) and not study.cards.keys() <= {*lemmas}


def _held_lists(study: Study, known: Set[str]) -> list[HeldList]:
    lists = sorted(study.deck.lists.items(), key=lambda item: -item[1].time)
    return [
        HeldList(name, words.title, len(kept), len(known & kept))
        for name, (_, words, _) in lists
        if words.lemmas
        for kept in [study.cards.keys() & words.lemmas]
    ]
