"""The cells of the project's tab-separated tables, as an editor or a spreadsheet saves them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from site_builder.files.text_files import read_lines
from wordtafl.errors import InputError, quoted

_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
# A spreadsheet takes “= stan-n” or “+ ~mann” for a formula, and the gloss “true” for a value.
_COMPUTED = re.compile(r"#(NAME\?|VALUE!|REF!|N/A|ERROR!)|Err:\d+|TRUE|FALSE")


class Place(NamedTuple):
    """A line of a file, counted from 1. Line 0 is the file as a whole."""

    path: Path
    line: int = 0

    def __str__(self) -> str:
        here = Path.cwd()
        path = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return f"{path}:{self.line}" if self.line else str(path)

    def fault(self, column: str, message: str) -> InputError:
        """The error for a cell of this line."""
        stop = "" if message.endswith((".", "?")) else "."
        return InputError(f"{self}: column {column}: {message}{stop}")


def read_cells(path: Path) -> list[tuple[int, list[str]]]:
    """Each row's line and cells, less empty cells at its end. The header comes in lower case.

    `#` starts a comment line.
    """
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(read_lines(path, "table"), 1):
        cells = [cell.strip() for cell in line.replace("\xa0", " ").rstrip().split("\t")]
        if cells[0].startswith(("#", '"#')) and not _COMPUTED.fullmatch(cells[0]):
            continue
        if '"' in line:
            cells = [_unquoted(cell, Place(path, number)) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells if rows else [cell.lower() for cell in cells]))
    return rows


def read_records(path: Path, columns: Sequence[str]) -> list[tuple[Place, dict[str, str]]]:
    """The rows under a header of exactly these columns, in any order."""
    (line, header), *rows = read_cells(path) or [(0, [])]
    if sorted(header) != sorted(columns):
        raise InputError(
            f"{Place(path, line)}: {_header_fault(header, columns)} "
            f"The table must start with the columns {', '.join(columns)}."
        )
    records = []
    for number, cells in rows:
        place = Place(path, number)
        if len(cells) > len(header):
            raise InputError(f"{place}: {quoted(cells[-1])} stands beyond the last column.")
        record = dict.fromkeys(columns, "") | dict(zip(header, cells, strict=False))
        for cell in filter(_COMPUTED.fullmatch, cells):
            message = f"a spreadsheet has computed {quoted(cell)}. Open the columns as text"
            raise place.fault(header[cells.index(cell)], message)
        records.append((place, record))
    return records


def read_table(path: Path, columns: Sequence[str]) -> Iterator[dict[str, str]]:
    """The same without their places."""
    return (record for _, record in read_records(path, columns))


def _unquoted(cell: str, place: Place) -> str:
    if match := _QUOTED.fullmatch(cell):
        return match[1].replace('""', '"').strip()
    if cell.startswith('"') and cell.count('"') % 2:
        raise InputError(
            f"{place}: the quotation mark in {quoted(cell)} is not closed. "
            "A cell cannot hold a tab or a line break."
        )
    return cell


def _header_fault(header: list[str], columns: Sequence[str]) -> str:
    if len(header) == 1 and columns[0] in header[0] and columns[-1] in header[0]:
        return "the columns are not separated by tabs. Save it as tab-separated text."
    for name in header:
        if name not in columns:
            return f"{quoted(name)} is not a column." if name else "a column has no name."
        if header.count(name) > 1:
            return f"the column {name} is there twice."
    return f"the column {next(name for name in columns if name not in header)} is missing."
