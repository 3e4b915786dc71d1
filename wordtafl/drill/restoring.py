"""Merging a backup into a deck, where either may be damaged or misdated."""

from typing import NamedTuple

from wordtafl.drill.cells.schedule import cell_cards
from wordtafl.drill.clocks import is_ahead
from wordtafl.drill.deck import Card, Deck, LessonName, merged
from wordtafl.drill.letters.skills import letters_met
from wordtafl.drill.memory import Now, Review, remember


class Gain(NamedTuple):
    """What restoring a backup comes to."""

    words: int
    removed: int
    """Words that the learner had removed from the backup's deck."""
    reviews: int
    """Of words, cells and letters."""
    dropped: int
    """Reviews that the backup has undone, or tells otherwise."""
    sentences: int
    cells: int
    letters: int
    """Those that had not been practised here."""
    lessons: int
    """Those that had not been finished here."""
    places: int
    """Other lessons in which the backup has got further, or stopped later."""
    dailies: int
    change: Deck


def gain(held: Deck, backup: Deck, now: Now) -> Gain:
    whole = merged([held, _reconciled(held, backup, now)])
    before, after = held.members().keys(), whole.members().keys()
    had, has = held.reviews(), whole.reviews()
    change = whole.beyond(held)
    finished = whole.finished_lessons().keys() - held.finished_lessons().keys()
    moved = {LessonName.read(name)._replace(part="") for name in change.lessons}
    quoted = (c.sentence != held.cards.get(m, Card()).sentence for m, c in change.cards.items())
    return Gain(
        words=len(after - before),
        removed=len(before - after),
        reviews=len(has - had),
        dropped=len(had - has),
        sentences=sum(quoted),
        cells=len(cell_cards(whole).keys() - cell_cards(held)),
        letters=len(letters_met(whole) - letters_met(held)),
        lessons=len(finished),
        places=len(moved - finished),
        dailies=len(change.dailies),
        change=change,
    )


def _reconciled(held: Deck, backup: Deck, now: Now) -> Deck:
    """The backup, altered so that a plain merge settles each disagreement rightly."""
    deck = Deck(lessons=backup.lessons, dailies=backup.dailies)
    for lemma, card in backup.cards.items():
        ours = held.cards.get(lemma, Card())
        agreed = (card.choice, card.star) == (ours.choice, ours.star)
        time = _time_of_choice(ours.chosen_at, card.chosen_at, now, agreed=agreed)
        deck.cards[lemma] = _correcting(ours, card)._replace(chosen_at=time)
    for name, listing in backup.lists.items():
        taken = held.lists.get(name, listing._replace(time=0))
        time = _time_of_choice(taken.time, listing.time, now, agreed=taken.words == listing.words)
        deck.lists[name] = listing._replace(time=time)
    return deck


def _time_of_choice(ours: int, theirs: int, now: Now, *, agreed: bool) -> int:
    """The time to give the backup's choice. One dated after today yields to one that is not."""
    if not theirs or is_ahead(ours, now) == is_ahead(theirs, now):
        return theirs
    if not ours:
        return now.time
    return ours + 1 if is_ahead(ours, now) and not agreed else ours - 1


def _correcting(ours: Card, theirs: Card) -> Card:
    """A word has one review at a time. Of two accounts of it, the backup's replaces the deck's."""
    told = {review.time: review for review in theirs.reviews}
    wrong = {review for review in set(ours.reviews) - set(theirs.reviews) if review.time in told}
    if not wrong:
        return theirs
    # A damaged file may have undone the true review in this way, and that is for good.
    lost = {told[review.time] for review in wrong}.intersection(ours.undone)
    anew = {Review(time + 1, day, grade) for time, day, grade in lost}
    reviews = tuple(sorted(anew.union(theirs.reviews) - lost))
    undone = tuple(sorted(wrong.union(theirs.undone)))
    return theirs._replace(reviews=reviews, memory=remember(None, reviews), undone=undone)
