"""Standard input of any length, a line at a time."""

import codecs
import re
import sys
from collections.abc import Iterator

from site_builder.files.text_files import MAX_INPUT_BYTES, MEGABYTE
from wordtafl.errors import InputError
from wordtafl.formats.typed_files import decode

MAX_LINE_BYTES = MEGABYTE
_PADDING = " \t\xa0\u200b,;\"'"
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def numbered_lines() -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers and without a spreadsheet's padding."""
    lines = (line for text in _texts() for line in _LINE_BREAK.split(text.removesuffix("\n")))
    for number, line in enumerate(lines, 1):
        if text := line.strip(_PADDING):
            yield number, text


def _texts() -> Iterator[str]:
    """Whole lines, as many as have arrived."""
    stream, rest = sys.stdin.buffer, b""
    read = getattr(stream, "read1", stream.read)
    while chunk := read(MAX_LINE_BYTES):
        rest += chunk
        if 0 in chunk or rest.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            rest += stream.read(MAX_INPUT_BYTES)  # UTF-16 cannot be cut at a byte that ends a line
            if len(rest) > MAX_INPUT_BYTES:
                raise InputError(
                    f"Standard input over {MAX_INPUT_BYTES // MEGABYTE} MB must be UTF-8."
                )
            break
        if end := rest.rfind(b"\n") + 1 or rest.rfind(b"\r", 0, -1) + 1:
            yield decode(rest[:end], "Standard input").replace("\r\n", "\n").replace("\r", "\n")
            rest = rest[end:]
        if len(rest) > MAX_LINE_BYTES:
            raise InputError("A line of standard input is longer than 1 MB.")
    if rest:
        yield decode(rest, "Standard input")
