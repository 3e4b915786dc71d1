"""Corrections hold for their own words through edits and releases, and for no others."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from site_builder.lexicons.stored import load_lexicon
from tests.support.studying import (
    NAME,
    STORY,
    amendments,
    corrected,
    passage_of,
    place_of,
)
from wordtafl.errors import InputError
from wordtafl.reading.anchors import Wording
from wordtafl.reading.corrections import (
    MAX_CORRECTIONS,
    ChosenReading,
    amend,
    carried_over,
    corrections_for,
    superseded,
)
from wordtafl.reading.passages import Meaning


def after_edit(old, new):
    """Where the correction of the word marked * is in the new text, and where it should be."""
    marked = [next((n for n, w in enumerate(t.split()) if "*" in w), None) for t in (old, new)]
    before, after = (passage_of(text.replace("*", ""), verse=False) for text in (old, new))
    wordings = [Wording(passage, load_lexicon("ang").language) for passage in (before, after)]
    correction = corrected(before, wordings[0].words[0], to=NAME)
    correction = correction._replace(anchor=wordings[0].anchor(marked[0]))
    [moved] = carried_over([correction], *wordings)
    return next(iter(amendments(after, moved)), None), marked[1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Se cyning com. *Se biscop eode.", "Se mann sæt. Se cyning com. *Se biscop eode."),
        ("He geaf *þam cyninge gold.", "Hē ġeaf *ðām cyninge, gold."),
        ("Þa se cyning geaf *þam biscope gold.", "Þa se cyning sealde *þam preoste gold."),
        ("*Se cyning com. Se biscop eode ham.", "Se biscop eode ham. *Se cyning com."),
        ("He com. He *com. He com.", "Hit sniwde. He com. He *com. He com."),
        ("Se *cyning.", "Se goda *cyning com to þære byrig."),
        (
            "Hit wæs niht on lande. *Se cyning com. Se biscop eode.",
            "Hit wæs niht on lande. Se biscop eode.",
        ),
        ("*Se cyning com to þære byrig.", "Hwær is nu se hund þe ic ær hæfde?"),
        ("He geaf *þam cyninge gold and þam biscope land.", "He geaf gold and þam biscope land."),
        ("He geaf *þam cyninge and þam biscope land.", "He geaf þam biscope land."),
        ("Þa geaf he *þam biscope land.", "Þa geaf he þam cyninge and þam biscope land."),
        ("Hit sniwde. He *com ham. Hit rinde. He com ham.", "Hit sniwde. Hit rinde. He com ham."),
    ],
)
def test_a_correction_follows_its_word_through_an_edit_or_lapses(old, new):
    found, wanted = after_edit(old, new)
    assert found == wanted


SENTENCES = [
    *(f"Se {noun} {verb} þa." for noun in ("cyning", "biscop") for verb in ("com", "eode", "sæt")),
    "Se cyning com to þam biscope.",
]


@seed(12)
@settings(max_examples=60, deadline=None)
@given(st.permutations(SENTENCES), st.permutations(SENTENCES), st.integers(1, 7), st.integers(0, 3))
def test_shuffling_and_cutting_sentences_never_moves_a_correction_to_another(old, new, kept, word):
    words = old[3].split()
    starred = " ".join([*words[:word], f"*{words[word]}", *words[word + 1 :]])
    found, wanted = after_edit(*(" ".join(t).replace(old[3], starred) for t in (old, new[:kept])))
    assert found == wanted


def test_a_correction_returns_with_its_sentence():
    story, cut = (
        passage_of(STORY),
        passage_of(STORY.replace("Se biscop sealde þam cyninge gold. ", "")),
    )
    whole, part = (Wording(passage, load_lexicon("ang").language) for passage in (story, cut))
    lost = [*carried_over([corrected(story, "Se", 1, to=NAME)], whole, part)]
    assert amend(cut, lost, load_lexicon("ang")) == ([], [0])
    assert [*amendments(story, *carried_over(lost, part, whole))] == [place_of(story, "Se", 1)]


def test_a_release_that_divides_words_differently_finds_the_same_one():
    correction = corrected(passage_of("He com for þam þe se cyning hine het."), "cyning", to=NAME)
    assert [*amendments(passage_of("He com forþamþe se cyning hine het."), correction)] == [4]


def test_all_like_it_goes_by_spelling_and_length_and_yields_to_one_word():
    passage = passage_of("Gōd is god, and gōd wæs gōd.")
    one = corrected(passage, "gōd", 1, gloss="fine")
    every = corrected(passage, "gōd", to=NAME, scope="spelling")
    kinds = {at: each.meaning.kind for at, each in amendments(passage, one, every).items()}
    assert kinds == {0: "name", 4: "name", 6: "word"}


def test_a_gloss_for_every_form_leaves_each_its_parse():
    passage = passage_of(STORY)
    changed = amendments(passage, corrected(passage, "cyning", gloss=" war  lord", scope="lemma"))
    assert [(each.meaning.gloss, each.parse) for each in changed.values()] == [
        ("war lord", "nom sg"),
        ("war lord", "dat sg"),
    ]
    with pytest.raises(InputError, match="Only a gloss"):
        corrected(passage, "cyning", scope="lemma")


@pytest.mark.parametrize("scope", ["spelling", "lemma"])
def test_correcting_a_parse_keeps_a_wider_gloss(scope):
    passage = passage_of(STORY)
    wide = corrected(passage, "cyning", gloss="chief", scope=scope)
    changed = amendments(passage, wide, corrected(passage, "cyning", parse="acc sg"))[1]
    assert (changed.meaning.gloss, changed.parse) == ("chief", "acc sg")


def test_a_correction_replaces_those_of_its_reach_however_they_are_spelt():
    passage = passage_of("Þa com se cyning, and ða eode þā se biscop.")
    held = [
        *(corrected(passage, word, to=NAME, scope="spelling") for word in ("Þa", "þā")),
        *(corrected(passage, word, to=NAME) for word in ("ða", "Þa")),
    ]
    for scope, replaced in ("spelling", [0, 2]), ("here", [2]):
        made = [corrected(passage, "ða", gloss="then", scope=scope)]
        assert superseded(passage, held, made, load_lexicon("ang")) == replaced


def test_a_gloss_for_every_form_keeps_the_reading_that_was_chosen_with_it():
    passage, lexicon = passage_of(STORY), load_lexicon("ang")
    king = passage.meanings[passage.lines[0].words[1].meanings[0]]
    every = corrected(passage, "cyning", parse="acc sg", scope="spelling")

    def scopes(parse, *held):
        choice = ChosenReading(king, parse, "chief", "lemma")
        return [each.scope for each in corrections_for(passage, 1, choice, held, lexicon)]

    assert scopes("nom sg") == ["lemma"]
    assert scopes("acc sg") == ["lemma", "here"]
    assert scopes("acc sg", every) == ["lemma", "spelling"]


def test_thousands_of_corrections_of_one_spelling_are_applied_once():
    passage = passage_of("cyning " * 5000)
    many = [corrected(passage, "cyning", gloss="chief", scope="spelling")] * MAX_CORRECTIONS
    words, unplaced = amend(passage, many, load_lexicon("ang"))
    assert ({each.by for each in words}, len(words), unplaced) == ({len(many) - 1}, 5000, [])


def test_an_edit_of_very_repetitive_text_goes_by_neighbours():
    start = "Her com se goda *biscop to þære byrig mid his "
    assert after_edit(start + "se cyning " * 700, start + "se se cyning " * 460) == (4, 4)


def test_any_lemma_and_parse_can_be_given_and_is_then_no_guess():
    passage = passage_of(STORY)
    [changed] = amendments(
        passage, corrected(passage, "Qzxv", to="stan-n", parse="nom pl")
    ).values()
    assert (changed.meaning.lemma, changed.meaning.guessed, changed.parse) == (
        "stan-n",
        False,
        "nom pl",
    )


def test_the_id_of_a_guess_is_not_trusted_and_a_lost_lemma_keeps_its_gloss():
    passage = passage_of(STORY)
    guess = Meaning("word", "stan-n", "qzxv", "noun", "riddle", guessed=True)
    gone = corrected(passage, "gold", to="stan-n")._replace(lemma="withdrawn-n", usual="stone")
    changed = amendments(passage, corrected(passage, "Qzxv", to=guess), gone).values()
    assert [(c.meaning.lemma, c.meaning.gloss, c.meaning.level) for c in changed] == [
        ("", "stone", None),
        ("", "riddle", None),
    ]
