"""Guesses in the Dictionary, `lookup`, `explain` and vocabulary lists."""

import pytest

from site_builder.lexicons.explanation import account_for
from site_builder.lexicons.facts import word_facts
from site_builder.lexicons.stored import load_stored
from wordtafl.game.referee import Referee
from wordtafl.game.search import guess_hits
from wordtafl.vocabulary.reader import read_vocabulary

STORED = load_stored("ang")
LEXICON = STORED.lexicon


def facts(word):
    return word_facts(word, Referee(LEXICON), STORED)


def test_lookup_marks_a_guessed_lemma_and_still_refuses_the_word():
    guessed, listed = facts("wundrudun"), facts("wundrodon")
    assert (guessed["accepted"], guessed["reason"], guessed["group"]) == (False, "not-a-word", None)
    assert (guessed["lemmas"][0]["id"], guessed["lemmas"][0]["guessed"]) == ("wundrian-v", True)
    assert guessed["guesses"][0]["form"] == "wundrodon"
    assert (listed["lemmas"][0]["guessed"], listed["guesses"]) == (False, [])
    assert guessed["lemmas"][0].keys() == listed["lemmas"][0].keys()


def test_lookup_gives_the_class_of_a_word_that_the_lexicon_lacks():
    assert facts("cildtrog")["lemmas"][0]["grammar"] == "masculine, a-stem"


def test_explain_names_the_rule_and_the_entry_behind_a_guess():
    origins = {origin.topic: origin for origin in account_for("cyldtrog", STORED).origins}
    assert "cildtrog-n" in origins["guess"].text
    assert origins["entry"].text.startswith("CH cildtrog 1")
    place = origins["spelling"].place
    assert 'name = "y for i"' in place.path.read_text(encoding="utf-8").splitlines()[place.line]


def test_only_a_published_lemma_has_a_card():
    assert guess_hits("wundrudun", LEXICON)[0].has_card
    assert not guess_hits("wulfhundum", LEXICON)[0].has_card


def test_a_guessed_entry_is_taken_and_marked_to_check():
    read = read_vocabulary("cyning\tking\nwundrudun\twondered\nstān\tstone\n", LEXICON)
    assert [(entry.lemma.id, entry.guessed) for entry in read.known] == [
        ("cyning-n", False),
        ("wundrian-v", True),
        ("stan-n", False),
    ]
    assert [doubt.line for doubt in read.doubts if "guessed" in doubt.message] == [2]


@pytest.mark.parametrize(("gloss", "taken"), [("vineyard", True), ("ship", False)])
def test_a_gloss_vouches_for_a_far_guess_or_tells_against_it(gloss, taken):
    read = read_vocabulary(f"cyning\tking\nwingeardys\t{gloss}\nstān\tstone\n", LEXICON)
    assert ("wingeard-n" in {entry.lemma.id for entry in read.known}) == taken


def test_an_entry_that_the_games_lack_stays_unknown_with_its_meaning():
    (unknown,) = read_vocabulary("cyning\tking\nwulfhund\twolfhound\n", LEXICON).unknown
    assert unknown.guesses[0].gloss == "wolf + dog"


def test_a_passage_takes_its_scribes_spellings():
    read = read_vocabulary(
        "Þa wundrudun his leorningcnihtas on þam dagun.", LEXICON, {"kind": "passage"}
    )
    assert {"wundrian-v", "daeg-n"} <= {entry.lemma.id for entry in read.known if entry.guessed}
    assert not read.unknown
