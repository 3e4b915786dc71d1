"""What a reader of Sweet or Smith writes in a cell, against the committed lexicon."""

import pytest

from site_builder.old_english.morphology.sounds import unmarked


@pytest.mark.parametrize(
    ("lemma", "parse", "forms"),
    [
        ("geong-adj", "comp masc nom sg", "giengra gingra"),
        ("geong-adj", "superl", "giengest gingest"),
        ("heard-adj", "superl", "heardost heardest heardast heardust"),
        ("heard-adj", "comp gen pl", "heardra"),
        ("leof-adj", "superl", "lēofest"),
        ("brad-adj", "comp masc nom sg", "brādra brǣdra"),
        ("god-adj", "comp masc nom sg", "bettra"),
        ("god-adj", "superl", "betest"),
        ("micel-adj", "superl weak gen pl", "mǣstra"),
        ("cwethan-v", "pres 2 sg", "cwist cwiþst"),
        ("standan-v", "pres 2 sg", "stentst stendst"),
        ("beran-v", "pres 2 sg", "birst bierst"),
        ("berstan-v", "pres 3 sg", "bierst"),
        ("beorgan-v", "pres 3 sg", "bierhþ"),
        ("fleogan-v", "pres 3 sg", "flīehþ"),
        ("sceacan-v", "pres 3 sg", "scæcþ"),
        ("sceacan-v", "past part", "scacen"),
        ("thicgan-v", "pres 3 sg", "þigeþ"),
        ("iernan-v", "past 3 sg", "arn orn"),
        ("lufian-v", "past pl", "lufodon lufedon lufadon lufudon"),
        ("wenian-v", "pres 3 sg", "weneþ"),
        ("fetian-v", "past 3 sg", "fette"),
        ("seglan-v", "past 3 sg", "siglde"),
        ("habban-v", "pres part", "habbende"),
        ("libban-v", "imp sg", "lifa"),
        ("modor-n", "nom pl", "mōdor"),
        ("begen-num", "neut nom pl", "bā"),
    ],
)
def test_west_saxon_accepts_it(stored, lemma, parse, forms):
    for form in forms.split():
        readings = [analysis.reading for analysis in stored.analyses(unmarked(form))]
        assert any(r.lemma == lemma and parse in r.parses and "ws" in r.modes for r in readings)


@pytest.mark.parametrize(
    ("lemma", "parse", "form", "owner"),
    [("gan-v", "pres part", "gangende", "gangan-v"), ("god-adj", "superl", "sēlest", "sel-adj")],
)
def test_a_table_borrows_a_form_that_scores_as_another_word(stored, lemma, parse, form, owner):
    assert form in stored.inflection(lemma)[parse]
    assert stored.analyses(unmarked(form))[0].reading.lemma == owner


@pytest.mark.parametrize(
    ("lemma", "plural"),
    [("twelf-num", "twelf twelfe"), ("hund-num", "hund"), ("thusend-num", "þūsend þūsendu")],
)
def test_a_number_leads_with_its_undeclined_form_which_keeps_its_group(stored, lemma, plural):
    table, bare = stored.inflection(lemma), plural.split()[0]
    assert table["nom pl"] == table["acc pl"] == plural.split()
    assert [forms[0] for forms in table.values()] == [bare] * 4
    readings = [analysis.reading for analysis in stored.analyses(unmarked(bare))]
    assert [reading.parses for reading in readings if reading.lemma == lemma] == [()]


def test_no_table_teaches_a_subjunctive_in_on(stored):
    verbs = [lemma for lemma, word in stored.headwords.items() if word.pos == "verb"]
    plurals = [form for verb in verbs for form in stored.inflection(verb).get("past subj pl", ())]
    assert "meahten" in plurals
    assert [form for form in plurals if form.endswith("on")] == []


def test_a_rare_verb_does_not_live_on_an_irregular_superlative(stored):
    assert stored.lexicon.lemmas["maestan-v"].level == "rare"


@pytest.mark.parametrize(
    ("lemma", "headword"),
    [
        ("ymbrenwice-n", "ymbrenwice"),
        ("hunigsmaec-n", "huniġsmæċċ"),
        ("cwenfugol-n", "cwēnfugol"),
        ("anbidstow-n", "anbīdstōw"),
    ],
)
def test_a_compound_has_the_marks_of_its_parts(stored, lemma, headword):
    assert stored.headwords[lemma].headword == headword
