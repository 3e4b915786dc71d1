"""Messages for the drill of a strange script's letters."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, TypedDict

from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, study_of
from wordtafl.bridge.messages import message
from wordtafl.drill.letters.marking import letter_typed, remaining, verdict
from wordtafl.drill.letters.rounds import LetterBatch, LetterDealer, LetterQuestion
from wordtafl.drill.letters.skills import LetterStanding, letter_standings
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.skills import practice_reviews
from wordtafl.language.primer import Primer, PrimerLetter

LetterScope = Literal["review", "onward", "practice"]


class LetterRound(TypedDict):
    batches: Sequence[LetterBatch]
    facts: Mapping[str, PrimerLetter]


class LetterMove(DeckChange):
    given: str
    grade: Grade
    message: str
    queue: Sequence[LetterQuestion]
    """What is still to be asked."""


@message
def deal(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Now,
    scope: LetterScope,
    letters: str,
    other_shapes: bool,
    seed: int,
) -> LetterRound:
    """A round of what is due, of that and the next few letters, or of the `letters` named."""
    language, primer = desk.lexicon(lang).language, _primer(desk, lang)
    deck = study_of(desk, lang, parts, now).deck
    dealer = LetterDealer(deck, language, primer, now.day, Random(seed), other_shapes)
    deals = {"review": dealer.review, "onward": dealer.onward}
    batches = deals[scope]() if scope in deals else dealer.practice(letters)
    return {"batches": batches, "facts": primer.letters}


@message
def answer(
    desk: Desk, lang: str, parts: Parts, now: Now, queue: list[LetterQuestion], typed: str | None
) -> LetterMove:
    """Mark the first question of the queue. Nothing is `typed` by a learner who does not know."""
    language, deck = desk.lexicon(lang).language, study_of(desk, lang, parts, now).deck
    given = "" if typed is None else letter_typed(typed, language)
    grade, said = verdict(queue[0], given, language, _primer(desk, lang))
    return {
        "given": given,
        "grade": grade,
        "message": said,
        "queue": remaining(queue, grade, Random(now.time)),
        **changed(practice_reviews({queue[0].skill.id: grade}, deck, now)),
    }


@message
def standings(desk: Desk, lang: str, parts: Parts, now: Now) -> list[LetterStanding]:
    """How far the learner is with each letter."""
    study = study_of(desk, lang, parts, now)
    return letter_standings(study.deck, study.lexicon.language, study.today)


def _primer(desk: Desk, lang: str) -> Primer:
    return Primer.from_data(desk.lexicon(lang).annex("primer"))
