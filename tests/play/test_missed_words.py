"""The few missed words that a round puts first."""

from random import Random

import pytest

from site_builder.lexicons.stored import load_stored
from tests.support.toy_lexicons import SCRIBAL, lexicon_of, reading, word
from wordtafl.board.board import Board
from wordtafl.drill.deck import Deck
from wordtafl.drill.study import MISSED_A_ROUND, Study
from wordtafl.game.dealing import deal
from wordtafl.game.missed import WORTH_LEARNING, worth_learning
from wordtafl.game.referee import Fitness, Referee
from wordtafl.game.rounds import review
from wordtafl.lexicon.entries import Lemma, Name

LEADS = {"leads": "any ws"}
TOY = lexicon_of(
    "ang",
    [
        word("cyning", reading("cyning", "nom sg", **LEADS)),
        word("cing", reading("cyning", "nom sg", SCRIBAL)),
        word("stan", reading("stan", "nom sg", **LEADS)),
        word("stane", reading("stan", "dat sg", **LEADS)),
        word("net", reading("net", "nom sg", **LEADS)),
        word("sten", reading("by-rule", "nom sg", "ws any", **LEADS)),
        word("tan", reading("unglossed", "nom sg", **LEADS)),
        word("ant", reading("slipped", "nom sg", slip=True)),
        word("ane", reading("named", "nom sg", **LEADS), names=(Name("Ane", first=True),)),
        word("ten", reading("untaught", "nom sg", SCRIBAL)),
        word("nat", reading("seldom", "nom sg", **LEADS)),
    ],
    [
        Lemma("cyning", "cyning", "noun", "king", "core", 900),
        Lemma("stan", "stān", "noun", "stone", "core", 90),
        Lemma("net", "net", "noun", "net", "common", 9),
        Lemma("unglossed", "tān", "noun", "", "core", 999),
        Lemma("seldom", "nāt", "noun", "a thing", "common", 1),
        *(
            Lemma(m, m, "noun", "a thing", "core", 999)
            for m in ("slipped", "named", "untaught", "by-rule")
        ),
    ],
)


def chosen(found=(), level="rare", **known):
    referee = Referee(TOY)
    solution = referee.solve(Board.parse("sta. .en. .... cing", referee.language))
    groups = [referee.judge(spelling).group for spelling in found]
    words = worth_learning(solution, referee, level, groups, **known)
    return [(w["word"], w["normalised"]) if w["normalised"] else w["word"] for w in words]


def test_a_word_spelt_as_it_is_taught_goes_before_a_commoner_one_and_no_oddity_is_shown():
    assert chosen() == ["stan", "net", "sten", ("cing", "cyning")]
    assert chosen(level="core") == ["stan", "sten", ("cing", "cyning")]


def test_a_lemma_is_not_missed_once_any_form_of_it_is_found():
    assert chosen(found=["stane", "cing", "sten"]) == ["net"]


def test_a_hinted_word_leads_and_a_familiar_one_makes_way():
    words = chosen(hinted=["by-rule"], familiar=["stan"])
    assert words == ["sten", "net", ("cing", "cyning"), "stan"]


@pytest.mark.parametrize(("lang", "mode"), [("ang", "ws"), ("ang", "any"), ("runic", "carved")])
def test_real_boards_give_missed_words_in_leading_spellings_and_the_deck_takes_those(lang, mode):
    stored = load_stored(lang)
    referee = Referee(stored.lexicon, {"mode": mode})
    for seed in range(8):
        solution = referee.solve(deal(stored.dice(), referee, Random(seed), "common"))
        words = worth_learning(solution, referee, "common", [])
        offered = {w["lemma"].id for w in words}
        assert MISSED_A_ROUND <= len(offered) == len(words) <= WORTH_LEARNING
        for w in words:
            taught = referee.lexicon.entry(w["normalised"] or w["key"]).readings
            assert any(referee.standing(r) != Fitness.ODD for r in taught if r.group == w["group"])
        reviewed = review(solution, referee, "common", [])["words"]
        missed = {w["lemma"].id for w in reviewed if w["standing"] == "missed"}
        joined = Study(Deck(), stored.lexicon, 0).harvest([], missed, offered=offered).cards
        assert len(joined) == MISSED_A_ROUND and joined.keys() <= offered <= missed


def test_a_dictionary_form_has_no_parse_and_goes_before_a_case_of_a_somewhat_commoner_word():
    referee = Referee(load_stored("ang").lexicon, {"mode": "ws"})
    solution = referee.solve(Board.parse("sæm. .... ende him.", referee.language))
    parses = {w["word"]: w["parses"] for w in worth_learning(solution, referee, "common", [])}
    assert parses["ende"] == () and parses["sæm"] == ("dat pl",)
    order = [*parses]
    assert order.index("hine") < order.index("ende") < order.index("sæm")
