"""The table of readings that the estimate gets wrong."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from site_builder.files.tables import read_table
from site_builder.old_english.linking.links import BY_FORM_COST, Link
from wordtafl.errors import InputError
from wordtafl.lexicon.entries import Reading

SCRIBAL = "a scribal spelling"


@dataclass(frozen=True)
class Override:
    """A row of `overrides.tsv`. A reading is named by its lemma's id or by its group."""

    first: tuple[str, ...]
    never: tuple[str, ...]
    """`*` stands for all that are not under `first`."""
    spelling_of: tuple[str, ...]
    """The normal keys that this one stands for, where no rule leads there."""

    def prefers(self, link: Link) -> bool:
        """Whether a link is among those put first."""
        return not _names(link).isdisjoint(self.first)

    def order(self, links: Iterable[Link]) -> list[Link]:
        """The links that are not forbidden: the preferred in the table's order, then the rest."""

        def place(link: Link) -> int:
            places = (place for place, name in enumerate(self.first) if name in _names(link))
            return next(places, len(self.first))

        allowed = (
            k for k in links if self.prefers(k) or (_names(k) | {"*"}).isdisjoint(self.never)
        )
        return sorted(allowed, key=place)

    def apply(self, links: list[Link], links_of: Callable[[str], list[Link]]) -> list[Link]:
        """A key's links, with any that the row adds."""
        if self.spelling_of:
            lacking = set(self.first).difference(*map(_names, links))
            added = (k for key in self.spelling_of for k in links_of(key) if lacking & _names(k))
            links = links + [k._replace(cost=BY_FORM_COST, dialect=SCRIBAL) for k in added]
        return self.order(links)


def read_overrides(tables: Path, ids: Mapping[str, str]) -> dict[str, Override]:
    """The overrides by key. `ids` leads from every id, current or retired, to the current one."""
    path = tables / "overrides.tsv"

    def current(name: str) -> str:
        lemma, colon, parse = name.partition(":")
        if lemma != "*" and lemma not in ids:
            raise InputError(f"The table {path} names the unknown lemma {lemma}.")
        return ids.get(lemma, lemma) + colon + parse

    overrides = {}
    for row in read_table(path, ("key", "first", "never", "spelling of")):
        if row["key"] in overrides:
            raise InputError(f"The table {path} has two rows for {row['key']}.")
        first, never = (tuple(map(current, row[column].split())) for column in ("first", "never"))
        overrides[row["key"]] = Override(first, never, tuple(row["spelling of"].split()))
    return overrides


def _names(link: Link) -> set[str]:
    return {link.lexeme.id, Reading(link.lexeme.id, link.form.parses, frozenset()).group}
