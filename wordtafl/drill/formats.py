"""A deck as JSON, which the browser stores and a backup holds."""

import json
import re
from typing import Any, get_args

from wordtafl.drill.clocks import DAY, impossible, without
from wordtafl.drill.deck import Card, Deck, Encounter, Hinted, LessonMark, Listing, Sentence, Wish
from wordtafl.drill.memory import Memory, Review, remember
from wordtafl.errors import InputError
from wordtafl.formats.versions import check_version, damaged, read_object
from wordtafl.vocabulary.word_lists import LEMMA_ID, WordList

VERSION = 4
MAX_CARDS = 100_000
MAX_REVIEWS = 500_000
MAX_SENTENCE = 1000

_LAST_DAY = 100_000  # in the year 2243
_LAST_TIME = _LAST_DAY * DAY
_CARD_ID = re.compile(rf"{LEMMA_ID.pattern}(?::\S{{1,100}})?")
_LONGEST_NAME = 500
_CHOICES, _ENCOUNTERS = get_args(Wish), get_args(Encounter)
_FIELDS = {"met", "choice", "star", "hint", "reviews", "undone", "sentence", "memory"}
_MISSHAPEN = (AttributeError, KeyError, TypeError, ValueError)
Json = dict[str, Any]


class _SenselessError(ValueError):
    """Its message says what is wrong with a card or a list."""


def write_stored(deck: Deck) -> str:
    return json.dumps({"v": VERSION, **deck_json(deck, memory=True)}, separators=(",", ":"))


def read_stored(text: str) -> Deck:
    subject = "Part of your deck"
    data = read_object(text, subject)
    check_version(data.get("v"), VERSION, subject)
    deck = with_memories(read_deck(data, subject, memory=True))
    return _without_answers_just_shown(_without_impossible_days(deck)) if data["v"] == 1 else deck


def _without_impossible_days(deck: Deck) -> Deck:
    """Version 1 restored damaged backups. Their reviews are undone, to make way for true ones."""
    for name, card in deck.cards.items():
        if reviews := impossible(card.reviews):
            deck.cards[name] = without(card, reviews)._replace(undone=tuple(reviews))
    return deck


def _without_answers_just_shown(deck: Deck) -> Deck:
    """Version 1 took a word for known when it was repeated on the day that it was missed."""
    for name, card in deck.cards.items():
        days = [review.day for review in card.reviews[-2:]]
        if len(days) > len(set(days)) and card.is_known(days[0]):
            deck.cards[name] = card._replace(memory=remember(None, card.reviews))
    return deck


def deck_json(deck: Deck, *, memory: bool) -> Json:
    def card_json(card: Card) -> Json:
        fields = {
            "met": card.met,
            "choice": card.chosen_at and (card.chosen_at, card.choice),
            "star": card.star,
            "hint": card.hint.review and card.hint,
            "reviews": card.reviews,
            "undone": card.undone,
            "sentence": card.sentence,
            "memory": memory and card.memory,
        }
        return {name: value for name, value in fields.items() if value}

    return {
        "cards": {lemma: card_json(deck.cards[lemma]) for lemma in sorted(deck.cards)},
        "lists": {
            name: {"time": time, "assigned": assigned, **vars(words)}
            for name, (time, words, assigned) in deck.lists.items()
        },
        "lessons": dict(sorted(deck.lessons.items())),
        "dailies": sorted(deck.dailies),
    }


def read_deck(data: Any, subject: str, *, memory: bool) -> Deck:
    """It needs `with_memories`, which is slow and so comes after any refusal."""
    deck, name = Deck(), ""
    try:
        cards, lists = data["cards"], data["lists"]
        lessons, dailies = data.get("lessons", {}), data.get("dailies", [])
        reviews = sum(
            [len(c.get("reviews", ())) + len(c.get("undone", ())) for c in cards.values()]
        )
        if sum(map(len, (cards, lists, lessons, dailies))) > MAX_CARDS or reviews > MAX_REVIEWS:
            raise OverflowError
        for name, card in cards.items():
            _require(_CARD_ID.fullmatch(name), "that is not the id of a word")
            deck.cards[name] = _read_card(card, memory=memory)
        for name, listing in lists.items():
            deck.lists[name] = _read_listing(listing)
        for name, mark in lessons.items():
            deck.lessons[name] = _read_lesson(name, *mark)
        name = "dailies"
        _require(type(dailies) is list and all(map(_is_day, dailies)), "a date is impossible")
        deck.dailies = set(dailies)
    except OverflowError as error:
        limits = f"{MAX_CARDS:,} cards or {MAX_REVIEWS:,} reviews"
        raise InputError(f"{subject} has more than {limits} in one deck.") from error
    except _SenselessError as error:
        raise damaged(subject, str(error), at=name) from error
    except _MISSHAPEN as error:
        raise damaged(subject, "a value is missing or of the wrong kind", at=name) from error
    return deck


def with_memories(deck: Deck) -> Deck:
    for name, card in deck.cards.items():
        if card.reviews and not card.memory:
            deck.cards[name] = card._replace(memory=remember(None, card.reviews))
    return deck


def _read_card(data: Any, *, memory: bool) -> Card:
    met, (chosen_at, choice) = data.get("met", ""), data.get("choice", (0, ""))
    _require(met in _ENCOUNTERS, "the word was neither found nor missed")
    _require(choice in _CHOICES and is_time(chosen_at), "its choice has no known kind or time")
    _require(data.keys() <= _FIELDS, "it has an unknown field")
    star, hint = data.get("star", 0), Hinted._make(data.get("hint", Hinted()))
    paired = (chosen_at or not star) and (hint.review or not any(hint))
    sound = is_time(star) and ("hint" not in data or all(map(is_time, hint)))
    _require(sound and paired, "its star or hint calls for no possible review")
    reviews, undone = _read_reviews(data.get("reviews", ())), _read_reviews(data.get("undone", ()))
    _require(not undone or set(undone).isdisjoint(reviews), "a review is both made and undone")
    kept = _read_memory(data.get("memory")) if memory and reviews else None
    sentence = _read_sentence(*data["sentence"]) if "sentence" in data else None
    return Card(met, choice, chosen_at, reviews, kept, star, hint, undone, sentence)


def _read_sentence(time: Any, pieces: Any, source: Any, sense: Any) -> Sentence:
    texts = "".join(pieces), source, sense
    short = all(type(text) is str and len(text) <= MAX_SENTENCE for text in texts)
    in_turn = type(pieces) is list and len(pieces) % 2 and 1 < len(pieces) < MAX_SENTENCE
    _require(is_time(time) and short and in_turn, "its sentence is misshapen")
    return Sentence(time, tuple(pieces), source, sense)


def _read_reviews(rows: Any) -> tuple[Review, ...]:
    for time, day, grade in rows:
        if not (
            type(time) is type(day) is type(grade) is int
            and 0 <= time < _LAST_TIME
            and 0 <= day < _LAST_DAY
            and 1 <= grade <= 3
        ):
            raise _SenselessError("a review has an impossible time, day or grade")
    return tuple(sorted(set(map(Review._make, rows))))


def _read_memory(data: Any) -> Memory | None:
    """Nothing if it is unsound, since the reviews can give it again."""
    try:
        state, stability, difficulty, day, due, known = data
        spans = tuple([(int(first), int(end)) for first, end in known])
        sound = state in (1, 2, 3) and 0 < stability < 1e9 and 1 <= difficulty <= 10
        if sound and type(day) is type(due) is int and 0 <= day <= due < 2 * _LAST_DAY:
            return Memory(state, stability, difficulty, day, due, spans)
    except (*_MISSHAPEN, OverflowError):
        pass
    return None


def _read_listing(data: Any) -> Listing:
    title, lemmas, glosses = data["title"], data["lemmas"], data["glosses"]
    _require(is_time(data["time"]), "the list has an impossible time")
    texts = all(type(text) is str for text in (title, *glosses.values()))
    if not (texts and type(data["assigned"]) is bool and type(lemmas) is list):
        raise TypeError
    return Listing(data["time"], WordList(title, lemmas, glosses), data["assigned"])


def _read_lesson(name: str, time: Any, step: Any, finished: Any) -> LessonMark:
    named = type(step) is str and max(len(name), len(step)) <= _LONGEST_NAME
    _require(named and is_time(time) and _is_day(finished), "the lesson has no possible place")
    return LessonMark(time, step, finished)


def _is_day(value: object) -> bool:
    return type(value) is int and 0 <= value < _LAST_DAY


def is_time(value: object) -> bool:
    return type(value) is int and 0 <= value < _LAST_TIME


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise _SenselessError(otherwise)
