"""Opening a dictionary's text file."""

from pathlib import Path

from wordtafl.errors import InputError
from wordtafl.language.folding import composed

MAX_BYTES = 50_000_000
"""The largest of the dictionaries has two megabytes."""


def dictionary_lines(path: Path) -> list[str]:
    """The lines of a UTF-8 file, in NFC."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"The dictionary {path} is larger than {MAX_BYTES:,} bytes.")
        text = path.read_text(encoding="utf-8-sig")
    except FileNotFoundError as error:
        raise InputError(f"The dictionary {path} is missing: run `wordtafl fetch`.") from error
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"The dictionary {path} cannot be read: {error}.") from error
    if not text.strip():
        raise InputError(f"The dictionary {path} is empty.")
    return composed(text).split("\n")
