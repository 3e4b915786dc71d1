"""What sets a spelling apart from the textbook's, in words that complete “werc is …”."""

from collections import Counter
from collections.abc import Collection

from site_builder.lexicons.variants import VariantRule
from site_builder.old_english.linking.links import Link
from site_builder.old_english.morphology.norms import BOTH_NORMS
from site_builder.old_english.morphology.paradigms import LESS_USUAL
from site_builder.old_english.morphology.spelling import SpellingRules
from site_builder.old_english.publishing.spellings import ANGLIAN, Spelling

MIXED = "a scribe’s mixture of spellings"
NORM_NAMES = {"ews": "early West Saxon", "lws": "late West Saxon"}
_FOUND_IN = {"aspr": "a poetic form", "echoe": "a form of the anonymous homilies"}


class Labels:
    def __init__(self, spelling: SpellingRules) -> None:
        self._rules = {rule.name: rule for rule in spelling.rules.variant}

    def is_foreign(self, link: Link) -> bool:
        """Whether a spelling shows another dialect than West Saxon, wherever it stands."""
        by_form = link.dialect.startswith("Anglian") and not link.rules
        return by_form or any(self._rules[name].west_saxon == "never" for name in link.rules)

    def of(self, spelling: Spelling, corpora: Counter[str]) -> str:
        """`corpora` has the key's occurrences. Nothing for a spelling that textbooks print."""
        if spelling.is_textbook:
            return ""
        if norms := spelling.modes & BOTH_NORMS:
            return _of_norms(norms, ANGLIAN in spelling.modes)
        link = spelling.link
        rule = max(map(self._rules.__getitem__, link.rules), key=_tellingness, default=None)
        if rule and rule.west_saxon == "never":
            return rule.dialect
        if self.is_foreign(link):
            return link.dialect
        if ANGLIAN in spelling.modes:
            return "Anglian"
        if rule and rule.west_saxon == "irregular":
            return rule.dialect
        if rule:
            return MIXED if len(set(link.rules)) > 1 else rule.dialect
        if link.dialect == LESS_USUAL and len(corpora) == 1:
            return _FOUND_IN.get(next(iter(corpora)), link.dialect)
        return link.dialect


def _of_norms(norms: Collection[str], anglian: bool) -> str:
    name = NORM_NAMES[next(iter(norms))] if len(norms) == 1 else "West Saxon"
    return f"{name} or Anglian" if anglian and len(norms) == 1 else f"a spelling of {name}"


def _tellingness(rule: VariantRule) -> tuple[int, int]:
    return ("regular", "irregular", "never").index(rule.west_saxon), rule.cost
