import re
import tomllib

import pytest

from site_builder.files.resources import LEXICONS
from site_builder.old_english.morphology.norms import BOTH_NORMS, respellings
from site_builder.old_english.morphology.sounds import stress_pattern, unmarked
from site_builder.old_english.morphology.spelling import PatternRespeller, SpellingRules

PATH = LEXICONS / "ang" / "tables" / "spelling.toml"
RULES = tomllib.loads(PATH.read_text(encoding="utf-8"))
SPELLING = SpellingRules(PATH)
PARSES = [
    "",
    "inf",
    "pres 2 sg",
    "pres 3 sg",
    "pres pl",
    "past 3 sg",
    "past pl",
    "past part",
    "dat pl",
    "gen pl",
    "past subj pl",
    "pres subj pl",
    "comp",
    "superl",
]


def pattern(word):
    """Examples in be-, ge- and on- are stressed on their second syllable."""
    cut = 2 if word.startswith(("befa", "gese", "gesi", "ongi")) else 0
    return word[:cut] + stress_pattern(word[cut:])


def matches(normal, spelt):
    return PatternRespeller(SPELLING.changes, [pattern(normal)]).matches(unmarked(spelt))


@pytest.mark.parametrize("place", range(len(RULES["norm"])))
def test_a_norm_yields_its_example(place):
    rule = RULES["norm"][place]
    old, new = rule["example"]
    parses = [parse for parse in PARSES if re.search(rule.get("parses", ""), parse)]
    forms = respellings(pattern(old), parses, BOTH_NORMS, SPELLING.norms[place : place + 1])
    modes = {form.lower(): respelling.modes for form, respelling in forms.items()}
    assert ("ews" in modes[new]) == rule.get("early", False)
    assert ("lws" in modes[new]) == (rule["late"] != "never")
    assert ("lws" in modes[old]) == (rule["late"] != "required")


@pytest.mark.parametrize("rule", RULES["variant"], ids=lambda rule: rule["name"])
def test_a_variant_reaches_its_example_at_no_more_than_its_cost(rule):
    (match,) = matches(*rule["example"])
    assert match.changes
    assert match.cost <= rule["cost"]


@pytest.mark.parametrize(
    "pair", [pair for rule in RULES["variant"] for pair in rule.get("never", ())]
)
def test_words_that_look_like_variants_are_at_best_far_fetched(pair):
    assert all(match.cost >= 3 for match in matches(*pair))
