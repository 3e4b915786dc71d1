"""For whoever corrects or adds a checked text: `python -m site_builder.library --help`."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from site_builder.files.label_columns import LABEL_COLUMNS
from site_builder.files.resources import corpora_dir
from site_builder.files.tables import read_records
from site_builder.lexicons.pipeline import has_corpora
from site_builder.library.collection import Collection
from site_builder.library.difficulty import Gauge
from site_builder.library.labels import drafted, placed
from wordtafl.errors import InputError


def show(collection: Collection, text: str) -> Iterator[str]:
    """List a table with the words of its text, even if the two no longer fit."""
    passage = collection.analysed(collection.edition(text))
    words = {place: word.text for place, word, _ in placed(passage)}
    rows = read_records(collection.entry(text).file(collection.folder, "labels"), LABEL_COLUMNS)
    yield "\t".join(("row", "word", *LABEL_COLUMNS[:-1]))
    for at, row in rows:
        cells = (
            str(at.line),
            words.get(row["place"], "?"),
            *(row[name] for name in LABEL_COLUMNS[:-1]),
        )
        yield "\t".join(cells).rstrip()


def draft(collection: Collection, text: str) -> Iterator[str]:
    """Print a table of the engine's own readings, to be corrected."""
    for cells in (LABEL_COLUMNS, *drafted(collection.analysed(collection.edition(text)))):
        yield "\t".join(cells).rstrip()


def check(collection: Collection, text: str) -> Iterator[str]:
    """Check one text's tables, or all of them, as the build does, and measure each text."""
    gauge = Gauge(collection.stored.lexicon, collection.contents.difficulty)
    for volume in [collection.checked(text)] if text else collection.checked_volumes():
        score = gauge.score(volume.passage)
        yield f"{volume.edition.id}\tfits\tdifficulty {score:.0f}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m site_builder.library")
    commands = parser.add_subparsers(required=True)
    for run in (show, draft, check):
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("text", nargs="?" if run is check else None, help="its id")
        command.add_argument("--lang", required=True, metavar="CODE")
        command.add_argument("--corpora", type=Path, metavar="DIR")
    chosen = parser.parse_args(arguments)
    corpora = corpora_dir(chosen.corpora)
    try:
        present = has_corpora(chosen.lang, corpora)
        if not present:
            print(f"No corpora in {corpora}: only our own texts are there.", file=sys.stderr)
        collection = Collection(chosen.lang, corpora if present else None)
        print(*chosen.run(collection, chosen.text), sep="\n", flush=True)
    except InputError as error:
        sys.exit(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
