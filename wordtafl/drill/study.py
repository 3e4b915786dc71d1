"""A deck with its lexicon on one day: what is due, and what a round adds."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import chain, zip_longest

from wordtafl.drill.clocks import as_of
from wordtafl.drill.deck import Card, Deck, Hinted, Listing, Wish, merged, name_of
from wordtafl.drill.memory import Day
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.vocabulary.word_lists import WordList

NEW_A_DAY = 20
MISSED_A_ROUND = 5
"""A board has a hundred words that a beginner misses, and few of them are worth learning yet."""


class Study:
    """What a learner has before them today."""

    def __init__(self, deck: Deck, lexicon: Lexicon, today: Day) -> None:
        self.deck = as_of(deck.redirected(lexicon.redirects), today)
        self.lexicon = lexicon
        self.today = today
        self.cards = self.deck.members()

    @cached_property
    def lemmas(self) -> dict[str, Lemma]:
        """The deck's words that this lexicon has, each with its instructor's gloss if any."""
        known, glosses = self.lexicon.lemmas, self.deck.glosses()
        return {
            name: known[name]._replace(gloss=glosses[name]) if name in glosses else known[name]
            for name in self.cards
            if name in known
        }

    @cached_property
    def askable(self) -> dict[str, Card]:
        """The cards that have a meaning to ask for. The others wait for a later lexicon."""
        return {name: self.cards[name] for name, lemma in self.lemmas.items() if lemma.gloss}

    def queue(self, new_a_day: int = NEW_A_DAY, focus: str = "") -> list[Lemma]:
        """Today's words: reviews, the likeliest forgotten first, then new words.

        Those that a star or a hint has called up lead. Those just failed come last, so that
        others lie between the answer and the next try. `focus` names the one list to keep to.
        """
        due, again = [], []
        for name, card in self.within(focus).items():
            if (memory := card.memory) and card.is_due(self.today):
                if card.is_called:
                    due.append((0.0, name))
                elif memory.day < self.today:
                    due.append((memory.stability / (self.today - memory.day), name))
                else:
                    again.append((card.reviews[-1].time, name))
        new = self.new_words(focus)[: max(0, new_a_day - self.begun_today)]
        names = [*(name for _, name in sorted(due)), *new, *(name for _, name in sorted(again))]
        return [self.lemmas[name] for name in names]

    def within(self, focus: str) -> dict[str, Card]:
        """The askable cards of one list, or all if the deck has no such list."""
        listing = self.deck.lists.get(focus)
        if not listing or not listing.words.lemmas:
            return self.askable
        return {name: self.askable[name] for name in listing.words.lemmas if name in self.askable}

    def is_new(self, lemma: Lemma) -> bool:
        return not self.deck.cards.get(lemma.id, Card()).reviews

    @cached_property
    def begun_today(self) -> int:
        firsts = (card.reviews[0] for card in self.cards.values() if card.reviews)
        return sum(review.day == self.today for review in firsts)

    @cached_property
    def faded(self) -> int:
        return sum(card.has_faded(self.today) for card in self.cards.values())

    def new_words(self, focus: str = "") -> list[str]:
        """The words never reviewed, in the order to meet them.

        Starred ones lead, then those hinted at, then instructors' lists. A word missed in play
        goes before the rest of its list. Starter decks and other words from play take turns.
        """
        new = {name: card for name, card in self.within(focus).items() if not card.reviews}
        lists = sorted(self.deck.lists.values(), key=lambda listing: -listing.time)
        assigned = [m for li in lists if li.assigned for m in li.words.lemmas if m in new]
        starters = [[m for m in li.words.lemmas if m in new] for li in lists if not li.assigned]
        stars = sorted((c.chosen_at, name) for name, c in new.items() if c.choice == "starred")
        hints = sorted((-c.hint.day, name) for name, c in new.items() if c.hint.review)
        met = [m.id for m in self._commonest_first(name for name in new if new[name].met)]
        missed = {name for name in met if new[name].met == "missed"}
        order = chain(
            (name for _, name in [*stars, *hints]),
            sorted(assigned, key=lambda name: name not in missed),
            (name for starter in starters for name in starter if name in missed),
            *zip_longest(sorted(met, key=lambda name: name not in missed), *starters),
        )
        return [name for name in dict.fromkeys(order) if name in new]

    def familiar(self) -> set[str]:
        """What there is no need to offer: the words that the learner knows, or has removed."""
        cards = self.deck.cards.items()
        return {name for name, c in cards if c.choice == "removed" or c.is_known(self.today)}

    def harvest(
        self,
        found: Collection[str],
        missed: Collection[str],
        hinted: Collection[str] = (),
        offered: Collection[str] | None = None,
    ) -> Deck:
        """What a round changes. A word that the learner removed does not come back this way.

        Every word hinted at joins, with those found that are not rare and the commonest few of
        those missed, or of those among them that the results `offered` as worth learning. Missed
        words that were waiting in the deck move up.
        """
        helped = [m.id for m in self._commonest_first(hinted)]
        # Most were called up as the hint was given, and may have been drilled since.
        calls = self.call_up(name for name in helped if not self._is_hinted_today(name))
        finds = [m for m in self._commonest_first(found) if m.id not in helped]
        misses = [m for m in self._commonest_first(missed) if m.id not in helped and m not in finds]
        shown = [m for m in misses if offered is None or m.id in offered]
        useful = [m for m in shown if m.id not in self.cards and m.gloss and m.level != "rare"]
        waiting = [m for m in misses if m.id in self.askable and self.is_new(m)]
        moved = [m for m in waiting if self.cards[m.id].met != "missed"]
        met = Deck(
            {m.id: Card("found") for m in finds if m.id not in self.cards and not m.is_rare}
            | {m.id: Card("missed") for m in [*useful[:MISSED_A_ROUND], *moved]}
            | dict.fromkeys(helped, Card("missed"))
        )
        return merged([met, calls])

    def call_up(self, hinted: Iterable[str]) -> Deck:
        """The change that brings words up today, since the player needed a hint for them."""
        change = Deck()
        for lemma in self._commonest_first(hinted):
            card = self.cards.get(lemma.id, Card())
            rank = max(self.today, card.hint.rank + 1)
            change.cards[lemma.id] = Card(hint=Hinted(rank, card.next_review, self.today))
        return change

    def is_spent(self, lemma: str) -> bool:
        """Whether a word that was dealt has since been removed, or drilled enough for today."""
        card = self.deck.cards.get(self.lexicon.redirects.get(lemma, lemma), Card())
        return card.choice == "removed" or card.due(self.today) not in (None, self.today)

    def newcomers(self, harvest: Deck) -> set[str]:
        """The words that a round brought in, counting those that came early by its hints."""
        unhinted = {m: card._replace(hint=Hinted()) for m, card in self.deck.cards.items()}
        return harvest.cards.keys() - Deck(unhinted, self.deck.lists).members().keys()

    def lucky(self, found: Iterable[str]) -> list[Lemma]:
        """The rare words among a round's finds, which join the deck only if the learner asks."""
        rare = (m for m in self._commonest_first(found) if m.is_rare and m.gloss)
        return [lemma for lemma in rare if lemma.id not in self.cards]

    def choose(self, lemma: str, choice: Wish, time: int) -> Deck:
        """The change that stars, removes or reinstates a word, even if the clock has gone back.

        A word is put back with the star that it had.
        """
        lemma = self.lexicon.redirects.get(lemma, lemma)
        card = self.deck.cards.get(lemma, Card())
        held = card.star or int(card.choice == "starred")
        star = {"starred": card.next_review, "": 0}.get(choice, held)
        choice = "starred" if choice == "kept" and star else choice
        return Deck(
            {lemma: Card(choice=choice, chosen_at=max(time, card.chosen_at + 1), star=star)}
        )

    def set_list(self, name: str, listing: Listing) -> Deck:
        """The change that takes up a list, or puts it down, as the latest by any clock."""
        latest = max((held.time for held in self.deck.lists.values()), default=-1)
        return Deck(lists={name: listing._replace(time=max(listing.time, latest + 1))})

    def unset_list(self, change: Deck) -> Deck:
        """The change that undoes one of `set_list`, if the deck had that list before."""
        held = ((n, li.time) for n, li in change.lists.items() if n in self.deck.lists)
        return Deck(lists={n: self.deck.lists[n]._replace(time=time + 1) for n, time in held})

    def assign(self, words: WordList, time: int) -> Deck:
        """The change that takes up an instructor's list, unless the deck holds it already."""
        name = name_of(words)
        if name in self.deck.lists and self.deck.lists[name].words.lemmas:
            return Deck()
        return self.set_list(name, Listing(time, words, assigned=True))

    def _is_hinted_today(self, lemma: str) -> bool:
        hint = self.cards.get(lemma, Card()).hint
        return bool(hint.review) and hint.day == self.today

    def _commonest_first(self, names: Iterable[str]) -> list[Lemma]:
        """The lemmas of these ids, without those that the learner removed."""
        lemmas = {lemma for lemma in map(self.lexicon.lemma, names) if lemma}
        wanted = (m for m in lemmas if self.deck.cards.get(m.id, Card()).choice != "removed")
        return sorted(wanted, key=lambda lemma: (-lemma.occurrences, lemma.id))
