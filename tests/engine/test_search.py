import pytest

from tests.support.toy_lexicons import OLD_ENGLISH, RUNIC
from wordtafl.game.referee import Referee
from wordtafl.game.search import search


@pytest.mark.parametrize(
    ("lexicon", "query", "expected"),
    [
        (OLD_ENGLISH, "Bīon", [("spelling", "beon")]),
        (OLD_ENGLISH, "thaet", [("spelling", "se")]),
        (OLD_ENGLISH, "a Rock", [("gloss", "stan")]),
        (OLD_ENGLISH, "be", [("gloss", "beon")]),
        (OLD_ENGLISH, "sta", [("beginning", "stan")]),
        (OLD_ENGLISH, "ton", []),
        (OLD_ENGLISH, "(", []),
        (RUNIC, "ᛋᛏᛂᚾ", [("spelling", "stæinn")]),
        (RUNIC, "stæinn", [("spelling", "stæinn")]),
    ],
)
def test_search_by_spelling_gloss_and_beginning(lexicon, query, expected):
    hits, more, *_ = search(query, Referee(lexicon))
    assert ([(hit.by, hit.lemma.id) for hit in hits], more) == (expected, False)
