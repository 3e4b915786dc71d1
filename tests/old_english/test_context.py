"""What is seen around a word and what is learnt from it, in made-up sentences."""

import shutil

import pytest

from site_builder.files.resources import LEXICONS
from site_builder.old_english.context.cues import PAUSE, SAMPLE, Neighbour, cues_by_key
from site_builder.old_english.context.odds import Odds
from site_builder.old_english.context.roles import ANY, Role, agreement, role
from site_builder.old_english.context.rules import check_lemmas, read_context_rules
from site_builder.old_english.context.sentences import KeyedSentence, RunningWord, vowel_lengths
from tests.support.checkouts import rewrite
from tests.support.small_old_english import noun, sentence, word
from wordtafl.errors import InputError

TABLES = LEXICONS / "ang" / "tables"
RULES = read_context_rules(TABLES)
RULES_ALONE = Odds(RULES, {})


def modifier(label, *parses, **fields):
    return Neighbour(label, sum(map(agreement, parses)), modifies=True, **fields)


def subject(group):
    return next(n for n, found in enumerate(RULES.subject) if group in found.groups)


NEIGHBOURS = {
    "to": Neighbour("to"),
    "þurh": Neighbour("þurh"),
    "and": Neighbour("and", coordinates=True),
    "gif": Neighbour("gif", opens="condition"),
    "ic": Neighbour("ic", subject=subject("ic-pron:nom-sg")),
    "he": Neighbour("he", subject=subject("he-pron:masc-nom-sg")),
    "se": modifier("se", "masc nom sg", nominative=True),
    "þære": modifier("þære", "fem gen sg", "fem dat sg"),
    "þæs": modifier("þæs", "masc gen sg"),
    "þa": modifier("þa", "nom pl", "acc pl", opens="then"),
    "godan": modifier("adjective", "fem dat sg", "masc acc sg", "nom pl"),
    "cyninges": modifier("noun gen", "masc gen sg", possesses=True),
    "lare": Neighbour("noun", agreement("sg", "f")),
    "sunu": Neighbour("noun", agreement("sg", "m")),
    "stanas": Neighbour("noun", agreement("pl", "m")),
    "band": Neighbour("ind", verb="ind", number="sg"),
    "bundon": Neighbour("ind", verb="ind", number="pl"),
    "wæron": Neighbour("be", verb="be", number="pl", takes_participle=True),
    "awende": Neighbour("participle"),
}


def cues(key, *texts):
    return cues_by_key([sentence(text) for text in texts], NEIGHBOURS)[key]


@pytest.mark.parametrize(
    ("lexeme", "parse", "expected"),
    [
        (noun("stān"), "dat pl", ("noun", "dat")),
        (word("sē", "determiner"), "masc inst sg", ("determiner", "dat")),
        (word("ǣlc", "pronoun", "strong"), "masc nom sg", ("determiner", "nom")),
        (word("bindan", "verb"), "past 3 sg", ("finite", "ind")),
        (word("bindan", "verb"), "pres subj pl", ("finite", "subj")),
        (word("bindan", "verb"), "infl inf", ("infinitive", "infl")),
        (word("bindan", "verb"), "past part strong masc nom pl", ("participle", "past")),
        (word("bindan", "verb"), "past part weak masc nom sg", ("adjective", "nom")),
        (word("nū", "adverb"), "", ("adverb", "")),
    ],
)
def test_a_parse_has_a_role(lexeme, parse, expected):
    assert role(lexeme, parse) == expected


def test_words_agree_in_what_both_of_them_show():
    assert agreement("dat sg", "f") & agreement("strong fem dat sg")
    assert agreement("dat sg", "m") & agreement("masc inst sg")
    assert agreement("nom pl", "n") & agreement("weak nom pl")
    assert not agreement("dat sg", "mn") & agreement("fem dat sg")
    assert agreement("") == ANY


@pytest.mark.parametrize(
    ("spelling", "lengths"),
    [("Gōdan", (True, False)), ("ġe·sēon", (False, True)), ("męnn", (False,))],
)
def test_each_syllable_is_long_or_short(spelling, lengths):
    assert vowel_lengths(spelling) == lengths


@pytest.mark.parametrize(
    ("text", "governor"),
    [
        ("to þære godan lare", "to"),
        ("þurh þæs cyninges lare", "þurh"),
        ("to, lare", PAUSE),
        ("lare", PAUSE),
        ("to sunu and lare", "noun &"),
    ],
)
def test_a_preposition_is_seen_past_modifiers_but_not_past_a_pause(text, governor):
    assert cues("lare", text)[0].governor == governor


def test_modifiers_narrow_a_noun_down_but_a_possessor_and_its_article_do_not():
    assert cues("lare", "þære godan lare")[0].left == agreement("fem dat sg")
    assert cues("lare", "þæs cyninges lare")[0].left == ANY


def test_þa_is_an_article_before_a_word_that_agrees_and_else_opens_a_clause():
    assert cues("bundon", "þa stanas bundon")[0].clause == PAUSE
    assert cues("bundon", "þa bundon stanas")[0].clause == "then"


@pytest.mark.parametrize(
    ("text", "rival"),
    [("he band sunu", "<ind"), ("sunu band he", ">ind"), ("he band gif sunu wæron", "be")],
)
def test_another_subject_is_a_rival_only_in_the_same_clause(text, rival):
    assert cues("sunu", text)[0].rival == rival


def test_a_common_word_is_sampled_evenly_and_a_name_not_at_all():
    found = cues("lare", *["to lare"] * 2 * SAMPLE, *["þurh lare"] * SAMPLE)
    assert [c.governor for c in found] == ["to"] * (2 * SAMPLE // 3) + ["þurh"] * (SAMPLE // 3)
    assert (
        cues_by_key([KeyedSentence("aelfric", (RunningWord("sunu", counted=False),))], NEIGHBOURS)
        == {}
    )


@pytest.mark.parametrize(
    ("text", "person"),
    [("ic band", 1), ("band ic", 1), ("ic wæron and band", 1), ("band", 3), ("ic gif he band", 3)],
)
def test_a_verb_is_in_the_third_person_unless_its_clause_has_ic(text, person):
    def fit(person):
        return RULES_ALONE.of_parse("finite", f"past {person} sg", "", cues("band", text))

    assert max((1, 3), key=fit) == person


def test_a_noun_must_agree_with_its_article():
    found = cues("lare", "þære lare", "lare")
    assert RULES_ALONE.of_parse("noun", "dat sg", "f", found) == [1, 1]
    assert RULES_ALONE.of_parse("noun", "acc sg", "f", found) == [RULES.disagreement, 1]


def test_only_a_nominative_must_have_the_number_of_its_verb():
    found = cues("stanas", "stanas bundon", "band stanas", "stanas")
    assert RULES_ALONE.of_parse("noun", "nom pl", "m", found) == [1, RULES.wrong_number, 1]
    assert RULES_ALONE.of_parse("noun", "acc pl", "m", found) == [1, 1, 1]


def test_a_declined_participle_needs_its_auxiliary():
    found = cues("awende", "wæron awende", "awende wæron", "he awende")
    fits = RULES_ALONE.of_parse("participle", "past part strong masc nom pl", "", found)
    assert fits == [1, 1, RULES.disagreement]


def test_the_case_of_a_preposition_is_learnt_and_the_more_surely_from_more_examples():
    dative, accusative = Role("noun", "dat"), Role("noun", "acc")

    def after_to(times):
        examples = {dative: cues("lare", "to lare"), accusative: cues("lare", "þurh lare")}
        odds = Odds(RULES, {each: found * times for each, found in examples.items()})
        [right], [wrong] = (odds.of_role(each, cues("sunu", "to sunu")) for each in examples)
        return right / wrong

    assert 1 < after_to(1) < 2 < 10 < after_to(50)


def test_the_rules_may_name_no_lemma_that_is_missing():
    with pytest.raises(InputError, match=r"context\.toml: .*gif-conj"):
        check_lemmas(TABLES, set(RULES.lemmas()) - {"gif-conj"})


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"subj sg"', '"subjj sg"', "unknown term “subjj”"),
        ('verse = ["aspr"]', 'verse = ["asrp"]', r"verse\[1\]: .* Did you mean “aspr”"),
        ("\naelfric =", "\naelfrik =", "weights.aelfrik: .* Did you mean “aelfric”"),
        ("\naelfric =", "\nechoe = inf\naelfric =", "weights.echoe: should be a finite number"),
        ('["be", "have"]', '["be", "hav"]', "with_participle: .* Did you mean “have”"),
        ("ic-pron:nom-sg", "ic-pron:nomm-sg", "groups.*Did you mean “nom”"),
        ("ic-pron:nom-sg", "ic-pron", "should be a lemma and a parse"),
    ],
)
def test_a_slip_in_the_rules_is_named(tmp_path, old, new, fault):
    table = tmp_path / "context.toml"
    shutil.copy(TABLES / table.name, table)
    rewrite(table, old, new, count=-1)
    with pytest.raises(InputError, match=fault):
        read_context_rules(tmp_path)
