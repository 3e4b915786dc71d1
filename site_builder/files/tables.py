"""Reading the tab-separated tables that the project writes itself."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wordtafl.errors import InputError
from wordtafl.language.folding import composed


def read_table(path: Path, columns: Sequence[str]) -> Iterator[dict[str, str]]:
    """The rows under a header of exactly these columns. `#` starts a comment line.

    A row may leave out empty cells at its end.
    """
    try:
        lines = composed(path.read_text(encoding="utf-8-sig")).splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"The table {path} cannot be read: {error}.") from error
    rows = (
        (number, [cell.strip() for cell in line.split("\t")])
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.startswith("#")
    )
    if next(rows, (0, []))[1] != list(columns):
        raise InputError(f"The table {path} must start with the columns {', '.join(columns)}.")
    for number, cells in rows:
        if len(cells) > len(columns):
            raise InputError(f"Line {number} of {path} has more than {len(columns)} columns.")
        yield dict(zip(columns, cells + [""] * (len(columns) - len(cells)), strict=True))
