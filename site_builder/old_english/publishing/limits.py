"""`limits.tsv`: the cells that a word's meaning rules out, though its class would fill them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.files.schemas import Filled, read_rows, unknown
from site_builder.files.tables import Place
from site_builder.old_english.morphology.grammar import grammar
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.paradigms import Inflected
from wordtafl.language.grammar import terms_of

VOUCHED_FOR = 3
"""The occurrences that make a word real, whatever a dictionary doubts. Fewer may be misreadings."""

_Rule = Callable[[set[str]], bool]
_CASES = {"nom", "acc", "gen", "dat", "inst"}
_OF_PERSONS = {"1", "2", "imp"}

LIMITS: dict[str, _Rule] = {
    "singular": lambda terms: "pl" in terms,
    "plural": lambda terms: "sg" in terms,
    "third-person": lambda terms: bool(terms & _OF_PERSONS),
    "impersonal": lambda terms: bool(terms & (_OF_PERSONS | _CASES | {"pl"})),
    "intransitive": lambda terms: {"past", "part"} <= terms and bool(terms & _CASES),
    "uncompared": lambda terms: bool(terms & {"comp", "superl"}),
    "headword": lambda terms: bool(terms) and not _is_cited(terms),
    "attested": lambda terms: True,
}
"""By its name in the table, whether a limit rules out the parse with these terms."""


class LimitRow(NamedTuple):
    id: Filled
    limits: str
    never: str
    """Single forms, with their length marks."""


class Limit(NamedTuple):
    """What is ruled out for one lemma, unless the corpora have it."""

    names: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    place: Place | None = None

    def rules_out(self, parse: str) -> bool:
        return any(LIMITS[name](set(terms_of(parse))) for name in self.names)

    def allows(self, form: Inflected) -> bool:
        if form.pattern.lower() in self.never:
            return False
        return not self.names or not all(map(self.rules_out, form.parses or ("",)))


def read_limits(tables: Path, ids: Mapping[str, str]) -> dict[str, Limit]:
    """By lemma id. The row of a word that was merged away says nothing of the one that took it."""
    limits = {}
    for place, row in read_rows(tables / "limits.tsv", LimitRow, unique=("id",)):
        if row.id not in ids:
            raise place.fault("id", unknown("lemma", row.id, ids))
        if not row.limits and not row.never:
            raise place.fault("limits", "the row gives no limit, and no form under “never”")
        for name in row.limits.split():
            if name not in LIMITS:
                raise place.fault("limits", unknown("limit", name, LIMITS))
        limits[row.id] = Limit(tuple(row.limits.split()), tuple(row.never.split()), place)
    return limits


def tabled_limit(lemma: str, simplex: str, limits: Mapping[str, Limit]) -> Limit:
    """A word's row, else the named limits of the word without ge-, whose forms are not its own."""
    simple = limits.get(simplex, Limit())
    own = limits.get(lemma, Limit(place=simple.place))
    return own._replace(names=own.names or simple.names)


def limit_of(lexeme: Lexeme, limits: Mapping[str, Limit], occurrences: float) -> Limit:
    """Its row, else that of the word without ge-, and what Clark Hall's doubts imply."""
    limit = tabled_limit(lexeme.id, lexeme.simplex.id if lexeme.simplex else "", limits)
    if occurrences < VOUCHED_FOR and lexeme.gloss_only and not lexeme.doubted:
        return limit._replace(names=(*limit.names, "headword"))
    if occurrences < VOUCHED_FOR and (lexeme.doubted or lexeme.sources[0].startswith("derived ")):
        return limit._replace(names=(*limit.names, "attested"))
    return limit


def _is_cited(terms: set[str]) -> bool:
    return any(terms == set(terms_of(parse)) for parse in grammar().cited)
