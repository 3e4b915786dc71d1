"""From attested keys and the dictionaries to weighed links."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from site_builder.draft import Form, Track, untracked
from site_builder.old_english.derivation import Deriver
from site_builder.old_english.ids import read_register, restore_ids
from site_builder.old_english.inventory import Dictionaries, inventory
from site_builder.old_english.lexeme import Lexeme
from site_builder.old_english.linking import Link, Linker
from site_builder.old_english.overrides import Override, read_overrides
from site_builder.old_english.ranking import Estimate, estimate, usage
from site_builder.old_english.spelling import Spelling

STRAINED = 4
"""A spelling whose cheapest link costs this much may rather be a word that no dictionary has."""
PLAUSIBLE = 0.2
"""The share of a spelling's occurrences from which a lemma counts as one of its readings."""
LEAST_EXPECTED = 0.02
"""How often a lemma must be expected to have an odd spelling of five letters or fewer.

Each further letter makes a chance likeness rarer, and divides this by `LIKENESS_PER_LETTER`.
"""
LIKENESS_PER_LETTER = 8


@dataclass(frozen=True)
class Lemmatisation:
    """Every lexeme, and what the attested keys say about them."""

    lexemes: list[Lexeme]
    links: dict[str, list[Link]]
    """For each attested key, its plausible readings."""
    estimate: Estimate
    spelling: Spelling
    register: dict[str, str]
    ids: dict[str, str]
    """From every registered id to the current one."""
    overrides: dict[str, Override]


def lemmatise(
    dictionaries: Dictionaries, tables: Path, forms: Mapping[str, Form], track: Track = untracked
) -> Lemmatisation:
    """Link each key of `forms`."""
    spelling, register = Spelling(tables / "spelling.toml"), read_register(tables)
    counts = {key: form.counts.total() for key, form in forms.items()}
    lexemes = inventory(dictionaries, tables, spelling, counts)
    linker = Linker(track(lexemes, "Inflecting the dictionaries' words"), spelling, forms)
    links_of = cache(linker.links)
    links = {key: links_of(key) for key in track(sorted(forms), "Linking spellings")}
    usages = usage(forms, links)

    strained = [key for key, found in links.items() if all(k.cost >= STRAINED for k in found)]
    derived = Deriver(links_of, estimate(links, usages).totals).derive(strained, lexemes)
    lexemes += derived
    linker = Linker(derived, spelling, strained)
    for key in strained:
        links[key] = links[key] + [link for link in linker.links(key) if link.cost < STRAINED]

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
        else _plausible(key, found, weighed)
        for key, found in links.items()
    }
    return Lemmatisation(lexemes, links, weighed, spelling, register, ids, overrides)


def _plausible(key: str, links: list[Link], weighed: Estimate) -> list[Link]:
    """The links of the likeliest lexeme and of any close rival, unless they are far-fetched."""
    floor = min(PLAUSIBLE, max(weighed.shares.get(key, {}).values(), default=0))
    least = LEAST_EXPECTED / LIKENESS_PER_LETTER ** max(len(key) - 5, 0)
    chance = weighed.usage[key].chance
    return [
        link
        for link in links
        if weighed.share(key, link.lexeme) >= floor
        and (link.cost <= 1 or weighed.expected(key, link.lexeme, chance(link)) >= least)
    ]
