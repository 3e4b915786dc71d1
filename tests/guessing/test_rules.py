"""Every rule of guessing yields its own example."""

import pytest

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.guessing_rules import read_guessing_rules
from site_builder.lexicons.stored import load_lexicon
from site_builder.old_english.linking.ids import ID_TAGS
from site_builder.old_english.morphology.sounds import stress_pattern, unmarked
from site_builder.old_english.morphology.spelling import SOUNDS, PatternRespeller
from wordtafl.guessing.analyses import Analyser
from wordtafl.guessing.derivation import Coiner
from wordtafl.guessing.respelling import DEAREST

RULES = read_guessing_rules(LEXICONS / "ang" / "tables")


@pytest.fixture(scope="module")
def deriver():
    lexicon = load_lexicon("ang")
    tables = lexicon.annex("guessing")
    return Coiner(tables, Analyser(tables, lexicon), lexicon.language.grammar.cited)


@pytest.mark.parametrize("rule", RULES.own.variant, ids=lambda rule: rule.name)
def test_a_variant_alone_leads_from_its_example_to_the_spelling(rule):
    normal, spelt = rule.example
    cut = 2 if normal.startswith(("ge", "on")) else 0
    pattern = normal[:cut] + stress_pattern(normal[cut:])
    (match,) = PatternRespeller(rule.variant(SOUNDS).changes(), [pattern]).matches(unmarked(spelt))
    assert match.cost == rule.cost


@pytest.mark.parametrize(
    "rule", [*RULES.prefixes, *RULES.suffixes, *RULES.own.compound], ids=lambda r: r.example[0]
)
def test_an_affix_or_a_compound_makes_its_example(rule, deriver):
    key, headword = rule.example
    assert headword in {found.word.headword for found in deriver.analyses(key, DEAREST)}


def test_the_rules_have_the_letters_and_the_ids_of_the_builder():
    assert (RULES.own.sounds.vowels, RULES.own.sounds.consonants) == (
        SOUNDS.vowels,
        SOUNDS.consonants,
    )
    assert RULES.own.ids.tags.items() <= ID_TAGS.items()


def test_no_two_variants_have_one_name():
    assert len({rule.name for rule in RULES.variants}) == len(RULES.variants)
