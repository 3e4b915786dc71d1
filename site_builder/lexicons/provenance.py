"""What a builder can record, and later tell, of where its readings come from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol

from site_builder.files.tables import Place
from site_builder.lexicons.draft import Analysis, Draft
from site_builder.lexicons.stored import table_line
from wordtafl.errors import InputError

SHARED_GLOSSES = "shared-glosses.tsv"


@dataclass
class TracedDraft(Draft):
    """A lexicon with what `explain` and `lexicons --glosses` cannot learn from the tables alone."""

    shared_glosses: Mapping[str, str] = field(default_factory=dict)
    """From a lemma to the one whose gloss it takes if it has none."""
    provenance: Mapping[str, str] = field(default_factory=dict)
    """Further generated files, by name, for the builder's `Explainer`."""


class Origin(NamedTuple):
    """One fact about a word, and where to change it."""

    topic: str
    """What it settles: `status`, `entry`, `class`, `form`, `spelling`, `gloss`…"""
    text: str
    place: Place | None = None


class Explainer(Protocol):
    """What `explainer(stored, tables)` returns, in a builder's optional module `explaining`."""

    def key(self, key: str) -> Iterable[Origin]:
        """Why a key is a word, a name or nothing, and what puts its readings in order."""

    def lemma(self, lemma_id: str) -> Iterable[Origin]:
        """Where a lemma and its class come from."""

    def reading(self, key: str, analysis: Analysis) -> Iterable[Origin]:
        """Where the form comes from, and what lets the key spell it."""


def render_rows(columns: Sequence[str], rows: Iterable[tuple[str, ...]]) -> str:
    """A generated table, sorted."""
    return "".join(map(table_line, (columns, *sorted(rows))))


def recorded_rows(path: Path) -> dict[str, str]:
    """The other cells of each row of such a table, by its first."""
    if not path.is_file():
        raise InputError(f"The generated file {path} is missing. Run `wordtafl lexicons`.")
    lines = path.read_text(encoding="utf-8").splitlines()[1:]
    return {key: rest for key, _, rest in (line.partition("\t") for line in lines)}


def shared_glosses(folder: Path) -> dict[str, str]:
    path = folder / SHARED_GLOSSES
    return recorded_rows(path) if path.is_file() else {}
