"""`tables/reserve-glosses/*.tsv`: the glosses of the words that only guesses name.

No generated file holds them, so a change takes effect at once.
"""

from collections.abc import Collection, Iterator
from pathlib import Path

from site_builder.files.schemas import refusal, unknown
from site_builder.files.tables import Place, read_records
from site_builder.lexicons.freshness import table_paths
from wordtafl.errors import InputError

RESERVE_GLOSSES = "reserve-glosses"


def reserve_gloss_rows(tables: Path) -> Iterator[tuple[str, str, Place]]:
    """Each id, with its gloss and its place."""
    for path in table_paths(tables, f"{RESERVE_GLOSSES}/*.tsv"):
        yield from (
            (r["id"], r["gloss"], place) for place, r in read_records(path, ["id", "gloss"])
        )


def check_reserve_glosses(tables: Path, ids: Collection[str]) -> None:
    """Each row needs one of these ids, and has it to itself."""
    first: dict[str, Place] = {}
    faults: list[InputError] = []
    for lemma, _, place in reserve_gloss_rows(tables):
        if lemma not in ids:
            faults.append(place.fault("id", unknown("lemma", lemma, () if faults else ids)))
        elif first.setdefault(lemma, place) != place:
            faults.append(place.fault("id", f"{lemma} has a row at {first[lemma]} too"))
    if faults:
        raise refusal([str(fault) for fault in faults])


def reserve_glosses(tables: Path) -> dict[str, str]:
    return {lemma: gloss for lemma, gloss, _ in reserve_gloss_rows(tables) if gloss}
