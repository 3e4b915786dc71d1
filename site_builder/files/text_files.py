"""Reading the text files that users save: word lists, dice, lists of found words."""

import sys
from collections.abc import Iterator
from pathlib import Path

from wordtafl.errors import InputError
from wordtafl.formats.typed_files import decode
from wordtafl.language.folding import composed

MEGABYTE = 1_000_000
MAX_INPUT_BYTES = 50 * MEGABYTE


def read_text(path: Path, what: str, limit: int = MAX_INPUT_BYTES) -> str:
    """The text of a user's file. `what` names it in messages: `word list`."""
    return _checked(_read(path, what, limit), f"The {what} {path}", limit)


def read_lines(path: Path, what: str) -> list[str]:
    """The lines of one of the project's own files, in NFC and numbered as an editor does."""
    data = _read(path, what, MAX_INPUT_BYTES)
    text = _checked(data, f"The {what} {path}", MAX_INPUT_BYTES)
    if len(text) == len(data) and not text.isascii():
        raise InputError(
            f"The {what} {path} is in an encoding that has no length marks or runes, "
            "so some may be lost. Restore it, and save it in UTF-8."
        )
    return composed(text).replace("\r\n", "\n").replace("\r", "\n").split("\n")


def input_lines() -> Iterator[str]:
    """The lines of standard input that are not blank, without white space at their ends."""
    lines = sys.stdin if sys.stdin and sys.stdin.isatty() else input_text().splitlines()
    return filter(None, map(str.strip, lines))


def input_text(limit: int = MAX_INPUT_BYTES) -> str:
    """All of standard input."""
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    return _checked(sys.stdin.buffer.read(limit + 1), "Standard input", limit)


def argument_text(argument: str) -> str:
    """An argument as it was typed, even in a locale that could not decode its bytes."""
    return decode(argument.encode(errors="surrogateescape"), "An argument")


def _read(path: Path, what: str, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"The {what} {path} cannot be read: {error.strerror}.") from error


def _checked(data: bytes, subject: str, limit: int) -> str:
    if len(data) > limit:
        raise InputError(f"{subject} is larger than {limit / MEGABYTE:g} MB.")
    return decode(data, subject)


def replace_text(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    replace_file(path, text.encode())


def replace_file(path: Path, data: bytes) -> None:
    """Write one file whole or not at all. The next run writes over what a killed one left."""
    staged = path.with_name(f".{path.name}.new")
    try:
        staged.write_bytes(data)
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
