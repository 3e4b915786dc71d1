"""Taking the words of a passage into the deck, each with its sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from wordtafl.drill.deck import Card, Deck, Listing, Sentence, merged, name_of
from wordtafl.drill.formats import MAX_SENTENCE
from wordtafl.drill.recognition import knowledge_of
from wordtafl.drill.study import Study
from wordtafl.errors import InputError
from wordtafl.lexicon.entries import Lemma
from wordtafl.reading.excerpts import Excerpt, LeftOut, Quoter, Use, learnable, title_of
from wordtafl.vocabulary.word_lists import MAX_GLOSS, MAX_TITLE, WordList

MOST_WORDS = 1000
"""At a time. Their sentences take room from the rest of the deck."""


class Quoted(NamedTuple):
    """A use of a word, with the gloss that it has there."""

    lemma: Lemma
    use: Use
    sentence: Sentence


class PassageWords:
    """The words of an excerpt that a learner can be asked for."""

    def __init__(self, excerpt: Excerpt, study: Study, time: int) -> None:
        self.excerpt, self.study, self.time = excerpt, study, time
        self.quoter = Quoter(excerpt.passage)
        uses, self.left_out = learnable(excerpt, study.lexicon)
        self._every_use = uses
        cards = study.deck.cards
        removed = [m for m in uses if cards.get(m.id, Card()).choice == "removed"]
        if removed:
            self.left_out.append(LeftOut("Removed from your deck", [m.headword for m in removed]))
        self.uses = {lemma: some for lemma, some in uses.items() if lemma not in removed}

    def known(self) -> list[Lemma]:
        """Those that the learner would recognise in every form that they have here."""
        knowledge = knowledge_of(self.study)
        return [
            lemma
            for lemma, uses in self.uses.items()
            if all(knowledge.recognises(lemma.id, use.word.parse) for use in uses)
        ]

    def use_of(self, lemma: Lemma) -> Use:
        """Its first use, or the first that the reader has glossed."""
        return min(self.uses[lemma], key=lambda use: use.meaning.gloss == lemma.gloss)

    def quoted(self, lemma: Lemma, use: Use | None = None) -> Quoted:
        use = use or self.use_of(lemma)
        pieces = self.quoter.around(use.at)
        if sum(map(len, pieces)) > MAX_SENTENCE:
            pieces = "… ", use.word.text[:MAX_GLOSS], " …"
        source = f"{self.excerpt.title[:MAX_TITLE]}, {use.line}"
        held = self.study.deck.cards.get(lemma.id, Card()).sentence
        time = max(self.time, held.time + 1) if held else self.time
        own = use.meaning.gloss if use.meaning.gloss != lemma.gloss else ""
        sentence = Sentence(time, pieces, source, (use.word.here or own)[:MAX_GLOSS])
        return Quoted(lemma._replace(gloss=use.meaning.gloss[:MAX_GLOSS]), use, sentence)

    def sentences(self, lemmas: Iterable[Lemma]) -> Deck:
        """The change that gives words their sentences. It puts none of them in the deck."""
        change = Deck()
        for lemma in lemmas:
            held = self.study.deck.cards.get(lemma.id, Card()).sentence
            sentence = self.quoted(lemma).sentence
            if not held or held._replace(time=sentence.time) != sentence:
                change.cards[lemma.id] = Card(sentence=sentence)
        return change

    def starred(self, lemma: str, at: int) -> Deck:
        """The change that stars a word, with the sentence of its use at one place."""
        chosen = self.study.choose(lemma, "starred", self.time)
        for each, uses in self._every_use.items():
            for use in uses:
                if use.at == at:
                    chosen.absorb(Deck({each.id: Card(sentence=self.quoted(each, use).sentence)}))
        return chosen

    def as_a_list(self) -> tuple[str, Deck]:
        """The name of their list, and the change that puts it first in the deck."""
        if len(self.uses) > MOST_WORDS:
            raise InputError(
                f"These lines have {len(self.uses):,} different words, and {MOST_WORDS:,} can be "
                "learnt at a time. Choose fewer lines."
            )
        words = WordList(title_of(self.excerpt)[:MAX_TITLE], [lemma.id for lemma in self.uses])
        name = name_of(words)  # without glosses, so that a corrected one makes no second list
        glosses = {
            lemma.id: gloss
            for lemma in self.uses
            if (gloss := self.use_of(lemma).meaning.gloss[:MAX_GLOSS]) != lemma.gloss
        }
        listing = Listing(self.time, WordList(words.title, words.lemmas, glosses), assigned=True)
        return name, merged([self.study.set_list(name, listing), self.sentences(self.uses)])
