"""From attested keys and the dictionaries to ranked links."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from site_builder.draft import Track, untracked
from site_builder.old_english.derivation import Deriver
from site_builder.old_english.ids import read_register, restore_ids
from site_builder.old_english.inventory import Dictionaries, inventory
from site_builder.old_english.lexeme import Lexeme
from site_builder.old_english.linking import Link, Linker
from site_builder.old_english.ranking import estimate, likelihood
from site_builder.old_english.readings import Evidence, Override, read_overrides
from site_builder.old_english.spelling import Spelling

STRAINED = 4
"""A spelling whose cheapest link costs this much may rather be a word that no dictionary has."""
LEAST_EXPECTED = 2e-4
"""A link is dropped if fewer occurrences than this are to be expected of it."""


@dataclass(frozen=True)
class Lemmatisation:
    """Every lexeme, and what the attested keys say about them."""

    lexemes: list[Lexeme]
    evidence: Evidence
    spelling: Spelling
    register: dict[str, str]
    ids: dict[str, str]
    """From every registered id to the current one."""
    overrides: dict[str, Override]


def lemmatise(
    dictionaries: Dictionaries, tables: Path, counts: Mapping[str, int], track: Track = untracked
) -> Lemmatisation:
    """Link each key of `counts`, which has their occurrences."""
    spelling, register = Spelling(tables / "spelling.toml"), read_register(tables)
    lexemes = inventory(dictionaries, tables, spelling, counts)
    linker = Linker(track(lexemes, "Inflecting the dictionaries' words"), spelling, counts)
    links = {key: linker.links(key) for key in track(sorted(counts), "Linking spellings")}
    strained = [key for key, found in links.items() if all(k.cost >= STRAINED for k in found)]
    deriver = Deriver(
        cache(lambda key: links[key] if key in links else linker.links(key)),
        estimate(links, counts)[1],
    )
    derived = deriver.derive(strained, lexemes)
    linker = Linker(derived, spelling, strained)
    links |= {key: links[key] + linker.links(key) for key in strained}
    lexemes += derived
    redirects = restore_ids(lexemes, register)
    ids = {id_: redirects.get(id_, id_) for id_ in register}
    overrides = read_overrides(tables, ids)
    for key in overrides.keys() & links.keys():
        links[key] = [link for link in links[key] if overrides[key].rank(link) is not None]
    return Lemmatisation(
        lexemes, _evidence(links, counts, overrides), spelling, register, ids, overrides
    )


def _evidence(
    links: Mapping[str, list[Link]], counts: Mapping[str, int], overrides: Mapping[str, Override]
) -> Evidence:
    """Weigh the links. An override is evidence too, and far-fetched links are none."""
    preferred = {
        key: [link for link in found if overrides[key].rank(link) == 0] or found
        for key, found in links.items()
        if key in overrides and overrides[key].first
    }
    shares, totals = estimate({**links, **preferred}, counts)
    kept: dict[str, list[Link]] = {}
    for key, found in links.items():
        kept[key] = []
        for link in found:
            own = counts[key] * shares[key].get(link.lexeme, 0)
            expected = (link.lexeme.prior + totals[link.lexeme] - own) * likelihood(link)
            if key in preferred and overrides[key].rank(link) != len(overrides[key].first):
                shares[key].setdefault(link.lexeme, 0.5)
                kept[key].append(link)
            elif link.cost <= 2 or expected * 3 ** max(len(key) - 6, 0) >= LEAST_EXPECTED:
                kept[key].append(link)
        lexemes = {link.lexeme for link in kept[key]}
        shares[key] = {x: share for x, share in shares.get(key, {}).items() if x in lexemes}
    return Evidence(kept, {key: parts for key, parts in shares.items() if parts}, totals)
