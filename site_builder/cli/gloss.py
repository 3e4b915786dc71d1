"""`gloss`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from site_builder.cli.conllu_file import conllu_lines
from site_builder.cli.options import AsJson
from site_builder.cli.output import note, print_json
from site_builder.files.resources import language_codes
from site_builder.files.text_files import MEGABYTE, input_text, read_text
from site_builder.lexicons.pipeline import acknowledgements
from site_builder.lexicons.stored import load_lexicon
from wordtafl.errors import InputError
from wordtafl.language.folding import composed
from wordtafl.reading import glossing
from wordtafl.reading.passages import GlossedWord, Meaning, Passage, words_of

app = typer.Typer()
MAX_BYTES = 12 * MEGABYTE
"""Enough for the most characters that the engine takes, in any encoding."""
_HEADINGS = ("line", "word", "headword", "grammar", "meaning")
_WIDEST = 30
"""One very long word must not push a whole column aside."""


@app.command()
def gloss(
    file: Annotated[Path | None, typer.Argument(help="A text. Default: standard input.")] = None,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="The language.")] = None,
    as_json: AsJson = False,
    conllu: Annotated[bool, typer.Option("--conllu", help="Print CoNLL-U.")] = False,
) -> None:
    """Explain each word of a text in its context."""
    if lang is None:
        raise InputError(f"Give the text's language with --lang: {', '.join(language_codes())}.")
    if as_json and conllu:
        raise InputError("Give --json or --conllu, not both.")
    lexicon = load_lexicon(lang)
    is_input = file is None or str(file) == "-"
    text = read_text(file, "text", MAX_BYTES) if file and not is_input else input_text(MAX_BYTES)
    passage = glossing.gloss(text, lexicon)
    if as_json:
        for word in words_of(passage):
            print_json(_word_json(word, passage, text))
    else:
        lines = conllu_lines(passage, lexicon) if conllu else _table_lines(passage)
        sys.stdout.writelines(f"{line}\n" for line in lines)
    if not passage.lines:
        note("The text has no words.")
    elif not as_json:
        for source in acknowledgements(lang):
            note(f"Based on {source.name}, {source.url}")


def _word_json(word: GlossedWord, passage: Passage, text: str) -> dict[str, object]:
    chosen, *others = (passage.meanings[place] for place in word.meanings)
    rest = [_reading_json(chosen, parse) for parse in chosen.parses if parse != word.parse]
    rest += [_reading_json(other, parse) for other in others for parse in other.parses or ("",)]
    place = {"word": text[word.start : word.end], "start": word.start}
    return place | _reading_json(chosen, word.parse) | {"others": rest}


def _reading_json(meaning: Meaning, parse: str) -> dict[str, object]:
    reading: dict[str, object] = {
        "kind": meaning.kind,
        "lemma": meaning.lemma or None,
        "headword": meaning.headword or None,
        "pos": meaning.pos or None,
        "gloss": meaning.gloss or None,
        "parse": parse or None,
        "guessed": meaning.guessed,
    }
    return (
        reading | {"parts": [part._asdict() for part in meaning.parts]}
        if meaning.parts
        else reading
    )


def _table_lines(passage: Passage) -> Iterator[str]:
    rows = [
        (
            "" if at else str(line.number),
            composed(word.text),
            *_cells(passage.meanings[word.meanings[0]], word.parse),
        )
        for line in passage.lines
        for at, word in enumerate(line.words)
    ]
    widths = [min(_WIDEST, max(map(len, column))) for column in zip(_HEADINGS, *rows, strict=True)]
    for row in [_HEADINGS, *rows] if rows else []:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def _cells(meaning: Meaning, parse: str) -> tuple[str, str, str]:
    grammar = ", ".join(filter(None, (meaning.pos or meaning.kind, parse)))
    return meaning.headword, grammar, f"{meaning.gloss}{' (a guess)' * meaning.guessed}".strip()
