"""The boards that hold a unit's words, and how the learner has fared on them.

No board is stored. They follow from the time at which the round began, and their clues' grades
are the reviews made since, so a reload, another tab and another device all show the same.
"""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from wordtafl.board.dice import Dice
from wordtafl.board.planting import plant
from wordtafl.course.records import UnitWord
from wordtafl.course.way import UnitOutline, restamped
from wordtafl.drill.clues import MOST_CLUES, Clue
from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.flash_cards import FlashCard
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.study import Study
from wordtafl.language.faces import Face
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon

_TRIES = 4


class LessonBoard(NamedTuple):
    faces: Sequence[Face]
    clues: list[Clue]
    new: Sequence[str] = ()
    """The ids of the lemmas to teach first, for a learner who has passed over the unit's words."""


class WordRound(NamedTuple):
    """Every word of a unit that has a meaning to ask for, once."""

    boards: list[LessonBoard]
    cards: list[FlashCard]
    """For those that no board can hold."""

    @property
    def is_over(self) -> bool:
        return not self.cards and all(c.grade for board in self.boards for c in board.clues)


def word_round(
    outline: UnitOutline,
    words: Sequence[UnitWord],
    dice: Dice,
    study: Study,
    now: Now,
    *,
    afresh: bool,
) -> tuple[WordRound, Deck]:
    """The round in hand, or a new one with the change that begins it.

    One that is over stays on show for the rest of its day.
    """
    mark = study.deck.mark(outline.name("board"))
    has_met_words = bool(study.deck.mark(outline.name("words")).finished)

    def since(began: Now) -> WordRound:
        dealt = _as_played(deal_round(words, dice, study.lexicon, began.time), began, now, study)
        return dealt if has_met_words else _with_teaching(dealt, study)

    if not afresh and mark.step.isdecimal() and (began := now._replace(time=int(mark.step))) <= now:
        held = since(began)
        if began.day == now.day or not held.is_over:
            return held, Deck()
    begun = restamped(mark, study.deck, now)._replace(step=str(now.time))
    return since(now), Deck(lessons={str(outline.name("board")): begun})


def deal_round(words: Sequence[UnitWord], dice: Dice, lexicon: Lexicon, seed: int) -> WordRound:
    """As few boards as a short search can find, about equally full, the shortest words first."""
    rng, alphabet = Random(seed), set(lexicon.language.alphabet)
    keys = {_as_taught(word, lexicon): word.key for word in words if word.gloss}
    fitting = {
        m: key for m, key in keys.items() if 0 < len(key) <= len(dice) and {*key} <= alphabet
    }
    fewest = ceil(len(fitting) / MOST_CLUES)
    tries: list[list[LessonBoard]] = []
    for attempt in range(_TRIES):
        aim = fewest + attempt // 2
        tries.append(_boards(fitting, aim, dice, rng))
        if len(tries[-1]) <= aim:
            break
    boards = min(reversed(tries), key=len)
    cards = [FlashCard(m, key, "meaning", new=False) for m, key in keys.items() if m not in fitting]
    return WordRound(sorted(boards, key=lambda board: len(board.clues[-1].key)), cards)


def dice_with(letters: str, dice: Dice) -> Dice:
    """The dice without the faces that have yet to be taught. With no letters, all are known."""
    if not letters:
        return dice
    return [[face for face in die if {*face} <= {*letters}] or list(letters) for die in dice]


def looked_up(clues: Sequence[Clue]) -> list[Clue]:
    """After a look at the unit's words, those still open can only be found with help."""
    return [clue if clue.grade else clue._replace(hinted=True) for clue in clues]


def _boards(keys: dict[Lemma, str], aim: int, dice: Dice, rng: Random) -> list[LessonBoard]:
    # Each board begins with the longest word left, which would not fit among others later.
    waiting = dict(sorted(keys.items(), key=lambda item: -len(item[1])))
    boards: list[LessonBoard] = []
    while waiting:
        # One spelling answers one clue, and one meaning must ask for one word.
        by_gloss = {lemma.gloss: lemma for lemma in reversed(waiting)}
        by_key = {key: lemma for lemma, key in waiting.items() if by_gloss[lemma.gloss] == lemma}
        share = min(ceil(len(waiting) / max(aim - len(boards), 1)), MOST_CLUES)
        board, paths = plant(list(by_key), dice, rng, share)
        clues = [Clue(by_key[key], key, path) for key, path in paths.items()]
        clues.sort(key=lambda clue: (len(clue.key), clue.lemma.gloss))
        boards.append(LessonBoard(board.faces, clues))
        for clue in clues:
            del waiting[clue.lemma]
    return boards


def _as_taught(word: UnitWord, lexicon: Lexicon) -> Lemma:
    lemma = lexicon.lemma(word.lemma) or Lemma(word.lemma, word.headword, word.pos)
    return lemma._replace(gloss=word.gloss)


def _as_played(dealt: WordRound, began: Now, now: Now, study: Study) -> WordRound:
    def card_of(lemma: Lemma) -> Card:
        return study.deck.cards.get(lemma.id, Card())

    def grade_of(lemma: Lemma) -> Grade | None:
        since = (r for r in card_of(lemma).reviews if began.time <= r.time <= now.time)
        return next((Grade(review.grade) for review in since), None)

    def played(clue: Clue) -> Clue:
        card = card_of(clue.lemma)
        hinted = card.hint.review == card.next_review and card.hint.day >= began.day
        return clue._replace(grade=grade_of(clue.lemma), hinted=hinted)

    boards = [board._replace(clues=[*map(played, board.clues)]) for board in dealt.boards]
    return WordRound(boards, [card for card in dealt.cards if not grade_of(card.lemma)])


def _with_teaching(dealt: WordRound, study: Study) -> WordRound:
    """Words never reviewed are shown before they are asked. A board that is begun has had that."""

    def taught(board: LessonBoard) -> LessonBoard:
        if any(clue.grade or clue.hinted for clue in board.clues):
            return board
        # The order of the clues would tell which word answers which.
        return board._replace(new=sorted(c.lemma.id for c in board.clues if study.is_new(c.lemma)))

    cards = [card._replace(new=study.is_new(card.lemma)) for card in dealt.cards]
    return WordRound([*map(taught, dealt.boards)], cards)
