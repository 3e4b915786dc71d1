"""Messages for a sitting: what is due, drill boards and flash cards."""

from collections.abc import Sequence
from random import Random
from typing import NotRequired, TypedDict

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, deck_of, study_of
from wordtafl.bridge.messages import message
from wordtafl.drill import clues as clueing
from wordtafl.drill.clues import Clue
from wordtafl.drill.deck import merged, reviewed, taken_back
from wordtafl.drill.flash_cards import Direction, FlashCard, deal_cards, for_flash_cards
from wordtafl.drill.formats import read_stored
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.overview import Overview, overview_of
from wordtafl.drill.study import Study
from wordtafl.language.faces import Face


class DrillBoard(TypedDict):
    faces: Sequence[Face]
    clues: Sequence[Clue]
    new: list[str]
    """The ids of the lemmas that have never been reviewed."""
    taught: NotRequired[list[str]]
    """Those of them that the page has introduced so far."""


class Move(DeckChange):
    """The clues as they now stand, with a review for each that has just been settled."""

    clues: Sequence[Clue]
    message: str


@message
def overview(desk: Desk, lang: str, parts: Parts, now: Now, new_a_day: int, focus: str) -> Overview:
    """What is due. `focus` names the one list to keep to, if any."""
    return overview_of(study_of(desk, lang, parts, now), new_a_day, focus)


@message
def deal(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    new_a_day: int,
    focus: str,
    dice: Dice,
    seed: int,
    parses: bool,
) -> DrillBoard:
    """A board and its clues. There are no clues if nothing that is due fits a board."""
    study = study_of(desk, lang, parts, now)
    queue = study.queue(new_a_day, focus)
    board, clues = clueing.deal_drill(queue, study.lexicon, dice, Random(seed), parses=parses)
    clues = [clue._replace(sentence=study.cards[clue.lemma.id].sentence) for clue in clues]
    # They are taught in the order of the queue, which tells nothing of the order of the clues.
    clued = {clue.lemma.id for clue in clues}
    new = [lemma.id for lemma in queue if lemma.id in clued and study.is_new(lemma)]
    return {"faces": board.faces, "clues": clues, "new": new}


@message
def guess(
    desk: Desk, lang: str, now: Now, faces: tuple[Face, ...], clues: list[Clue], word: str
) -> Move:
    """Credit a word to the clue that it answers."""
    after, said = clueing.guess(word, Board(faces), clues, desk.referee(lang))
    return _move(clues, after, now, said)


@message
def hint(desk: Desk, lang: str, parts: Parts, now: Now, clues: list[Clue], index: int) -> Move:
    """Help with one clue. The deck keeps the hint, since the board may never be finished."""
    after = [clue.helped() if at == index else clue for at, clue in enumerate(clues)]
    if after[index].grade:
        return _move(clues, after, now)
    call = study_of(desk, lang, parts, now).call_up([clues[index].lemma.id])
    return {"clues": after, "message": "", **changed(call)}


@message
def give_up(_desk: Desk, now: Now, clues: list[Clue]) -> Move:
    """Settle every clue that is still open."""
    return _move(clues, [clue.given_up() for clue in clues], now)


@message
def reopen(desk: Desk, lang: str, parts: Parts, now: Now, clues: list[Clue], change: str) -> Move:
    """Undo the move that made this change by showing answers. Having seen them is a hint."""
    undone = taken_back(read_stored(change))
    after = clueing.reopened(clues, undone.cards)
    study = Study(merged([deck_of(parts), undone]), desk.lexicon(lang), now.day)
    both = merged([undone, study.call_up(undone.cards)])
    return {"clues": after, "message": "Undone.", **changed(both)}


@message
def resume(desk: Desk, lang: str, parts: Parts, now: Now, clues: list[Clue]) -> list[Clue]:
    """The clues of a board put aside, less the open ones that are no longer worth asking."""
    study = study_of(desk, lang, parts, now)
    return [clue for clue in clues if clue.grade or not study.is_spent(clue.lemma.id)]


@message
def flash_cards(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    new_a_day: int,
    focus: str,
    direction: Direction,
    every_word: bool,
) -> list[FlashCard]:
    """The next hand: of every word that is due, or of those that no board can hold."""
    study = study_of(desk, lang, parts, now)
    queue = study.queue(new_a_day, focus)
    words = queue if every_word else for_flash_cards(queue, study.lexicon)
    return deal_cards(words, study, direction)


@message
def review(_desk: Desk, now: Now, lemma: str, grade: Grade) -> DeckChange:
    """Record how a flash card went."""
    return changed(reviewed({lemma: grade}, now))


@message
def undo(_desk: Desk, change: str) -> DeckChange:
    """Take back the review that made this change."""
    return changed(taken_back(read_stored(change)))


def _move(before: Sequence[Clue], after: Sequence[Clue], now: Now, said: str = "") -> Move:
    reviews = reviewed(clueing.settled(before, after), now)
    return {"clues": after, "message": said, **changed(reviews)}
