"""Messages for a sitting: what is due, drill boards and flash cards."""

from collections.abc import Iterable, Sequence
from random import Random

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.bridge import Desk, Json
from wordtafl.bridge.drill_deck import Clock, Parts, changed, study_of
from wordtafl.bridge.words import lemma_json
from wordtafl.drill import clues as clueing
from wordtafl.drill.clues import Clue
from wordtafl.drill.deck import reviewed
from wordtafl.drill.flash_cards import Direction, deal_cards, for_flash_cards
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.progress import forecast
from wordtafl.lexicon.entries import Lemma


def overview(desk: Desk, lang: str, parts: Parts, now: Clock, new_a_day: int, focus: str) -> Json:
    study = study_of(desk, lang, parts, now)
    queue = study.queue(new_a_day, focus)
    new = sum(not study.cards[lemma.id].reviews for lemma in queue)
    known = {
        n for n, card in study.cards.items() if card.memory and card.memory.is_known(study.today)
    }
    return {
        "size": len(study.cards),
        "known": len(known),
        "due": len(queue) - new,
        "new": new,
        "flash": len(for_flash_cards(queue, study.lexicon)),
        "begun_today": study.begun_today,
        "unseen": len(study.new_words(focus)),
        "waiting": len(study.cards) - len(study.askable),
        "tomorrow": forecast(study)[1],
        "lists": [
            {
                "name": name,
                "title": words.title,
                "size": len(words.lemmas),
                "known": len(known.intersection(words.lemmas)),
            }
            for name, (_, words, _) in sorted(study.deck.lists.items(), key=lambda i: -i[1].time)
            if words.lemmas
        ],
    }


def deal(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Clock,
    new_a_day: int,
    focus: str,
    dice: Dice,
    seed: int,
    parses: bool = False,
) -> Json:
    """A board and its clues. There are no clues if nothing that is due fits a board."""
    study = study_of(desk, lang, parts, now)
    queue = study.queue(new_a_day, focus)
    board, clues = clueing.deal_drill(queue, study.lexicon, dice, Random(seed), parses=parses)
    new = [clue.lemma.id for clue in clues if not study.cards[clue.lemma.id].reviews]
    return {"faces": board.faces, "clues": [*map(_clue_json, clues)], "new": new}


def guess(
    desk: Desk, lang: str, now: Clock, faces: list[str], clues: list[Json], word: str
) -> Json:
    before = [*map(_clue, clues)]
    after, message = clueing.guess(word, Board(tuple(faces)), before, desk.referee(lang))
    return _moved(before, after, now) | {"message": message}


def hint(_desk: Desk, now: Clock, clues: list[Json], index: int) -> Json:
    before = [*map(_clue, clues)]
    return _moved(before, [c.helped() if at == index else c for at, c in enumerate(before)], now)


def give_up(_desk: Desk, now: Clock, clues: list[Json]) -> Json:
    before = [*map(_clue, clues)]
    return _moved(before, [clue.given_up() for clue in before], now)


def flash_cards(
    desk: Desk,
    lang: str,
    parts: Parts,
    now: Clock,
    new_a_day: int,
    focus: str,
    direction: Direction,
    every_word: bool,
) -> list[Json]:
    study = study_of(desk, lang, parts, now)
    queue = study.queue(new_a_day, focus)
    cards = deal_cards(
        queue if every_word else for_flash_cards(queue, study.lexicon), study, direction
    )
    return [card._asdict() | {"lemma": lemma_json(card.lemma)} for card in cards]


def review(_desk: Desk, now: Clock, lemma: str, grade: int) -> Json:
    return changed(reviewed({lemma: Grade(grade)}, Now(*now)))


def _moved(before: Iterable[Clue], after: Sequence[Clue], now: Clock) -> Json:
    """The clues as they now stand, with a review for each that has just been settled."""
    pairs = zip(before, after, strict=True)
    grades = {new.lemma.id: new.grade for old, new in pairs if new.grade and not old.grade}
    return {"clues": [*map(_clue_json, after)], **changed(reviewed(grades, Now(*now)))}


def _clue_json(clue: Clue) -> Json:
    return clue._asdict() | {"lemma": lemma_json(clue.lemma)}


def _clue(data: Json) -> Clue:
    return Clue(**data)._replace(lemma=Lemma(**data["lemma"]))
