"""Text as editions print it and PDFs give it. The sentences are the project's own."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.lexicons.stored import load_lexicon
from wordtafl.errors import InputError
from wordtafl.reading.glossing import gloss
from wordtafl.reading.passages import CAESURA, sentences_of, words_of
from wordtafl.reading.tokens import MAX_CHARACTERS, MAX_WORDS

CLEAN = "Þæs cyninges þegn cwæþ þæt hē wolde rīdan and gold bringan."


def read(text, lang="ang"):
    """Each word's lemma and parse, or its kind if it is no word."""
    passage = gloss(text, load_lexicon(lang))
    meanings = ((passage.meanings[word.meanings[0]], word.parse) for word in words_of(passage))
    return [f"{m.lemma or m.kind} {parse}".strip() for m, parse in meanings]


def kinds(text, lang="ang"):
    passage = gloss(text, load_lexicon(lang))
    return {word.text: passage.meanings[word.meanings[0]].kind for word in words_of(passage)}


@pytest.mark.parametrize(
    "printed",
    [
        "15 Þæs cyninges þegn cwæþ þæt hē\n16 wolde rīdan and gold bringan.",
        "Þæs cyninges þegn cwæþ þæt hē    15\nwolde rīdan and gold bringan.",
        "[15] Þæs cyninges þegn cwæþ þæt [104] hē wolde rīdan and gold bringan.",
        "15Þæs cyninges þegn cwæþ þæt hē wolde rīdan and gold bringan.",
        "Þæs cyninges þegn² cwæþ þæt hē wolde3 rīdan and gold bringan.4",
        "Þæs cyn-\ninges þegn cwæþ þæt hē wolde rī-\r\n   dan and gold bringan.",
        "Þæs cyn- 10\ninges þegn cwæþ þæt hē wolde rī\u00ad\ndan and gold brin\u00adgan.",
        "6 Þæs cyn-\n7 inges þegn cwæþ þæt hē wolde rīdan and gold bringan.",
        "[Þ]æs cyn[in]ges þeg<n> cwæþ þæt [hē] wolde rīd(an) and ⟨g⟩old bring\\an/.",
        "Þæs cyninges þegn cwæþ ꝥ hē wolde rīdan ⁊ gold bringan.",
        "Þæs cyninges þegn cwæþ þ\u0304 hē wolde rīdan 7 gold bringan.",
        "Þæs cyninges þegn cwæþ þæt hē wolde rīdan ⁊gold bringan.",
        "Þæs cyninges þegn cwæþ þæt hē wolde rīdan\n7 gold bringan.",
        "Þæs cyninges þegn cwæþ þæt hé wolde rídan & gold bringan.",
        "Ðæs kyninges ðeġn cƿæð ðæt he¯ ƿolde rîdan and ᵹold bringan.",
        "Thaes cyninges thegn cwaeth thaet he wolde ridan and gold bringan.",
        "ÞÆS CYNINGES ÞEGN CWÆÞ ÞÆT HĒ WOLDE RĪDAN AND GOLD BRINGAN.",
        "Þæs cyninges þegn \u00a0 \u00a0 cwæþ þæt hē\nwolde rīdan\tand gold bringan.",
        "Þæs cyninges þegn | cwæþ þæt hē / wolde rīdan || and gold bringan.",
        "Þæs cyn\u200binges þegn cwæþ þæt hē wolde rīdan and gold bringan…",
        unicodedata.normalize("NFD", CLEAN),
        "Þæs cyn-\n\f43\ninges þegn cwæþ þæt hē wolde rī=\ndan and gold brin- gan.",
        "Þæs cyninges [fol. 3r] þegn (p. 45) cwæþ |23b| þæt hē wolde rīdan andᵃ gold bringan.",
        "13:3 Þæs cyninges þegn cwæþ þæt hē wolde rīdan and gold bringan.",
        "1a Þæs cyninges þegn\n1b cwæþ þæt hē\n2a wolde rīdan [7] gold bringan.",
        "Þæs·cyninges·þegn cwæþ þæt hē wolde rīdan and gold bringan.",
        "Þæs cyninges þegn cwæþ þæt hē wolde rīdan 6\n7 gold bringan.",
    ],
)
def test_an_editions_habits_change_no_reading(printed):
    assert read(printed) == read(CLEAN)


def test_the_clean_sentence_is_read_rightly():
    assert read(CLEAN) == [
        *("se-det masc gen sg", "cyning-n gen sg", "thegn-n nom sg", "cwethan-v past 3 sg"),
        *("thaet-conj", "he-pron masc nom sg", "willan-v past 3 sg", "ridan-v inf", "and-conj"),
        *("gold-n acc sg", "bringan-v inf"),
    ]


def test_the_year_of_an_annal_stays_in_sight_and_a_count_stays_a_word():
    annals = "871. Hēr cōm se here.\n872. Hēr fōr hē mid scipa\n350 and wunode þǣr\n7 sang."
    passage = gloss(annals, load_lexicon("ang"), verse=False)
    assert [line.words[0].before for line in passage.lines] == ["871. ", "872. "]
    assert [word.text for word in passage.lines[1].words][5:] == [
        *("350", "and", "wunode", "þǣr", "7", "sang"),
    ]


def test_a_year_in_brackets_is_a_number():
    assert read("Hēr (871) cōm se here.")[1] == "number"


def test_a_divided_word_does_not_swallow_the_heading_of_the_next_page():
    assert [*kinds("tō þǣre cea-\n\n42  THE CHRONICLE\n\nstre")][2:4] == ["cea", "THE"]


def test_seven_is_the_number_of_a_verse_where_it_follows_six():
    assert read("Hē cōm. 6 Hē sang 7 ēode. 7 Hē slēp.")[2::3] == [
        "number",
        "and-conj",
        "he-pron masc nom sg",
    ]
    assert read("Hē cōm. 6 Hē sang 7 ēode. 7 Hē slēp.")[7] == "number"


def test_a_hyphenated_compound_is_one_word_and_a_dash_parts_two():
    assert read("hēah-englas cōmon--cyningas—þegnas") == [
        *("heahengel-n nom pl", "cuman-v past pl", "cyning-n nom pl", "thegn-n nom pl"),
    ]


def test_an_and_sign_may_begin_a_word():
    assert read("hē ⁊swarode") == ["he-pron masc nom sg", "andswarian-v past 3 sg"]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("gōd", "god-adj"),
        ("god", "god-n2"),
        ("gód mān", "man-n"),
        ("hē fōr", "faran-v"),
        ("for", "for-prep"),
        ("āc", "ac-n"),
    ],
)
def test_length_marks_part_homographs(text, lemma):
    assert read(text)[-1].split()[0] == lemma


def test_a_word_without_marks_is_short_in_a_text_that_marks_length():
    assert read("Hē wæs swīþe gōd, þæt sǣde ūre god.")[3::4] == [
        *("god-adj strong masc nom sg", "god-n2 nom sg"),
    ]


def test_names_are_told_from_words():
    found = kinds("Ælfstān rād mid Penda tō Wintanceastre, and Dryhten sealde þǣm Deniscum sige.")
    assert [word for word, kind in found.items() if kind != "word"] == [
        *("Ælfstān", "Penda", "Wintanceastre"),
    ]
    assert {*found.values()} == {"word", "name"}


def test_a_capital_that_opens_a_sentence_makes_no_name_of_a_rare_word():
    assert read("Tobecume þin rice.")[0].startswith("tobecuman-v")


def test_a_name_is_known_by_its_shape_where_there_are_no_capitals():
    assert kinds("þa com ceolwulf to þam cyninge")["ceolwulf"] == "name"


def test_latin_is_told_from_words_that_it_shares_with_english():
    latin = "miserere me in nomine tuo quia regnum est tuum"
    found = gloss(f"Hē sang: {latin}, and ēode in.", load_lexicon("ang"))
    told = [found.meanings[word.meanings[0]].kind for word in words_of(found)]
    assert told == ["word"] * 2 + ["foreign"] * len(latin.split()) + ["word"] * 3


@pytest.mark.parametrize(
    ("figures", "value"),
    [
        (".xii.", "12"),
        ("XL", "40"),
        ("iiij", "4"),
        ("xxxtig", "30"),
        (".u.", "5"),
        ("dccclxxi", "871"),
    ],
)
def test_roman_figures_have_their_value(figures, value):
    passage = gloss(f"Hē cōm mid {figures} scipum.", load_lexicon("ang"))
    number = passage.meanings[passage.lines[0].words[3].meanings[0]]
    assert (len(passage.lines), number.kind, number.gloss) == (1, "number", value)


def test_words_that_look_like_figures_are_words():
    assert {*kinds("Ic wæs iu mid cild, mild and dim.").values()} == {"word"}


def test_what_is_no_word_is_unknown():
    assert kinds("hē sǣde zzqzz 漢字") == {
        "hē": "word",
        "sǣde": "word",
        "zzqzz": "unknown",
        "漢字": "unknown",
    }


def test_verse_keeps_its_lines_numbers_and_gaps():
    poem = (
        "Rinc tō rande     rād ofer dūne,\n"
        "sōhte sele;     “sunne scān”   20\n"
        "beorht on beorge.\tBād hē þǣr."
    )
    passage = gloss(poem, load_lexicon("ang"))
    assert passage.verse
    assert [line.number for line in passage.lines] == [19, 20, 21]
    assert [word.before for word in passage.lines[1].words] == ["", " ", f";{CAESURA}“", " "]
    assert [len(sentence) for sentence in sentences_of(passage)] == [13, 3]


def test_prose_is_cut_into_sentences_and_paragraphs_wherever_its_lines_end():
    text = (
        "Sē cyning rād tō þǣre byrig mid his þegnum and þǣr\n"
        "wunode. “Hwǣr is mīn hors?” cwæþ hē tō þǣm cnapan þe\nþǣr stōd.\n\nHē nyste."
    )
    passage = gloss(text, load_lexicon("ang"))
    assert not passage.verse
    assert [(len(x.words), x.opens_paragraph) for x in passage.lines] == [
        *((12, True), (12, False), (2, True)),
    ]
    assert (passage.lines[0].after, passage.lines[1].words[0].before) == (".", "“")


def test_runes_are_read_with_their_dividers_stings_and_damage():
    formula = ["name", "raeisa-v past 3 sg", "staeinn-n acc sg", "aeftir-prep", "fadhir-n acc sg"]
    assert read("ᚢᛚᚠᛦ᛫ᚱᛅᛁᛋᛏᛁ᛫ᛋᛏᛅᛁᚾ᛬ᛂᚠᛏᛁᛦ᛬ᚠᛅᚦᚢᚱ", "runic") == formula
    assert read("× ulfR : r(a)isti : [st]ain ¶ eftiR ... faþur ×", "runic") == formula
    assert read("ulfR . raisti . stain . eftiR . faþur .", "runic") == formula
    assert read("§A ulfR : RAISTI : st:ain : eftiR §B faþur", "runic") == formula
    assert read("st-in", "runic") == ["unknown"]


def test_words_that_are_carved_as_one_show_their_parts():
    passage = gloss("þinsat", load_lexicon("runic"))
    assert [part.lemma for part in passage.meanings[0].parts] == ["sasi-pron", "at-prep"]


@pytest.mark.parametrize(
    "text",
    ["ic " * (MAX_WORDS + 1), "1\n" * 2 * MAX_WORDS + "ic ic", "a" * (MAX_CHARACTERS + 1)],
    ids=len,
)
def test_a_text_past_a_limit_is_refused(text):
    with pytest.raises(InputError, match="over the limit of"):
        gloss(text, load_lexicon("ang"))


PIECES = [*"aeþ7⁊ꝥ-[]()<>\\/·.,;?“ \n\r\t\u0304\u00ad\u200b…²X5ᛋ᛫", "cyning", "...", "-\n"]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES) | st.characters()).map("".join),
    st.sampled_from(["ang", "runic"]),
)
def test_any_text_is_read_without_losing_a_letter(text, lang):
    words = [*words_of(gloss(text, load_lexicon(lang)))]
    reached = 0
    for word in words:
        assert reached <= word.start < word.end
        assert not {*text[reached : word.start]} & {*"þᛋ"}
        assert word.meanings
        reached = word.end
    assert not {*text[reached:]} & {*"þᛋ"}


def test_a_pronoun_has_the_english_of_its_form_and_a_noun_its_gender():
    passage = gloss("Hīe sealdon hire þā bōc.", load_lexicon("ang"))
    words = passage.lines[0].words
    assert [word.here for word in words] == ["they", "", "her, to her", "", ""]
    assert passage.meanings[words[-1].meanings[0]].genders == ("fem",)


def test_a_word_that_the_lexicon_explains_is_not_offered_as_a_name():
    passage = gloss("se anhaga gebideð miltse and hrereð þa yþa", load_lexicon("ang"))
    assert {meaning.kind for meaning in passage.meanings} == {"word"}
