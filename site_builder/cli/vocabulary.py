"""`vocabulary`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, cast

import typer

from site_builder.cli.options import AsJson
from site_builder.cli.output import note, print_json
from site_builder.files.resources import language_codes
from site_builder.files.text_files import read_text
from site_builder.lexicons.guess_facts import guess_json
from site_builder.lexicons.stored import load_lexicon
from wordtafl.errors import InputError, quoted, some
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.vocabulary.layouts import DISUSES, FieldBreak, InputKind, LayoutChoices, RowBreak
from wordtafl.vocabulary.reader import MAX_TEXT_BYTES, Vocabulary, read_vocabulary

app = typer.Typer()


@app.command()
def vocabulary(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A list of words, or a passage.")],
    lang: Annotated[
        str, typer.Option(metavar="L", help=f"The language: {' or '.join(language_codes())}.")
    ],
    kind: Annotated[InputKind | None, typer.Option("--as", help="What the file is.")] = None,
    rows: Annotated[RowBreak | None, typer.Option(help="What parts one row from the next.")] = None,
    fields: Annotated[FieldBreak | None, typer.Option(help="What parts the columns.")] = None,
    headings: Annotated[
        int | None, typer.Option(metavar="N", help="The rows at the top that are not entries.")
    ] = None,
    words: Annotated[
        list[int] | None,
        typer.Option("--word-column", metavar="N", help="Counted from 1. May be repeated."),
    ] = None,
    glosses: Annotated[
        list[int] | None,
        typer.Option("--gloss-column", metavar="N", help="Likewise, or 0 for none."),
    ] = None,
    html: Annotated[
        bool | None, typer.Option("--html/--no-html", help="Whether to remove HTML from the cells.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a vocabulary list as the Class page does. What no option says is found from the text."""
    given = {
        "kind": kind,
        "rows": rows,
        "fields": fields,
        "headings": headings,
        "html": html,
        "words": words or None,
        "glosses": [n for n in glosses if n] if glosses else None,
    }
    choices = cast(LayoutChoices, {key: value for key, value in given.items() if value is not None})
    if kind == "passage" and len(choices) > 1:
        raise InputError("A passage has no rows or columns, so give --as passage by itself.")
    read = read_file(file, load_lexicon(lang), choices)
    if not (read.known or read.unknown or read.unused):
        raise InputError(f"The vocabulary {file} has no words.")
    width = max((len(row.cells) for row in read.table), default=0)
    if (column := max([*(words or ()), *(glosses or ()), 0])) > width:
        raise InputError(f"The vocabulary {file} has no column {column}: it has {width}.")
    if as_json:
        print_json(_as_json(read))
        return
    for entry in read.known:
        print(
            f"{entry.text:24} {entry.lemma.headword:18} {entry.lemma.pos:12} {entry.gloss}".rstrip()
        )
    report(file, read)


def read_file(path: Path, lexicon: Lexicon, choices: LayoutChoices | None = None) -> Vocabulary:
    return read_vocabulary(read_text(path, "vocabulary", MAX_TEXT_BYTES), lexicon, choices)


def report(path: Path, read: Vocabulary) -> None:
    """Say on standard error how a file was read, what was left out, and what to check."""
    note(f"{path} was read with {' '.join(_flags(read))}")
    for line, text, _, suggestions, guesses in read.unknown:
        hint = f" Is it {' or '.join(m.headword for m in suggestions)}?" if suggestions else ""
        if guesses and guesses[0].lemma not in {lemma.id for lemma in suggestions}:
            meaning = f" ‘{guesses[0].gloss}’" if guesses[0].gloss else ""
            hint += f" It may be {guesses[0].headword}{meaning}, which the games lack."
        note(f"{path}, line {line}: {quoted(text)} is not recognised.{hint}")
    for doubt in read.doubts:
        note(f"{path}, line {doubt.line}: {doubt.message}")
    for reason, name in DISUSES.items():
        parts = (part for part in read.unused if part.reason == reason)
        if shown := some(f"{quoted(part.text)} (line {part.line})" for part in parts):
            note(f"{path}, not used. {name}: {shown}.")


def _flags(read: Vocabulary) -> Iterator[str]:
    if not (layout := read.layout):
        yield "--as passage"
        return
    yield f"--rows {layout.rows} --fields {layout.fields} --headings {layout.headings}"
    yield from (f"--word-column {n}" for n in layout.words)
    yield from (f"--gloss-column {n}" for n in layout.glosses or [0])
    if layout.html:
        yield "--html"


def _as_json(read: Vocabulary) -> dict[str, object]:
    return {
        "entries": [
            {"text": text, "lemma": lemma.id, "headword": lemma.headword, "gloss": gloss, "line": n}
            | ({"guessed": True} if guessed else {})
            for n, text, lemma, gloss, _, guessed in read.known
        ],
        "unknown": [
            entry._asdict()
            | {
                "suggestions": [lemma.id for lemma in entry.suggestions],
                "guesses": [*map(guess_json, entry.guesses)],
            }
            for entry in read.unknown
        ],
        "unused": [part._asdict() for part in read.unused],
        "doubts": [doubt._asdict() for doubt in read.doubts],
        "title": read.title,
        "kind": "list" if read.layout else "passage",
        "layout": read.layout and read.layout._asdict(),
    }
