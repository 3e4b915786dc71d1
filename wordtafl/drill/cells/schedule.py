"""The cells of paradigms in a deck: which are due, and how each paradigm stands."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.memory import Day
from wordtafl.drill.skills import stage_of
from wordtafl.drill.study import Study
from wordtafl.formats.skill_ids import LETTER, skill_id, split_skill_id
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.paradigms.cells import WordCell
from wordtafl.paradigms.inflections import WordInflections, inflections_of

CellState = Literal["new", "due", "learning", "known"]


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
    return {name: c for name, c in deck.skills().items() if split_skill_id(name)[0] != LETTER}


def askable_cells(cards: dict[str, Card], lexicon: Lexicon) -> dict[str, Card]:
    """Without those that this release lacks, which wait for a later one."""

    def is_askable(name: str) -> bool:
        inflections, (owner, parse) = inflections_of(lexicon), split_skill_id(name)
        return parse in inflections.table(inflections.model_of(owner))

    return {name: card for name, card in cards.items() if is_askable(name)}


def due_cells(study: Study) -> dict[str, Card]:
    """The likeliest forgotten first, and those just missed last."""

    def urgency(name: str) -> tuple[bool, float, str]:
        memory = cards[name].memory
        assert memory is not None
        waited = study.today - memory.day
        return waited <= 0, memory.stability / max(waited, 1), name

    cards = cell_cards(study.deck)
    due = sorted((name for name, card in cards.items() if card.is_due(study.today)), key=urgency)
    return askable_cells({name: cards[name] for name in due}, study.lexicon)


def state_of(name: str, deck: Deck, today: Day) -> CellState:
    card = deck.cards.get(name, Card())
    return "due" if card.is_due(today) else stage_of(card, today)


def scheduled_under(owner: str, inflections: WordInflections) -> list[WordCell]:
    """The cells that a set or a lemma owns, a set's in its model."""
    lemma = inflections.model_of(owner)
    parses = inflections.table(lemma)
    return [WordCell(lemma, parse) for parse in parses if inflections.owner(lemma, parse) == owner]


def cell_summary(study: Study) -> list[ParadigmProgress]:
    """The paradigms that have been begun, in the order of the sets."""
    begun: dict[str, set[str]] = {}
    for owner, parse in map(split_skill_id, cell_cards(study.deck)):
        begun.setdefault(owner, set()).add(parse)
    if not begun:
        return []
    inflections = inflections_of(study.lexicon)
    named = [name for each in inflections.sets.values() for name in (each.id, *each.words)]
    owners = [owner for owner in dict.fromkeys([*named, *sorted(begun)]) if owner in begun]
    summaries = (_progress(owner, begun[owner], study, inflections) for owner in owners)
    return [summary for summary in summaries if summary]


def _progress(
    owner: str, begun: Iterable[str], study: Study, inflections: WordInflections
) -> ParadigmProgress | None:
    """Nothing for a paradigm that this release lacks. The headword waits until it is parsed."""
    paradigm, lemma = inflections.sets.get(owner), inflections.model_of(owner)
    if not (table := inflections.table(lemma)):
        return None
    owned = {cell.parse for cell in scheduled_under(owner, inflections)}
    shown = (owned - {inflections.cited_cell(lemma)}).union(begun)
    cells = [
        CellProgress(
            parse,
            *inflections.forms(lemma, parse)[0],
            state_of(skill_id(owner, parse), study.deck, study.today),
        )
        for parse in table
        if parse in shown
    ]
    title = paradigm.title if paradigm else inflections.lemma(lemma).headword
    return ParadigmProgress(owner, title, cells)
