"""Whether a lexicon was generated from the tables as they are now.

A digest covers what a file says: comments, line endings, encoding and quoting do not count.
"""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from site_builder.files.tables import read_cells
from site_builder.files.text_files import read_lines
from site_builder.files.toml_text import parse_toml

RECORD = "digests.json"
GLOSS_FILES = "glosses/*.tsv"
LEMMA_TABLE = "lemmas.tsv"

_TABLES = ("*.tsv", "*.toml", "tuned-dice-*.txt")
_FOR_THE_SITE = (
    "sounds.toml",
    "decks.toml",
    "editions.toml",
    "guessing.toml",
    "paradigm-sets.toml",
    "primer.toml",
    "syntax.toml",
)
# The rest of language.toml is read by the engine and the pages, and takes effect at once.
_BUILT_FROM = ("name", "builder", "sources", "least_faces")
_FOLDED_BY = ("alphabet", "foldings", "keep_case", "single_geminates", "strip_marks")
_RANKED_BY = ("cited", "marginal", "precedence", "precedence_for")


class Digests(NamedTuple):
    """By path within a language's folder."""

    tables: dict[str, str]
    """Of all that needs the corpora to take effect."""
    glosses: dict[str, str]

    @classmethod
    def of(cls, folder: Path) -> Self:
        """Those of the files as they are now."""
        tables = folder / "tables"
        digests = cls({}, {})
        for path in (folder / "language.toml", *table_paths(tables, *_TABLES, GLOSS_FILES)):
            for part, content in _parts(path, tables):
                text = json.dumps(content, default=str)
                digest = hashlib.sha256(text.encode()).hexdigest()[:16]
                getattr(digests, part)[path.relative_to(folder).as_posix()] = digest
        return digests

    @classmethod
    def recorded(cls, folder: Path) -> Self | None:
        """Those that the lexicon in a folder was generated from."""
        path = folder / RECORD
        if not path.is_file():
            return None
        try:
            record = json.loads(path.read_bytes())
            return cls(dict(record["tables"]), dict(record["glosses"]))
        except (ValueError, KeyError, TypeError, RecursionError):
            # Such as the markers of a merge conflict.
            return cls({}, {})

    def render(self) -> str:
        return json.dumps(self._asdict(), ensure_ascii=False, indent=1, sort_keys=True) + "\n"


class Pending(NamedTuple):
    """The files that were changed, added or removed since a lexicon was generated."""

    tables: list[str]
    glosses: list[str]

    @classmethod
    def between(cls, then: Digests, now: Digests) -> Self:
        return cls(*map(_differing, then, now))


def pending(folder: Path) -> Pending:
    """What a language's own lexicon lacks of its tables."""
    then = Digests.recorded(folder)
    return Pending.between(then, Digests.of(folder)) if then else Pending([], [])


def table_paths(tables: Path, *patterns: str) -> list[Path]:
    """The tables that feed a lexicon, without the lock files of editors and spreadsheets."""
    paths = (path for pattern in patterns for path in tables.glob(pattern))
    return sorted(
        p for p in paths if not p.name.startswith((".", "~")) and p.name not in _FOR_THE_SITE
    )


def _differing(then: dict[str, str], now: dict[str, str]) -> list[str]:
    return sorted({name for name, _ in then.items() ^ now.items()})


def _parts(path: Path, tables: Path) -> Iterator[tuple[str, object]]:
    """A file's content under the fields of `Digests` that it belongs to."""
    part = "glosses" if path.parent.parent == tables else "tables"
    try:
        if path.suffix == ".toml":
            data = parse_toml("\n".join(read_lines(path, "file")), path.name)
            if path.parent != tables:
                letters = [data.get("letters", {}).get(key) for key in _FOLDED_BY]
                grammar = [data.get("grammar", {}).get(key) for key in _RANKED_BY]
                built_from = {key: data.get(key) for key in _BUILT_FROM}
                data = {"letters": letters, "grammar": grammar} | built_from
            yield part, data
            return
        rows = [cells for _, cells in read_cells(path)]
    except (ValueError, AttributeError):  # the command that applies it will say why
        yield part, "unreadable"
        return
    if path == tables / LEMMA_TABLE and rows and {"id", "gloss"} <= set(rows[0]):
        records = [dict(zip(rows[0], cells, strict=False)) for cells in rows]
        yield "glosses", [(record.get("id"), record.pop("gloss", "")) for record in records]
        yield "tables", [{name: cell for name, cell in r.items() if cell} for r in records]
    else:
        yield part, rows
