"""Flash cards, for the words that a board cannot hold."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from wordtafl.drill.deck import Sentence
from wordtafl.drill.study import Study
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.teaching import dictionary_form, fits_a_board

CardSide = Literal["word", "meaning"]
Direction = Literal["word", "meaning", "both"]
"""The side that is shown first."""

CARDS_A_HAND = 8


class FlashCard(NamedTuple):
    lemma: Lemma
    key: str
    front: CardSide
    new: bool
    sentence: Sentence | None = None


def for_flash_cards(queue: Iterable[Lemma], lexicon: Lexicon) -> list[Lemma]:
    return [lemma for lemma in queue if not fits_a_board(dictionary_form(lemma, lexicon))]


def deal_cards(queue: Sequence[Lemma], study: Study, direction: Direction) -> list[FlashCard]:
    """The next few cards. With both directions, a word turns about at each review."""

    def card(lemma: Lemma) -> FlashCard:
        reviews = len(study.cards[lemma.id].reviews)
        in_turn: CardSide = "meaning" if reviews % 2 else "word"
        front = in_turn if direction == "both" else direction
        key = dictionary_form(lemma, study.lexicon)
        return FlashCard(lemma, key, front, not reviews, study.cards[lemma.id].sentence)

    return [card(lemma) for lemma in queue[:CARDS_A_HAND]]
