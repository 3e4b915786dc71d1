"""From attested keys and the dictionaries to weighed links.

The thresholds are estimates, not measurements. They lean towards leaving a spelling unexplained,
since a wrong lemma teaches a wrong word.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from site_builder.files.progress import Track, untracked
from site_builder.lexicons.draft import AttestedForm
from site_builder.lexicons.register import read_register
from site_builder.old_english.dictionaries.inventory import Dictionaries, inventory
from site_builder.old_english.linking.derivation import Deriver
from site_builder.old_english.linking.ids import restore_ids
from site_builder.old_english.linking.links import BY_FORM_COST, PLAIN_COST, Link, Linker
from site_builder.old_english.linking.overrides import Override, read_overrides
from site_builder.old_english.linking.ranking import ODD_COST, Estimate, Usage, estimate, usage
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import LESS_USUAL
from site_builder.old_english.morphology.spelling import SpellingRules

STRAINED = 4
"""A spelling whose cheapest link costs this much may rather be a word that no dictionary has."""
PLAUSIBLE = 0.2
"""The share of a spelling's occurrences from which a lemma counts as one of its readings.

A card that listed every lemma in reach would bury the right one.
"""
RIVAL_FORM = 0.2
"""How likely a lemma's second form must be, against its likeliest: within one unit of cost."""
CONVINCING = 0.6
"""The share that the likeliest lemma needs where the spelling is odd and seldom occurs.

Less is little better than the toss of a coin.
"""
SELDOM = 3
"""Fewer occurrences than this may be slips of the pen."""
LEAST_EXPECTED = 0.05
"""How often a lemma must be expected to have a short spelling that is not plain and occurs once.

A spelling that recurs is no slip, so this is divided by the square of its occurrences.
"""
SHORT_KEY = 5
"""Up to this many letters, almost any string lies within reach of some word."""
LIKENESS_PER_LETTER = 8
"""How many times rarer each further letter makes a chance likeness, and so the bar lower."""


@dataclass(frozen=True)
class Lemmatisation:
    """Every lexeme, and what the attested keys say about them."""

    lexemes: list[Lexeme]
    links: dict[str, list[Link]]
    """For each attested key, its plausible readings."""
    estimate: Estimate
    spelling: SpellingRules
    register: dict[str, str]
    ids: dict[str, str]
    """From every registered id to the current one."""
    overrides: dict[str, Override]


class Candidates(NamedTuple):
    """All that the rules can make of each key, before any table of readings has its say."""

    lexemes: list[Lexeme]
    links: dict[str, list[Link]]
    usages: dict[str, Usage]
    links_of: Callable[[str], list[Link]]
    """The links of any other key."""


def candidates(
    dictionaries: Dictionaries,
    tables: Path,
    spelling: SpellingRules,
    forms: Mapping[str, AttestedForm],
    track: Track = untracked,
) -> Candidates:
    """Link each key of `forms`, deriving new words for those that the dictionaries fail."""
    counts = {key: form.counts.total() for key, form in forms.items()}
    lexemes = inventory(dictionaries, tables, spelling, counts)
    linker = Linker(track(lexemes, "Inflecting the dictionaries' words"), spelling, forms)
    links_of = cache(linker.links)
    links = {key: links_of(key) for key in track(sorted(forms), "Linking spellings")}
    usages = usage(forms, links)

    strained = [key for key, found in links.items() if all(k.cost >= STRAINED for k in found)]
    derived = Deriver(links_of, estimate(links, usages).totals).derive(strained, lexemes)
    linker = Linker(derived, spelling, strained)
    for key in strained:
        links[key] = links[key] + [link for link in linker.links(key) if link.cost < STRAINED]
    return Candidates(lexemes + derived, links, usages, links_of)


def lemmatise(
    dictionaries: Dictionaries,
    tables: Path,
    forms: Mapping[str, AttestedForm],
    track: Track = untracked,
) -> Lemmatisation:
    """Give each key of `forms` its plausible readings, and the lexemes their registered ids."""
    spelling, register = SpellingRules(tables / "spelling.toml"), read_register(tables)
    lexemes, links, usages, links_of = candidates(dictionaries, tables, spelling, forms, track)
    redirects = restore_ids(lexemes, register)
    ids = {id_: redirects.get(id_, id_) for id_ in register}
    overrides = read_overrides(tables, ids)
    settled = {key: row for key, row in overrides.items() if key in links}
    links |= {key: row.apply(links[key], links_of) for key, row in settled.items()}
    # What the table puts first is evidence too: its lemma gets all the key's occurrences.
    preferred = {
        key: [link for link in links[key] if link.lexeme is links[key][0].lexeme]
        for key, row in settled.items()
        if any(map(row.prefers, links[key]))
    }
    weighed = estimate(links | preferred, usages)
    links = {
        key: list(filter(settled[key].prefers, found))
        if key in preferred
        else plausible(key, found, weighed)
        for key, found in links.items()
    }
    return Lemmatisation(lexemes, links, weighed, spelling, register, ids, overrides)


def plausible(key: str, links: list[Link], weighed: Estimate) -> list[Link]:
    """The links of the likeliest lexeme and of any close rival, unless they are far-fetched."""
    if not links:
        return []
    used, top = weighed.usage[key], max(weighed.shares[key].values())
    near = [link for link in links if weighed.share(key, link.lexeme) >= min(PLAUSIBLE, top)]
    if top < CONVINCING and used.occurrences < SELDOM and all(k.cost >= ODD_COST for k in near):
        return []
    further_letters = max(len(key) - SHORT_KEY, 0)
    least = LEAST_EXPECTED / LIKENESS_PER_LETTER**further_letters / used.occurrences**2
    best = {link.lexeme: used.chance(link) for link in sorted(near, key=used.chance)}
    return [
        link
        for link in near
        if used.chance(link) >= RIVAL_FORM * best[link.lexeme]
        and (_is_plain(link) or weighed.expected(key, link.lexeme, used.chance(link)) >= least)
    ]


def _is_plain(link: Link) -> bool:
    """Whether a spelling is nearly normal, or one that a dictionary or a table gives."""
    return link.cost <= PLAIN_COST or (link.cost == BY_FORM_COST and link.dialect == LESS_USUAL)
