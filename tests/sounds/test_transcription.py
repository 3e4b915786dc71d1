"""IPA from headwords: the tables' own examples, stress, and what holds for every word."""

import json
import re
from contextlib import suppress
from functools import cache

import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.corpora.sweet import glossary_headwords
from site_builder.files.resources import LEXICONS, WEB
from site_builder.files.schemas import read_toml
from site_builder.lexicons.pronouncing import ipa_of, sounds_table, transcriber_of
from site_builder.lexicons.stored import load_stored
from site_builder.old_english.evaluation.stressing import stress_agreement
from site_builder.site.sounds import sound_guide
from site_builder.sounds.letters import LetterSounds, UnreadableError
from site_builder.sounds.table import SOUNDS, SoundsFile
from wordtafl import InputError

CODES = ["ang", "runic"]


@cache
def every_ipa(code):
    stored = load_stored(code)
    return {w.id: ipa_of(w.headword, w.pos, stored) for w in stored.headwords.values()}


@cache
def parts_of_speech(code):
    return {w.headword: w.pos for w in reversed(load_stored(code).headwords.values())}


def said(word, code="ang"):
    return ipa_of(word, parts_of_speech(code).get(word, "noun"), load_stored(code))


def sounds_on_the_page(code):
    groups = sound_guide(load_stored(code))["groups"]
    return [sound for group in groups for sound in group["sounds"]]


@pytest.mark.parametrize("code", CODES)
def test_each_rule_gives_its_examples(code):
    table = sounds_table(load_stored(code))
    rules = (*table.prefix, *table.suffix, *table.rule)
    examples = [pair for rule in rules for pair in rule.examples.items()]
    assert [(word, said(word, code)) for word, _ in examples] == examples


@pytest.mark.parametrize("code", CODES)
def test_each_rule_of_letters_decides_one_of_its_own_examples(code):
    transcriber, table = transcriber_of(load_stored(code)), sounds_table(load_stored(code))
    for rule in table.rule:
        others = LetterSounds(
            table.model_copy(update={"rule": [r for r in table.rule if r != rule]})
        )
        elements = [e for word in rule.examples for e in transcriber.elements(word, "noun")]
        with suppress(UnreadableError):
            assert any(others.of(e) != transcriber.letters.of(e) for e in elements), rule.reason


@pytest.mark.parametrize(
    ("pos", "divided"),
    [
        ("verb", "āˈsettan ġeˈwendan ġeˈnerian ġeˈbeorgan ˌoferˈmōdigian ġeˈnēaˌlǣċan"),
        ("verb", "ˈsettan ˈhātan ˈbeorgan ˈġearwian ˈstaþolian ˈtrymman ˈoffrian"),
        ("noun", "ˈwinter ˈealdor ˈeardung ˈǣfen ˈcaliċ ˈberende ˈofost ˈcȳþere"),
        ("noun", "ˈofˌspring ˈunˌriht ˈunderˌcyning ˈoferˌmæġen onˈlīesend ˌoferˈsċēawiend"),
        ("noun", "ˈmōd-ġeˌþanc ˈfolcˌriht ˈdēaþˌberende ˈwulfˌhund ˈmiddanˌġeard"),
        ("noun", "ˈinˌfōster ˈgæstˌhūs ˈēagˌæppel ˈflōdˌȳþ ˈheaþuˌlāc ˈparadīs ˈcorōna ˈdeclīnung"),
    ],
)
def test_a_word_is_divided_at_its_true_seams_and_no_others(pos, divided):
    stress = transcriber_of(load_stored("ang")).stress
    words = re.sub("[ˈˌ-]", "", divided).split()
    assert " ".join(stress.marked(word, pos).lstrip("-") for word in words) == divided


def test_a_name_may_have_a_hyphen_or_two_words():
    assert said("Gār-Dene") == "ˈɡɑːrˌdene"
    assert said("Engla land") == "ˈeŋɡlɑ ˈlɑnd"
    assert said("RāðulfR", "runic").startswith("ˈraːð")


@pytest.mark.parametrize("code", CODES)
def test_every_headword_has_one_main_stress_and_only_sounds_of_the_page(code):
    symbols = "|".join(sound["ipa"] for sound in sounds_on_the_page(code))
    well_formed = re.compile(f"(?:{symbols}|ˌ)*ˈ(?:{symbols})(?:{symbols}|ˌ)*")
    assert {i: ipa for i, ipa in every_ipa(code).items() if not well_formed.fullmatch(ipa)} == {}


@pytest.mark.parametrize("code", CODES)
def test_each_sound_of_the_page_is_in_its_example(code):
    for sound in sounds_on_the_page(code):
        assert re.search(f"{sound['ipa']}(?![ː\u032f\u0361])", sound["example"]["ipa"]), sound


@pytest.mark.parametrize("code", CODES)
def test_the_font_has_every_symbol(code):
    guide = json.dumps(sound_guide(load_stored(code)), ensure_ascii=False)
    text = "".join([*every_ipa(code).values(), *re.findall("/[^/]+/", guide)])
    assert set(map(ord, text)) <= set(TTFont(WEB / "fonts/junicode-ipa.woff2").getBestCmap())


@pytest.mark.parametrize("face", ["runes", "runes-semibold"])
def test_the_font_has_short_twig_and_stung_runes(face):
    drawn = TTFont(WEB / f"fonts/junicode-{face}.woff2").getBestCmap()
    assert set(map(ord, "ᚭᚽᚿᛆᛌᛐᛓᛙᛧᛂᚵᚤᛑᛔ")) <= set(drawn)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("aæeēiīoyċġcghfsþnr -Q7", max_size=14), st.sampled_from(["verb", "noun"]))
def test_any_spelling_gets_a_stress_for_each_word_or_no_ipa(spelling, pos):
    ipa = ipa_of(spelling, pos, load_stored("ang"))
    assert all(word.count("ˈ") == 1 for word in ipa.split())
    assert not (ipa and set(spelling) & set("Q7"))


def test_lookup_gives_the_ipa_of_lemmas_guesses_and_names(wordtafl):
    run = wordtafl("lookup", "--lang", "ang", "--json", "cyningas", "wulfhundum", "beowulf")
    lemmas = [json.loads(line)["lemmas"][0] for line in run.stdout.splitlines()]
    assert [lemma["ipa"] for lemma in lemmas] == ["ˈkyniŋɡ", "ˈwulfˌhund", "ˈbeːo̯ˌwulf"]
    assert "said: /ˈstæi̯nn/" in wordtafl("lookup", "--lang", "runic", "stain").stdout


def test_stress_agrees_with_the_dots_of_sweets_glossary(corpora):
    report = stress_agreement(load_stored("ang"), glossary_headwords(corpora / "sweet"))
    for line in report:
        right, of = map(int, re.search(r"(\d+) of (\d+)", line).groups())
        assert of > 200 and right / of > 0.97


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('sounds = "ɡɡ ɡɡ"', 'sounds = "ɡɡ"', r"rule\[\d+\]: .*one sound for each"),
        ("ˈfultum", "fultum", r"exception\[1\].words: “fultum” should have ˈ once"),
        ('before = "{F}"', 'before = "{Z}"', r"no class “Z”"),
        ('before = "{F}"', 'before = "({F}"', r"before: is not a regular expression"),
    ],
)
def test_a_fault_in_the_table_is_named_by_its_key(tmp_path, old, new, fault):
    text = (LEXICONS / "ang" / "tables" / SOUNDS).read_text("utf-8")
    (tmp_path / SOUNDS).write_text(text.replace(old, new), "utf-8")
    with pytest.raises(InputError, match=fault):
        read_toml(tmp_path / SOUNDS, SoundsFile)


@pytest.mark.parametrize("font", ["junicode-runes", "junicode-runes-semibold"])
def test_the_short_twig_h_has_a_bar_where_the_stung_e_has_a_knob(font):
    face = TTFont(WEB / "fonts" / f"{font}.woff2")

    def is_curved(rune):
        face.getGlyphSet()[face.getBestCmap()[ord(rune)]].draw(pen := RecordingPen())
        return any(stroke == "curveTo" for stroke, _ in pen.value)

    assert is_curved("ᛂ") and not is_curved("ᚽ")
