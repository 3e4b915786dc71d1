"""CSV that Excel opens with þ and runes intact, and in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

SheetRow = Sequence[str | int | None]

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads the system's legacy code page
# A spreadsheet set to another separator starts a cell at that one, quotation marks or not.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[ "\xa0]{0,100}[=+\-@＝＋－＠])""")


def write_csv(rows: Iterable[SheetRow], separator: str = ",") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([_inert(cell) for cell in row] for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()


def _inert(cell: str | int | None) -> str | int | None:
    """An apostrophe before whatever would start a formula."""
    return _FORMULA.sub(r"\1'", cell.strip()) if isinstance(cell, str) else cell
