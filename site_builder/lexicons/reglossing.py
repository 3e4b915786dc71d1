"""Applying changed glosses to a generated lexicon, without the corpora."""

import json
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from site_builder.files.resources import LEXICONS, load_language
from site_builder.lexicons.coverage import measure
from site_builder.lexicons.freshness import LEMMA_TABLE, RECORD, Digests, Pending
from site_builder.lexicons.glosses import Gloss, check_ids, gloss_rows, glosses_by_lemma
from site_builder.lexicons.pipeline import render_figures, staged, write_files
from site_builder.lexicons.provenance import recorded_rows, shared_glosses
from site_builder.lexicons.register import read_reserved
from site_builder.lexicons.reserve_glosses import check_reserve_glosses, reserve_glosses
from site_builder.lexicons.stored import COLUMNS, StoredLexicon
from wordtafl.errors import InputError

_GLOSS = COLUMNS["lemmas.tsv"].index("gloss")


class GlossChange(NamedTuple):
    lemma: str
    old: str
    new: str


class Reglossed(NamedTuple):
    """What was done for one language, and what is left for a run with the corpora."""

    changes: list[GlossChange]
    pending_tables: list[str]
    pending_glosses: list[Gloss]
    """Those of lemmas that the lexicon does not have yet."""


def regloss(codes: Sequence[str], out: Path) -> dict[str, Reglossed]:
    """Update the lexicons in `out`, or else copy the ones that come with Wordtafl there."""
    with staged(out) as staging:
        return {code: _regloss(code, out, staging / code) for code in codes}


def _regloss(code: str, out: Path, staging: Path) -> Reglossed:
    language, home = load_language(code), LEXICONS / code
    base = out / code if (out / code / RECORD).is_file() else home
    then, now = Digests.recorded(base), Digests.of(home)
    if then is None:
        raise InputError(f"{base} holds no lexicon to update. Run `wordtafl lexicons` first.")
    if f"tables/{LEMMA_TABLE}" in then.glosses.keys() - now.glosses.keys():
        raise InputError(
            f"{home / 'tables' / LEMMA_TABLE} must have the columns id and gloss, parted by tabs."
        )
    waiting = Pending.between(then, now).tables
    lines = (base / "lemmas.tsv").read_text(encoding="utf-8").split("\n")[:-1]
    header, *lemmas = (line.split("\t") for line in lines)
    redirects = recorded_rows(base / "redirects.tsv")
    rows, ids = gloss_rows(home / "tables"), {*redirects, *(cells[0] for cells in lemmas)}
    if not {"tables/ids.tsv", f"tables/{LEMMA_TABLE}"}.intersection(waiting):
        check_ids(rows, ids)  # with no new lemmas to come, a strange id is a mistake
    glosses = glosses_by_lemma(rows, redirects, shared_glosses(base))
    # A lemma whose whole row is gone keeps its gloss until the lemma goes too.
    in_files = (then.glosses.keys() | now.glosses.keys()) - {f"tables/{LEMMA_TABLE}"}
    glossable = ids if in_files else {row.id for row in rows}
    if reserved := read_reserved(home / "tables"):
        check_reserve_glosses(home / "tables", {*reserved, *ids})
    # A word that the lexicon has taken up keeps the gloss that it had in reserve.
    texts = reserve_glosses(home / "tables") | {lemma: row.text for lemma, row in glosses.items()}
    changes = _rewrite((cells for cells in lemmas if cells[0] in glossable), texts)

    _copy_generated(base, staging)
    text = "".join("\t".join(cells) + "\n" for cells in (header, *lemmas))
    write_files(staging, {"lemmas.tsv": text, RECORD: then._replace(glosses=now.glosses).render()})
    if any(bool(change.old) != bool(change.new) for change in changes):
        figures = json.loads((base / "figures.json").read_bytes())
        figures |= measure(StoredLexicon(language, staging))
        write_files(staging, {"figures.json": render_figures(figures)})
    return Reglossed(changes, waiting, [row for row in rows if row.id not in ids])


def _rewrite(lemmas: Iterable[list[str]], glosses: Mapping[str, str]) -> list[GlossChange]:
    changes = []
    for cells in lemmas:
        new = glosses.get(cells[0], "")
        if new != cells[_GLOSS]:
            changes.append(GlossChange(cells[0], cells[_GLOSS], new))
            cells[_GLOSS] = new
    return changes


def _copy_generated(base: Path, staging: Path) -> None:
    staging.mkdir()
    for path in base.iterdir():
        if path.is_file() and path.suffix != ".toml" and not path.name.startswith("."):
            shutil.copyfile(path, staging / path.name)
