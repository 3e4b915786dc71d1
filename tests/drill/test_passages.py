"""The words of a passage in the deck, and gaps in its sentences."""

from random import Random

import pytest

from site_builder.lexicons.stored import load_lexicon
from tests.support.studying import STORY, excerpt_of
from wordtafl.drill.anki import anki_text
from wordtafl.drill.deck import Card, Deck, merged
from wordtafl.drill.flash_cards import deal_cards
from wordtafl.drill.formats import read_stored, write_stored
from wordtafl.drill.gaps import deal_gaps, fill_gap, reviewed_gap
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.passage_words import PassageWords
from wordtafl.drill.study import Study

NOW = Now(1_798_000_000_000)


def words_in(excerpt, deck=None, lang="ang"):
    return PassageWords(excerpt, Study(deck or Deck(), load_lexicon(lang), NOW.day), NOW.time)


def gap_for(word, text, lang="ang"):
    gaps = deal_gaps(words_in(excerpt_of(text, lang=lang), lang=lang), Random(1))
    return next(gap for gap in gaps if gap.word == word)


def test_a_word_is_drilled_with_its_sentence_after_storage_and_a_review():
    name, change = words_in(excerpt_of(STORY, 1, 1)).as_a_list()
    later = Deck({"cyning-n": Card("found")})
    study = Study(merged([read_stored(write_stored(change)), later]), load_lexicon("ang"), NOW.day)
    cards = {card.lemma.id: card for card in deal_cards(study.queue(20, name), study, "both")}
    sentence = cards["cyning-n"].sentence
    assert sentence.pieces == ("Se biscop sealde þam ", "cyninge", " gold.")
    assert sentence.source == study.deck.lists[name].words.title == "Story, 2"
    assert "cyninge gold. (Story, 2)" in anki_text(study)


def test_guesses_names_and_removed_words_enter_no_deck_and_are_told_of():
    excerpt = excerpt_of(STORY)
    meanings = [m._replace(guessed=m.lemma == "stan-n") for m in excerpt.passage.meanings]
    excerpt = excerpt._replace(passage=excerpt.passage._replace(meanings=meanings))
    words = words_in(excerpt, Deck({"gold-n": Card(choice="removed", chosen_at=1)}))
    assert {"stan-n", "gold-n"}.isdisjoint(words.as_a_list()[1].members())
    left = {word: reason for reason, some in words.left_out for word in some}
    assert "guess" in left["stan"] and "Removed" in left["gold"] and left["Ælfred"] == "Names"


def test_a_sentence_alone_puts_no_word_in_the_deck():
    words = words_in(excerpt_of(STORY))
    assert words.sentences(words.uses).members() == {}


def test_a_sentence_runs_over_lines_of_verse_and_hides_every_form_of_its_word():
    gap = gap_for("cyning", "Se cyning com,    cyninga betst,\nto þære byrig,    beorht on mode.")
    assert gap.sentence.pieces[1::2] == ("cyning", "cyninga")
    assert gap.sentence.pieces[-1] == " betst, / to þære byrig, beorht on mode."


@pytest.mark.parametrize(
    ("typed", "grade", "said"),
    [
        ("þēode", 3, "Yes"),
        (" THeode ", 3, "Yes"),
        ("ðiode", 3, "This text spells it “þēode”"),
        ("theodum", 2, "the right word, but its dative plural. The text has “þēode”"),
        ("stanas", 1, "is stān, ‘stone"),
        ("qqq", 1, "not in the lexicon. The text has “þēode”"),
        ("", 1, "The text has “þēode”"),
    ],
)
def test_a_gap_takes_any_spelling_of_its_form_and_names_a_wrong_answer(typed, grade, said):
    filling = fill_gap(
        gap_for("þēode", "Hē cōm tō þǣre þēode."), typed, load_lexicon("ang"), hinted=False
    )
    assert filling.grade == grade and said in filling.message


@pytest.mark.parametrize("typed", ["stin", "stain", "ᛋᛏᛅᛁᚾ", "stæin"])
def test_a_runic_gap_takes_runes_transliteration_or_the_normal_form(typed):
    gap = gap_for("stin", "tuki raisti stin þina", "runic")
    assert fill_gap(gap, typed, load_lexicon("runic"), hinted=True)[:2] == (Grade.HINTED, True)


def test_the_next_hand_of_gaps_starts_with_words_not_yet_asked():
    excerpt = excerpt_of(STORY)
    first = deal_gaps(words_in(excerpt), Random(1))
    words = words_in(excerpt, merged(reviewed_gap(gap, Grade.UNAIDED, NOW) for gap in first))
    asked = {gap.lemma for gap in [*first, *deal_gaps(words, Random(1))]}
    assert asked == set(words.uses)
