"""A language's glosses: `tables/glosses/*.tsv`, or the column `gloss` of `tables/lemmas.tsv`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from site_builder.files.schemas import Filled, read_rows, refusal, unknown
from site_builder.files.tables import Place, read_cells, read_records
from site_builder.lexicons.freshness import GLOSS_FILES, LEMMA_TABLE, table_paths


class GlossRow(NamedTuple):
    id: Filled
    gloss: str


class Gloss(NamedTuple):
    """A gloss, with the id and the place that it is written under."""

    text: str
    id: str
    place: Place


def gloss_rows(tables: Path) -> list[Gloss]:
    """Every row that can hold a gloss, even if it holds none. An id has one at most."""
    rows: dict[str, Gloss] = {}
    for row in _rows(tables):
        if (first := rows.setdefault(row.id, row)) is not row:
            raise row.place.fault("id", f"{row.id} has a row at {first.place} too")
    return list(rows.values())


def check_ids(rows: Iterable[Gloss], ids: Collection[str]) -> None:
    if strays := [row for row in rows if row.id not in ids]:
        # A search for the id that was meant takes a while, so only the first few get one.
        messages = (unknown("lemma", r.id, ids if n < 3 else ()) for n, r in enumerate(strays))
        faults = (row.place.fault("id", text) for row, text in zip(strays, messages, strict=True))
        raise refusal(list(map(str, faults)))


def glosses_by_lemma(
    rows: Iterable[Gloss], redirects: Mapping[str, str], shared: Mapping[str, str]
) -> dict[str, Gloss]:
    """A lemma's own gloss, else that of one merged into it, else that of the lemma it shares."""
    glosses: dict[str, Gloss] = {}
    for row in rows:
        lemma = redirects.get(row.id, row.id)
        if row.text and (lemma == row.id or lemma not in glosses):
            glosses[lemma] = row
    return {lemma: glosses[other] for lemma, other in shared.items() if other in glosses} | glosses


def _rows(tables: Path) -> Iterator[Gloss]:
    for path in table_paths(tables, GLOSS_FILES):
        yield from (Gloss(row.gloss, row.id, place) for place, row in read_rows(path, GlossRow))
    for path in table_paths(tables, LEMMA_TABLE):
        # Its other columns are the builder's to check.
        columns = next((cells for _, cells in read_cells(path)), [])
        if {"id", "gloss"} <= set(columns):
            records = read_records(path, list(dict.fromkeys(columns)))
            yield from (Gloss(row["gloss"], row["id"], place) for place, row in records)
