from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.seeded_decks import card_with, clue_counts
from site_builder.files.resources import language_codes
from site_builder.lexicons.stored import load_stored
from site_builder.site.decks import starter_decks
from tests.support.toy_lexicons import lexicon_of, reading, word
from wordtafl.board.board import Board
from wordtafl.board.planting import plant
from wordtafl.board.solver import all_paths, trace
from wordtafl.course.boards import deal_round
from wordtafl.course.records import UnitWord
from wordtafl.drill.clues import Clue, deal_drill, guess
from wordtafl.drill.deck import Card, Deck
from wordtafl.drill.flash_cards import deal_cards, for_flash_cards
from wordtafl.drill.memory import Grade
from wordtafl.drill.study import Study
from wordtafl.game.referee import Referee
from wordtafl.lexicon.entries import Lemma
from wordtafl.lexicon.teaching import dictionary_form

DICE = [["e"]] * 16
PLANTED = {"he-pron": "he", "wesan-v": "wesan", "ceald-adj": "ceald"}
STONES = "stan xsam xxno xxxn"
GODS = "gode nixs xþxx xxxx"


@pytest.fixture
def play(lexicon):
    """Enters words on a board. Gives each clue's grade, and the last message."""

    def run(faces, clued, *words):
        board = Board.parse(faces, lexicon.language)
        clues = [
            Clue(lexicon.lemmas[m], key, trace(board, key), *parse) for m, key, *parse in clued
        ]
        for typed in words:
            clues, message = guess(typed, board, clues, Referee(lexicon))
        return [clue.grade for clue in clues], message

    return run


@given(st.lists(st.text("abcdef", min_size=1, max_size=16), min_size=1, max_size=12), st.randoms())
def test_planted_words_lie_on_the_board_and_include_the_first(keys, rng):
    board, paths = plant(keys, DICE, Random(rng.random()))
    assert keys[0] in paths
    for key, path in paths.items():
        assert path in all_paths(board, key)


def test_a_word_as_long_as_the_board_is_planted():
    key = "abcdefghilmnoprs"
    assert all(trace(plant([key], DICE, Random(seed)).board, key) for seed in range(50))


def test_planting_takes_its_size_from_the_dice_and_may_have_nothing_to_plant():
    assert plant([], [["e"]] * 25, Random(1)) == (Board(("e",) * 25), {})


@pytest.mark.parametrize("parses", [False, True])
@pytest.mark.parametrize("lang", language_codes())
def test_boards_hold_five_due_words(lang, parses):
    counts = list(clue_counts(load_stored(lang), Random(2), 100, parses=parses))
    assert sum(count >= 5 for count in counts) >= 95


@pytest.mark.parametrize("parses", [False, True])
@pytest.mark.parametrize("lang", language_codes())
def test_each_planted_word_answers_its_own_clue_and_no_other(lang, parses):
    stored, rng = load_stored(lang), Random(3)
    referee = Referee(stored.lexicon)
    glossed = [lemma for lemma in stored.lexicon.lemmas.values() if lemma.gloss]
    for _ in range(40):
        queue = rng.sample(glossed, 30)
        board, clues = deal_drill(queue, stored.lexicon, stored.dice(), rng, parses=parses)
        for index, clue in enumerate(clues):
            after, _ = guess(stored.language.show(clue.key), board, clues, referee)
            assert [at for at, c in enumerate(after) if c.grade] == [index], clue


def test_a_variant_or_another_form_answers_a_meaning(play):
    clued = [("man", "mann"), ("stone", "stan")]
    assert play(STONES, clued, "Monn", "stanas")[0] == [Grade.UNAIDED] * 2
    assert play(GODS, [("thing", "þing")], "thing")[0] == [Grade.UNAIDED]


def test_a_parse_wants_its_own_form(play):
    clued = [("stone", "stanas", "nom pl")]
    assert play(STONES, clued, "stan") == (
        [None],
        "stan is the right word, but not the form asked for.",
    )
    assert play(STONES, clued, "stan", "stanas")[0] == [Grade.UNAIDED]


@pytest.mark.parametrize("clued", [("stone", "stam"), ("stone", "stan", "dat sg")])
def test_a_saved_clue_is_answered_by_a_form_that_the_lexicon_no_longer_has(play, clued):
    grades, message = play(STONES, [clued], clued[1])
    assert grades == [Grade.UNAIDED]
    assert message.startswith(f"Yes: {clued[1]}, ") and "slip" not in message


def test_the_clued_homograph_is_credited_though_another_is_likelier(play):
    assert play(GODS, [("good", "god")], "god") == ([Grade.UNAIDED], "Yes: god, ‘good’.")


def test_one_spelling_answers_one_clue_however_often_it_is_entered(play):
    clued = [("god", "godes"), ("good", "god")]
    assert play(GODS, clued, "god", "god")[0] == [None, Grade.UNAIDED]


def test_homographs_never_share_a_board(lexicon):
    queue = [lexicon.lemmas[name] for name in ("good", "god", "dome")]
    _, clues = deal_drill(queue, lexicon, DICE, Random(1))
    assert {clue.lemma.id for clue in clues} == {"good", "dome"}


def test_other_entries_are_explained_and_cost_nothing(play):
    clued = [("man", "mann")]
    assert play(STONES, clued, "stan") == ([None], "stan, ‘stone’, is a word, but answers no clue.")
    assert play(STONES, clued, "sang") == ([None], "sang is not on the board.")
    assert play("mann" + "x" * 12, clued, "monn")[1].endswith("spells it another way.")


def test_one_hint_is_help_and_a_second_is_a_miss(lexicon):
    board = Board.parse(STONES, lexicon.language)
    hinted = Clue(lexicon.lemmas["stone"], "stan", (0, 1, 2, 3)).helped()
    assert hinted.grade is None
    assert guess("stan", board, [hinted], Referee(lexicon)).clues[0].grade == Grade.HINTED
    assert guess("stan", board, [hinted.helped()], Referee(lexicon)).clues[0].grade == Grade.MISSED


def test_an_answer_shown_and_undone_can_be_found_only_with_help(lexicon):
    board = Board.parse(STONES, lexicon.language)
    clue = Clue(lexicon.lemmas["stone"], "stan", (0, 1, 2, 3)).given_up().reopened()
    assert guess("stan", board, [clue], Referee(lexicon)).clues[0].grade == Grade.HINTED


def test_short_and_long_words_are_flash_cards_that_turn_about(lexicon):
    cards = {"on": card_with((0, Grade.MISSED)), "world": Card("found"), "god": Card("found")}
    study = Study(Deck(cards), lexicon, 1)
    queue = for_flash_cards(study.queue(), lexicon)
    assert [(card.key, card.front) for card in deal_cards(queue, study, "both")] == [
        ("on", "meaning"),
        ("middangeard", "word"),
    ]
    assert {card.front for card in deal_cards(queue, study, "word")} == {"word"}


def test_a_runic_headword_is_taught_in_runes():
    lexicon = load_stored("runic").lexicon
    forms = [
        dictionary_form(lexicon.lemma(m), lexicon) for m in ("staeinn-n", "raeisa-v", "fadhir-n")
    ]
    assert forms == ["stain", "raisa", "faþiR"]


def test_starter_decks_follow_frequency_part_of_speech_and_text():
    stored = load_stored("ang")
    decks = {
        d["name"]: [stored.lexicon.lemmas[m] for m in d["lemmas"]] for d in starter_decks(stored)
    }
    first, second = decks["commonest-100"], decks["commonest-300"]
    assert (len(first), len(second)) == (100, 200)
    assert min(m.occurrences for m in first) >= max(m.occurrences for m in second)
    assert {lemma.pos for lemma in decks["verb"]} == {"verb"}
    assert "rōd" in {m.headword for m in decks["dream-rood"]} - {
        m.headword for m in decks["wanderer"]
    }
    assert len(decks["beowulf"]) > 2400
    assert all(lemma.gloss for deck in decks.values() for lemma in deck)
    [formulas] = (d for d in starter_decks(load_stored("runic")) if d["name"] == "formulas")
    assert {"raeisa-v", "staeinn-n", "aeftir-prep"} <= set(formulas["lemmas"][:8])


def test_a_saved_word_that_no_board_holds_any_more_is_asked_on_a_flash_card():
    conjectured = Lemma("eadan", "ēadan", "verb", "to grant")
    stone = Lemma("stan", "stān", "noun", "stone")
    lexicon = lexicon_of("ang", [word("stan", reading("stan", "nom sg"))], [conjectured, stone])
    study = Study(Deck(dict.fromkeys(["eadan", "stan"], Card("missed"))), lexicon, 20_000)
    _, clues = deal_drill(study.queue(), lexicon, load_stored("ang").dice(), Random(0), parses=True)
    cards = deal_cards(for_flash_cards(study.queue(), lexicon), study, "word")
    assert [[each.lemma for each in asked] for asked in (clues, cards)] == [[stone], [conjectured]]


def test_another_form_of_a_clued_word_is_not_called_a_spelling_of_it():
    stored = load_stored("ang")
    board = Board.parse("he" + "x" * 14, stored.language)
    clues = [Clue(stored.lexicon.lemmas[m], key, ()) for m, key in PLANTED.items()]
    for typed in "heo", "eom", "cald":
        said = guess(typed, board, clues, Referee(stored.lexicon)).message
        assert ("spells it another way" if typed == "cald" else "is a form of the right") in said


def test_a_board_with_a_word_of_two_letters_calls_no_entry_too_short():
    stored = load_stored("ang")
    words, referee = [stored.lexicon.lemmas["on-prep"]], Referee(stored.lexicon)
    assert deal_drill(words, stored.lexicon, stored.dice(), Random(1))[1] == []
    taught = UnitWord("on-prep", "on", "preposition", "on", "on")
    [(faces, clues, _)] = deal_round([taught], stored.dice(), stored.lexicon, 1).boards
    board = Board(faces)
    assert guess("on", board, clues, referee).clues[0].grade == Grade.UNAIDED
    assert guess("to", board, clues, referee).message == "“to” answers no clue."
