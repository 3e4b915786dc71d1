"""Messages of the Learn page. Each is given what it needs of a course, and knows none itself."""

from wordtafl.board.dice import Dice
from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill import Move
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, deck_of, study_of
from wordtafl.bridge.messages import message
from wordtafl.course.boards import WordRound, dice_with, looked_up, word_round
from wordtafl.course.questions import TranslationOffer, offers_for
from wordtafl.course.records import Example, UnitWord
from wordtafl.course.way import (
    CourseWay,
    StepName,
    UnitOutcome,
    UnitOutline,
    completed,
    listed,
    moved,
    outcome_of,
    way_through,
)
from wordtafl.drill.clues import Clue
from wordtafl.drill.memory import Now


class DealtRound(DeckChange):
    round: WordRound


@message
def way(desk: Desk, lang: str, parts: Parts, now: Now, course: str, units: list[str]) -> CourseWay:
    """The state of each unit, and what to do next."""
    return way_through(course, units, study_of(desk, lang, parts, now))


@message
def outcome(desk: Desk, lang: str, parts: Parts, now: Now, outline: UnitOutline) -> UnitOutcome:
    """What has been done in one unit."""
    return outcome_of(outline, study_of(desk, lang, parts, now))


@message
def move(
    _desk: Desk, lang: str, parts: Parts, now: Now, outline: UnitOutline, place: str
) -> DeckChange:
    """Remember where the learner is."""
    return changed(moved(outline, place, deck_of(parts), now))


@message
def complete(
    desk: Desk, lang: str, parts: Parts, now: Now, outline: UnitOutline, step: StepName, item: int
) -> DeckChange:
    """Record a step or its item as done. The step `end` finishes the unit in any case."""
    return changed(completed(outline, step, study_of(desk, lang, parts, now), now, item))


@message
def list_words(
    desk: Desk, lang: str, parts: Parts, now: Now, course: str, title: str, words: list[UnitWord]
) -> DeckChange:
    """Have the drill ask for the words just practised by the meanings that the course gave."""
    return changed(listed(course, title, words, study_of(desk, lang, parts, now)))


@message
def deal(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    outline: UnitOutline,
    words: list[UnitWord],
    dice: Dice,
    letters: str,
    afresh: bool,
) -> DealtRound:
    """A unit's boards as they stand. `letters` are all those of a strange script taught so far."""
    study = study_of(desk, lang, parts, now)
    dealt, change = word_round(outline, words, dice_with(letters, dice), study, now, afresh=afresh)
    return {"round": dealt, **changed(change)}


@message
def look_up(desk: Desk, lang: str, parts: Parts, now: Now, clues: list[Clue]) -> Move:
    """Count a look at the unit's words as a hint at each open clue."""
    call = study_of(desk, lang, parts, now).call_up(c.lemma.id for c in clues if not c.grade)
    return {"clues": looked_up(clues), "message": "", **changed(call)}


@message
def offers(_desk: Desk, sentence: Example, others: list[Example]) -> list[TranslationOffer]:
    """The translations to choose from, each marked right or wrong."""
    return offers_for(sentence, others)
