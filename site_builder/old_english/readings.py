"""Choosing the lemmas and readings that the lexicon publishes, and putting them in order."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from site_builder.draft import Analysis
from site_builder.old_english.lexeme import Lexeme
from site_builder.old_english.linking import Link, normal_paradigm
from site_builder.old_english.ranking import likelihood
from site_builder.old_english.sounds import unmarked
from site_builder.old_english.spelling import Spelling
from site_builder.tables import read_table
from wordtafl.entries import Reading
from wordtafl.errors import InputError

PLAUSIBLE = 0.15
"""The least share of a spelling's occurrences for which a reading is worth showing on that ground."""
DECLINED_PARTICIPLES = 25
"""How many occurrences a verb needs for its participles to be declined where unattested."""
LONGEST_UNATTESTED = 12

_ATTESTED = frozenset({"any", "attested"})
_NORMAL = frozenset({"any", "ws"})
UNEXPLAINED = Analysis(Reading("", (), _ATTESTED))


@dataclass(frozen=True)
class Evidence:
    """What the corpora suggest about the attested keys."""

    links: Mapping[str, Sequence[Link]]
    shares: Mapping[str, Mapping[Lexeme, float]]
    totals: Mapping[Lexeme, float]

    def share(self, key: str, lexeme: Lexeme) -> float:
        """The part of a key's occurrences that is put down to a lexeme."""
        return self.shares.get(key, {}).get(lexeme, 0.0)

    def plausible(self, key: str) -> list[Link]:
        """The links of the likeliest lexeme, and of any other with a fair share."""
        floor = min(PLAUSIBLE, max(self.shares.get(key, {}).values(), default=0))
        return [link for link in self.links[key] if self.share(key, link.lexeme) >= floor]


@dataclass(frozen=True)
class Override:
    """A row of `readings.tsv`. Each item is a lemma's id, or the group of one of its readings."""

    first: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    """`*` stands for all that are not under `first`."""

    def rank(self, link: Link) -> int | None:
        """Where a link goes: by its place under `first`, else after those, or nowhere."""
        names = (link.lexeme.id, Reading(link.lexeme.id, link.form.parses, frozenset()).group)
        places = [place for place, name in enumerate(self.first) if name in names]
        if places:
            return places[0]
        return None if {"*", *names}.intersection(self.never) else len(self.first)


def read_overrides(tables: Path, ids: Mapping[str, str]) -> dict[str, Override]:
    """The overrides by key. `ids` leads from every id, current or retired, to the current one."""
    path = tables / "readings.tsv"

    def current(name: str) -> str:
        lemma, colon, parse = name.partition(":")
        if lemma != "*" and lemma not in ids:
            raise InputError(f"The table {path} names the unknown lemma {lemma}.")
        return ids.get(lemma, lemma) + colon + parse

    return {
        key: Override(*(tuple(map(current, row[column].split())) for column in ("first", "never")))
        for row in read_table(path, ("keys", "first", "never"))
        for key in row["keys"].split()
    }


def published(lexemes: Iterable[Lexeme], evidence: Evidence) -> list[Lexeme]:
    """The words that the corpora seem to use, and the familiar ones, commonest first."""
    used = {
        lexeme
        for shares in evidence.shares.values()
        for lexeme, share in shares.items()
        if share >= min(0.5, max(shares.values()))
    }
    chosen = [x for x in lexemes if x in used or (x.familiar and not x.proper)]
    return sorted(chosen, key=lambda x: -round(evidence.totals.get(x, 0) + x.prior, 6))


def analyses(
    lexemes: Sequence[Lexeme], evidence: Evidence, spelling: Spelling, barred: Collection[str]
) -> dict[str, list[Link]]:
    """Every key's readings, likeliest first. `barred` keys are names or foreign words."""
    found: defaultdict[str, list[Link]] = defaultdict(list)
    compared = {
        link.lexeme
        for key in evidence.links
        for link in evidence.plausible(key)
        if _is_compared(link) and evidence.share(key, link.lexeme) >= 0.5
    }
    for lexeme in lexemes:
        for form in normal_paradigm(lexeme, spelling):
            key, link = unmarked(form.pattern), Link(lexeme, form)
            occurs = evidence.share(key, lexeme) >= PLAUSIBLE
            if key not in barred and (occurs or _is_expected(key, link, evidence, compared)):
                found[key].append(link)
    chosen = set(lexemes)
    for key in evidence.links:
        normal = {link.lexeme for link in found[key]}
        found[key] += [
            link
            for link in evidence.plausible(key)
            if link.lexeme in chosen and link.lexeme not in normal
        ]
    for key, links in found.items():
        if len(links) > 1:
            links.sort(key=lambda link: _rank(key, link, evidence))
    return found


def analysis(link: Link, *, attested: bool) -> Analysis:
    """A link as the pipeline takes it."""
    normal = not link.dialect
    modes = (_NORMAL | link.form.periods if normal else _ATTESTED) | (
        _ATTESTED if attested else set()
    )
    reading = Reading(link.lexeme.id, link.form.parses, modes, dialect=link.dialect, normal=normal)
    return Analysis(reading, link.form.pattern.lower())


def _rank(key: str, link: Link, evidence: Evidence) -> tuple[float, ...]:
    lexeme = link.lexeme
    expected = (evidence.totals.get(lexeme, 0) + lexeme.prior) * likelihood(link)
    return -round(evidence.share(key, lexeme), 9), -round(expected, 9)


def _is_compared(link: Link) -> bool:
    return bool(link.form.parses) and link.form.parses[0].startswith(("comp", "superl"))


def _is_expected(key: str, link: Link, evidence: Evidence, compared: Collection[Lexeme]) -> bool:
    """Whether a regular form belongs in the lexicon without an occurrence to show for it."""
    lexeme, parse = link.lexeme, (*link.form.parses, "")[0]
    if lexeme.proper:
        return False
    if _is_compared(link):  # not every adjective has degrees
        listed = any(form.endswith(("ost", "ast")) for form in lexeme.listed)
        return lexeme in compared or "comp" in lexeme.given or (listed and " " not in parse)
    if parse.startswith(("pres part ", "past part ")):
        common = evidence.totals.get(lexeme, 0) >= DECLINED_PARTICIPLES
        return common and parse.startswith("past") and len(key) <= LONGEST_UNATTESTED
    return len(key) <= LONGEST_UNATTESTED or key == unmarked(lexeme.headword)
