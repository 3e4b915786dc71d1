"""Messages that turn chosen lines into a list to learn, a board, gaps or a handout."""

from random import Random
from typing import TypedDict

from wordtafl.board.dice import Dice
from wordtafl.bridge.desk import Desk
from wordtafl.bridge.drill_deck import DeckChange, Parts, changed, study_of
from wordtafl.bridge.messages import message
from wordtafl.classroom.boards import deal_for_class, lessons
from wordtafl.drill.deck import Sentence
from wordtafl.drill.gaps import Filling, Gap, deal_gaps, fill_gap, reviewed_gap
from wordtafl.drill.memory import Now
from wordtafl.drill.passage_words import PassageWords
from wordtafl.formats.spreadsheets import write_csv
from wordtafl.lexicon.entries import Lemma
from wordtafl.reading.excerpts import Excerpt, LeftOut
from wordtafl.reading.handouts import (
    GlossaryEntry,
    HandoutGlossary,
    Omission,
    glossary_of,
    glossary_rows,
)


class OfferedWords(DeckChange):
    words: list[Lemma]
    left_out: list[LeftOut]


class PassageList(OfferedWords):
    name: str
    known: int


class NewWord(TypedDict):
    lemma: Lemma
    sentence: Sentence


class PassageBoard(OfferedWords):
    board: str
    """As a link writes it."""
    new: list[NewWord]
    """Its words that have never been reviewed."""


class Gaps(TypedDict):
    gaps: list[Gap]
    left_out: list[LeftOut]


class FilledGap(DeckChange):
    filling: Filling


class NamedList(TypedDict):
    name: str
    title: str
    lemmas: list[str]


@message
def learn(desk: Desk, lang: str, parts: Parts, now: Now, excerpt: Excerpt) -> PassageList:
    """The words of some lines, and the change that would make them a list of the deck."""
    study = study_of(desk, lang, parts, now)
    words = PassageWords(excerpt, study, now.time)
    name, change = words.as_a_list()
    return {
        "name": name,
        "words": [words.quoted(lemma).lemma for lemma in words.uses],
        "known": len(words.known()),
        "left_out": words.left_out,
        **changed(change),
    }


@message
def star(
    desk: Desk, lang: str, parts: Parts, now: Now, excerpt: Excerpt, lemma: str, at: int
) -> DeckChange:
    """Star the word at a place, with its sentence."""
    words = PassageWords(excerpt, study_of(desk, lang, parts, now), now.time)
    return changed(words.starred(lemma, at))


@message
def board(
    desk: Desk, lang: str, parts: Parts, now: Now, excerpt: Excerpt, dice: Dice, seed: int
) -> PassageBoard:
    """A board rich in their words, and the change that gives those on it their sentences."""
    words = PassageWords(excerpt, study_of(desk, lang, parts, now), now.time)
    referee, by_id = desk.referee(lang), {lemma.id: lemma for lemma in words.uses}
    dealt = deal_for_class(dice, referee, Random(seed), by_id)
    held = [by_id[each.lemma.id] for each in lessons(dealt, referee, by_id) if each.listed]
    quoted = [*map(words.quoted, held)]
    return {
        "board": dealt.write(referee.language),
        "words": [
            lemma._replace(gloss=sentence.sense or lemma.gloss) for lemma, _, sentence in quoted
        ],
        "new": [
            {"lemma": lemma, "sentence": sentence}
            for lemma, _, sentence in quoted
            if words.study.is_new(lemma)
        ],
        "left_out": words.left_out,
        **changed(words.sentences(held)),
    }


@message
def gaps(desk: Desk, lang: str, parts: Parts, now: Now, excerpt: Excerpt, seed: int) -> Gaps:
    """A hand of gaps in their sentences."""
    words = PassageWords(excerpt, study_of(desk, lang, parts, now), now.time)
    return {"gaps": deal_gaps(words, Random(seed)), "left_out": words.left_out}


@message
def fill(desk: Desk, lang: str, now: Now, gap: Gap, typed: str, hinted: bool) -> FilledGap:
    """Judge an answer and record its review. An empty one gives up."""
    filling = fill_gap(gap, typed, desk.lexicon(lang), hinted=hinted)
    return {"filling": filling, **changed(reviewed_gap(gap, filling.grade, now))}


@message
def lists(desk: Desk, lang: str, parts: Parts, now: Now) -> list[NamedList]:
    """The words that the learner knows, and the deck's lists other than starter decks."""
    study = study_of(desk, lang, parts, now)
    known = [name for name, card in study.cards.items() if card.is_known(study.today)]
    held = [
        (n, li.words.title, li.words.lemmas) for n, li in study.deck.lists.items() if li.assigned
    ]
    return [
        {"name": name, "title": title, "lemmas": list(lemmas)}
        for name, title, lemmas in [("known", "The words that I know", known), *held]
        if lemmas
    ]


@message
def glossary(
    desk: Desk,
    lang: str,
    excerpt: Excerpt,
    omission: Omission,
    corrected: list[int],
    glossed: list[int],
) -> HandoutGlossary:
    """The glossary of a handout."""
    return glossary_of(excerpt, omission, desk.lexicon(lang), set(corrected), set(glossed))


@message
def spreadsheet(_desk: Desk, entries: list[GlossaryEntry], separator: str) -> str:
    """A glossary as CSV."""
    return write_csv(glossary_rows(entries), separator)
