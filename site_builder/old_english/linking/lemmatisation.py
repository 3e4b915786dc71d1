"""From attested keys and the dictionaries to weighed links.

The thresholds are estimates, not measurements. They lean towards leaving a spelling unexplained,
since a wrong lemma teaches a wrong word.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from site_builder.files.progress import Track, untracked
from site_builder.lexicons.draft import AttestedForm
from site_builder.lexicons.register import read_register, read_reserved
from site_builder.old_english.context.rules import ContextRules, read_context_rules
from site_builder.old_english.context.sentences import KeyedSentence
from site_builder.old_english.dictionaries.inventory import Dictionaries, inventory
from site_builder.old_english.dictionaries.references import references
from site_builder.old_english.linking.contexts import Contexts
from site_builder.old_english.linking.derivation import Deriver
from site_builder.old_english.linking.ids import restore_ids
from site_builder.old_english.linking.links import BY_FORM_COST, Link, Linker, by_lexeme
from site_builder.old_english.linking.overrides import Override, read_overrides
from site_builder.old_english.linking.parses import Parses
from site_builder.old_english.linking.ranking import Estimate, estimate
from site_builder.old_english.linking.usage import ODD_COST, Usage, usage
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import LESS_USUAL
from site_builder.old_english.morphology.spelling import SpellingRules
from wordtafl.guessing.respelling import PLAIN_COST

STRAINED = 4
"""A spelling whose cheapest link costs this much may rather be a word that no dictionary has."""
PLAUSIBLE = 0.2
"""The share of a spelling's occurrences from which a lemma counts as one of its readings.

A card that listed every lemma in reach would bury the right one.
"""
VOUCHED_FOR = 0.04
"""The share that is enough for a word that the corpora show to be at hand."""
HOPELESS = 0.003
"""No context redeems a respelling that has less of its key's occurrences without any."""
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
    in_prose: dict[str, dict[Lexeme, float]]
    """Like the estimate's shares, but with prose counting for more than verse."""
    parses: Parses
    reserved: dict[str, str] = field(default_factory=dict)
    """The register of the words that are not published."""
    references: Collection[tuple[str, str]] = ()
    """Clark Hall's, from one spelling to another."""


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
    deriver = Deriver(links_of, estimate(links, usages).totals)
    derived = deriver.derive(strained, lexemes)
    linker = Linker(derived, spelling, strained)
    for key in strained:
        links[key] = links[key] + [link for link in linker.links(key) if link.cost < STRAINED]
    derived += deriver.rebuilt(read_register(tables).values(), lexemes + derived)
    return Candidates(lexemes + derived, links, usages, links_of)


def lemmatise(
    dictionaries: Dictionaries,
    tables: Path,
    forms: Mapping[str, AttestedForm],
    track: Track = untracked,
    sentences: Sequence[KeyedSentence] = (),
    *,
    whole: bool = True,
) -> Lemmatisation:
    """Give each key of `forms` its plausible readings, and the lexemes their registered ids."""
    spelling, register = SpellingRules(tables / "spelling.toml"), read_register(tables)
    lexemes, links, usages, links_of = candidates(dictionaries, tables, spelling, forms, track)
    redirects = restore_ids(lexemes, register, whole=whole)
    ids = {id_: redirects.get(id_, id_) for id_ in register}
    overrides = read_overrides(tables, ids)
    rules = read_context_rules(tables)
    settled = {key: row for key, row in overrides.items() if key in links}
    links |= {key: _allowed(row, links[key], links_of) for key, row in settled.items()}
    links, weighed, in_prose, parses = weigh(links, usages, settled, sentences, rules)
    return Lemmatisation(
        *(lexemes, links, weighed, spelling, register, ids, overrides, in_prose, parses),
        reserved=read_reserved(tables),
        references={*references(dictionaries.articles)},
    )


def _allowed(row: Override, links: list[Link], links_of: Callable[[str], list[Link]]) -> list[Link]:
    """A row that names readings was written from the contexts, so no far-fetched one is lacking."""
    links = row.apply(links, links_of)
    if not any(map(row.prefers, links)):
        return links
    return [link for link in links if row.prefers(link) or _is_plain(link)]


def weigh(
    links: Mapping[str, list[Link]],
    usages: Mapping[str, Usage],
    rows: Mapping[str, Override],
    sentences: Sequence[KeyedSentence],
    rules: ContextRules,
) -> tuple[dict[str, list[Link]], Estimate, dict[str, dict[Lexeme, float]], Parses]:
    """Estimate without context, learn from what is then sure, and estimate again."""
    preferred = {key: list(filter(row.prefers, links[key])) for key, row in rows.items()}
    named = {key: list(by_lexeme(found)) for key, found in preferred.items() if found}
    rough = estimate(links, usages, named)
    links = {key: _hopeful(key, found, rough, named.get(key, ())) for key, found in links.items()}
    contexts = Contexts(sentences, rules, links, rough)
    weighed = estimate(links, usages, named, contexts.of_lexemes())
    kept = {key: plausible(key, found, weighed) for key, found in links.items()}
    kept |= {key: list(dict.fromkeys(preferred[key] + kept[key])) for key in named}
    parses = Parses()
    parses.learn(kept, weighed, contexts)
    in_prose = weighed.shares | {key: contexts.in_prose(key, weighed) for key in weighed.fits}
    return kept, weighed, in_prose, parses


def _hopeful(key: str, links: list[Link], rough: Estimate, named: Sequence[Lexeme]) -> list[Link]:
    """The links that are worth a hearing in context."""
    return [
        link
        for link in links
        if not link.cost or link.lexeme in named or rough.share(key, link.lexeme) >= HOPELESS
    ]


def plausible(key: str, links: list[Link], weighed: Estimate) -> list[Link]:
    """The links of the likeliest lexeme and of any close rival, unless they are far-fetched."""
    if not links:
        return []
    used, top = weighed.usage[key], max(weighed.shares[key].values())
    near = [link for link in links if weighed.share(key, link.lexeme) >= min(PLAUSIBLE, top)]
    if top < CONVINCING and used.occurrences < SELDOM and all(k.cost >= ODD_COST for k in near):
        return []
    near += [k for k in links if k not in near and _is_vouched_for(key, k, near, weighed)]
    further_letters = max(len(key) - SHORT_KEY, 0)
    least = LEAST_EXPECTED / LIKENESS_PER_LETTER**further_letters / used.occurrences**2
    best = {link.lexeme: used.chance(link) for link in sorted(near, key=used.chance)}
    return [
        link
        for link in near
        if used.chance(link) >= RIVAL_FORM * best[link.lexeme]
        and (_is_plain(link) or weighed.expected(key, link.lexeme, used.chance(link)) >= least)
    ]


def _is_vouched_for(key: str, link: Link, likelier: list[Link], weighed: Estimate) -> bool:
    """Whether a less likely reading is too well supported to be cut off.

    A plain spelling needs only a word that is in use. Any other needs a text that has both the
    spelling and the word. If it is odd, the likelier readings must need respelling too, so that
    only the estimated costs tell against it: wigge is wicge 'horse', and in Beowulf wīge 'war'.
    """
    if weighed.share(key, link.lexeme) < VOUCHED_FOR:
        return False
    texts = weighed.texts.get(link.lexeme, set())
    if link.cost <= PLAIN_COST:
        return bool(texts)
    if link.cost >= ODD_COST and any(other.cost <= PLAIN_COST for other in likelier):
        return False
    return not texts.isdisjoint(weighed.usage[key].texts)


def _is_plain(link: Link) -> bool:
    """Whether a spelling is nearly normal, or one that a dictionary or a table gives."""
    return link.cost <= PLAIN_COST or (link.cost == BY_FORM_COST and link.dialect == LESS_USUAL)
