"""What the editions keep of a text's layout, on the real corpora and on our own sentences."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.corpora.aelfric import aelfric_editions
from site_builder.corpora.aspr import aspr_editions
from site_builder.corpora.editions import GAP, Mark, curled
from site_builder.corpora.gutenberg import Stretch, printed_sentences, sentences
from site_builder.corpora.rundata import sides_of
from site_builder.corpora.smith import smith_editions
from site_builder.runic.datings import in_english


def test_a_sentence_keeps_its_quotation_marks_and_an_annal_its_year():
    stretches = [
        Stretch("Se hund cwæþ: 'Ic eom\n[swīþe] gōd.' 'Nā,' cwæþ hē. ", "1"),
        Stretch("", "2", opens_paragraph=True, translation="The dog came."),
        Stretch("901. Hēr cōm se hund, ", "2"),
        Stretch("canis", "2", "foreign"),
        Stretch(".", "2"),
    ]
    rows = list(printed_sentences(stretches))
    assert [(row.text, row.opens_paragraph, row.translation) for row in rows] == [
        ("Se hund cwæþ: ‘Ic eom [swīþe] gōd.’", True, ""),
        ("‘Nā,’ cwæþ hē.", False, ""),
        ("901. Hēr cōm se hund, canis.", True, "The dog came."),
    ]
    assert rows[2].marks == (Mark(22, 27, "foreign"),)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("aþÆH .,'\"[]9\n", max_size=12), st.booleans()), max_size=5))
def test_printed_sentences_are_the_readers_sentences_and_lose_no_character(parts):
    stretches = [Stretch(text, "1", opens_paragraph=opens) for text, opens in parts]
    rows = list(printed_sentences(stretches))
    assert len(rows) == len(list(sentences(stretches)))

    def bare(texts):
        return re.sub(r"""[\s'"‘’“”]""", "", "".join(texts))

    assert not rows or bare(row.text for row in rows) == bare(text for text, _ in parts)


def test_quotation_marks_open_and_close():
    assert curled("""He said, "It's 'ours'." """) == "He said, “It’s ‘ours’.” "


def test_the_hymn_is_verse_within_the_story_and_the_voyages_go_by_traveller(corpora):
    texts = {edition.id: edition for edition in smith_editions(corpora / "smith")}
    story = texts["smith-caedmon"].rows
    assert [row.number for row in story if GAP in row.text] == list(range(12, 21))
    assert [story[11].place, story[20].place] == ["p. 113", "p. 114"]
    assert texts["smith-wulfstan"].rows[0].text.startswith("Wulfstān")
    assert "Wulfstān" not in texts["smith-ohthere"].source()[0]


def test_every_paragraph_of_aelfric_has_thorpes_translation_without_page_numbers(corpora):
    homilies = list(aelfric_editions(corpora / "aelfric"))
    assert len(homilies) == 41
    assert homilies[2].title == "Homily 2: On the Nativity of Our Lord"
    for row in (row for homily in homilies for row in homily.rows):
        assert row.translation or not row.opens_paragraph
        assert "{" not in row.text + row.translation


def test_poems_keep_their_line_numbers_gaps_and_damage(corpora):
    poems = {poem.id: poem.rows for poem in aspr_editions(corpora / "aspr")}
    assert poems["beowulf"][-1].number == 3182
    assert all(row.text.count(GAP) == 1 for row in poems["wanderer"])
    assert any(mark.kind == "unknown" for row in poems["ruin"] for mark in row.marks)
    runes = [row.text[0] for row in poems["rune-poem"] if "ᚠ" <= row.text[0] <= "ᛪ"]
    assert len(runes) == len(set(runes)) == 29
    for rows in poems.values():
        numbers = [row.number for row in rows]
        assert numbers == sorted(set(numbers))


def test_sides_are_lines_in_the_first_reading():
    assert sides_of("§A ab §P cd/ef §Q gh §B ik") == [("A", ["ab", "cd"]), ("B", ["ik"])]


@pytest.mark.parametrize(
    ("swedish", "english"),
    [
        ("V", "Viking Age"),
        ("V s 900-t - m 1000-t", "Viking Age, late 900s to mid 1000s"),
        ("V? 800-900 (Imer 2007)", "Perhaps Viking Age, 800–900"),
        ("V efter-Jelling", "Viking Age, post-Jelling type"),
        ("V tidig oornamenterad", "Viking Age"),
    ],
)
def test_a_dating_is_put_in_english_or_left_out(swedish, english):
    assert in_english(swedish) == english
