"""The cells of paradigms in a deck: which are due, and how each paradigm stands."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from wordtafl.drill.deck import Card, Deck, reviewed
from wordtafl.drill.memory import Day, Grade, Now
from wordtafl.drill.study import Study
from wordtafl.paradigms.cells import WordCell, cell_id, split_cell_id
from wordtafl.paradigms.inflections import WordTables, inflections_of

CellState = Literal["new", "due", "weak", "known"]
_NOT_A_PARADIGM = "letter"


class CellProgress(NamedTuple):
    parse: str
    form: str
    key: str
    state: CellState


class ParadigmProgress(NamedTuple):
    name: str
    """The id of a set or of a lemma."""
    title: str
    cells: list[CellProgress]


def cell_cards(deck: Deck) -> dict[str, Card]:
    skills = deck.skills().items()
    return {name: card for name, card in skills if split_cell_id(name)[0] != _NOT_A_PARADIGM}


def due_cells(deck: Deck, today: Day) -> list[str]:
    """The likeliest forgotten first, and those just missed last. This needs no annex."""

    def urgency(card: Card) -> tuple[bool, float]:
        assert card.memory is not None
        waited = today - card.memory.day
        return waited <= 0, card.memory.stability / max(waited, 1)

    due = {name: card for name, card in cell_cards(deck).items() if card.due(today) == today}
    return sorted(due, key=lambda name: (urgency(due[name]), name))


def first_answers(answers: Iterable[tuple[str, bool]], spent: Collection[str], now: Now) -> Deck:
    """The reviews for answers, each a card and whether it was right.

    A card is spent once the round has shown its form, since what follows is no longer recall.
    """
    grades = {card: Grade.UNAIDED if right else Grade.MISSED for card, right in answers}
    return reviewed({card: grade for card, grade in grades.items() if card not in spent}, now)


def state_of(name: str, deck: Deck, today: Day) -> CellState:
    card = deck.cards.get(name)
    if card is None or not card.reviews:
        return "new"
    if card.due(today) == today:
        return "due"
    return "known" if card.is_known(today) else "weak"


def scheduled_under(owner: str, inflections: WordTables) -> list[WordCell]:
    """The cells that a set or a lemma owns, a set's in its model."""
    lemma = inflections.sets[owner].model if owner in inflections.sets else owner
    parses = inflections.table(lemma)
    return [WordCell(lemma, parse) for parse in parses if inflections.owner(lemma, parse) == owner]


def cell_summary(study: Study) -> list[ParadigmProgress]:
    """The paradigms that have been begun, in the order of the sets."""
    begun: dict[str, set[str]] = {}
    for owner, parse in map(split_cell_id, cell_cards(study.deck)):
        begun.setdefault(owner, set()).add(parse)
    if not begun:
        return []
    inflections = inflections_of(study.lexicon)
    named = [name for each in inflections.sets.values() for name in (each.id, *each.words)]
    owners = [owner for owner in dict.fromkeys([*named, *sorted(begun)]) if owner in begun]
    summaries = (_progress(owner, begun[owner], study, inflections) for owner in owners)
    return [summary for summary in summaries if summary]


def _progress(
    owner: str, begun: Iterable[str], study: Study, inflections: WordTables
) -> ParadigmProgress | None:
    """Nothing for a paradigm that this release lacks. The headword waits until it is parsed."""
    paradigm = inflections.sets.get(owner)
    lemma = paradigm.model if paradigm else owner
    if not (table := inflections.table(lemma)):
        return None
    owned = {cell.parse for cell in scheduled_under(owner, inflections)}
    shown = (owned - {inflections.cited_cell(lemma)}).union(begun)
    cells = [
        CellProgress(
            parse,
            *inflections.forms(lemma, parse)[0],
            state_of(cell_id(owner, parse), study.deck, study.today),
        )
        for parse in table
        if parse in shown
    ]
    title = paradigm.title if paradigm else inflections.lemma(lemma).headword
    return ParadigmProgress(owner, title, cells)
