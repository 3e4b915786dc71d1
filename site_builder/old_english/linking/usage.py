"""How each spelling occurs, and so how likely a lemma is to be written that way."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.linking.cells import (
    DECLINED_IRREGULAR,
    IRREGULAR_SUPERLATIVE,
    parse_parts,
    share,
)
from site_builder.old_english.linking.links import Link
from site_builder.old_english.linking.mixtures import normalised
from wordtafl.guessing.respelling import ODDS_PER_COST

ODD_COST = 3
"""From this cost a spelling is odd: it needs a rare change, or several common ones."""
AVERAGE_WORDS = 100
"""Each text is judged as if it had so many more words of average oddness.

Otherwise one odd word would make the scribe of a two-line poem the wildest of all.
"""
ODDS_DECIMALS = 2
"""Powers may differ between platforms in their last bit, and the lexicon must not."""
POETIC_IN_PROSE = 0.05
"""How much less likely a word of verse is to stand in a homily."""


class Usage(NamedTuple):
    """How a spelling occurs."""

    occurrences: int = 0
    odds: float = ODDS_PER_COST
    """What a unit of cost divides a reading's chance by. Irregular scribes lower it."""
    in_verse: bool = True
    texts: Collection[str] = ()

    def chance(self, link: Link) -> float:
        """The chance that an occurrence of a lemma is this form in this spelling."""
        register = POETIC_IN_PROSE if link.lexeme.poetic and not self.in_verse else 1
        return register * _part(link) / self.odds**link.cost

    def parts(self, links: Sequence[Link]) -> list[tuple[Link, str, float]]:
        """Each parse of one lexeme's links, with its part of their chance."""
        chances = normalised(list(map(self.chance, links))) if len(links) > 1 else [1.0]
        return [
            (link, parse, chance * part)
            for link, chance in zip(links, chances, strict=True)
            for parse, part in parse_parts(link.lexeme.pos, link.form.parses)
        ]


def _part(link: Link) -> float:
    """The part of its lemma's occurrences that a form has."""
    parses = link.form.parses
    part = share(link.lexeme.pos, parses)
    if "comp" in link.lexeme.given and parses and parses[0].startswith("superl"):
        return IRREGULAR_SUPERLATIVE if parses == ("superl",) else part * DECLINED_IRREGULAR
    return part


def usage(
    forms: Mapping[str, AttestedForm], links: Mapping[str, Sequence[Link]]
) -> dict[str, Usage]:
    """How each key occurs. A scribe with many odd spellings is trusted less to be regular."""
    oddness = _oddness(forms, links)
    usages = {}
    for key, form in forms.items():
        weighted = fsum(oddness[text] * count for text, count in form.texts.items())
        relative = weighted / form.texts.total() if form.texts else 1
        # Where odd spellings are twice as common, a cost of `ODD_COST` divides by half as much.
        odds = round(ODDS_PER_COST / relative ** (1 / ODD_COST), ODDS_DECIMALS)
        usages[key] = Usage(
            form.counts.total(), odds, "aspr" in form.counts or not form.texts, form.texts
        )
    return usages


def _oddness(
    forms: Mapping[str, AttestedForm], links: Mapping[str, Sequence[Link]]
) -> dict[str, float]:
    """By text, its share of odd or unexplained spellings, as a multiple of the usual share."""
    words: Counter[str] = Counter()
    odd: Counter[str] = Counter()
    for key, form in forms.items():
        words.update(form.texts)
        if all(link.cost >= ODD_COST for link in links[key]):
            odd.update(form.texts)
    usual = (odd.total() + 1) / (words.total() + 1)
    return {
        text: (odd[text] / usual + AVERAGE_WORDS) / (count + AVERAGE_WORDS)
        for text, count in words.items()
    }
