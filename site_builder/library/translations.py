"""What goes beside the lines of a text: a translation, and the edition's pages."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from site_builder.corpora.editions import PrintedLine
from site_builder.files.tables import Place, read_records
from site_builder.library.records import Rendering
from wordtafl.errors import InputError, quoted

COLUMNS = ("from", "translation")


def translated(rows: Sequence[PrintedLine], path: Path) -> list[PrintedLine]:
    """With a table's translations, each of which runs from its line to the next one's."""
    numbers = {row.number for row in rows}
    found: dict[int, str] = {}
    for at, record in read_records(path, COLUMNS):
        number = int(record["from"]) if re.fullmatch("[0-9]{1,6}", record["from"]) else None
        if number is None or number not in numbers:
            raise at.fault("from", f"the text has no line {quoted(record['from'])}")
        if found and number <= next(reversed(found)):
            raise at.fault("from", f"line {number} is out of order")
        if not record["translation"]:
            raise at.fault("translation", "it is empty")
        found[number] = record["translation"]
    if rows[0].number not in found:
        raise InputError(f"{Place(path)}: the translation must start at line {rows[0].number}.")
    return [row._replace(translation=found.get(row.number, "")) for row in rows]


def renderings(rows: Sequence[PrintedLine]) -> list[Rendering]:
    found: list[Rendering] = []
    for row in rows:
        if row.translation:
            found.append(Rendering(row.number, row.number, row.translation))
        elif found:
            found[-1] = found[-1]._replace(last=row.number)
    return found


def places(rows: Sequence[PrintedLine]) -> Iterator[Rendering]:
    for place, run in groupby(rows, key=lambda row: row.place):
        if place:
            numbers = [row.number for row in run]
            yield Rendering(numbers[0], numbers[-1], place)
