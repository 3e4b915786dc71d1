"""Text from the bytes of a file, in whichever encoding an editor or spreadsheet saved it."""

import codecs
import re

from wordtafl.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_REMEDY = "Save it as text or CSV, in UTF-8."
_DOCUMENTS = {
    "an RTF document": r"\{\\rtf",
    "a PDF": "%PDF-",
    "a PostScript file": "%!PS",
    "a web page or an XML document": r"(?i:<(\?xml|!doctype|html|meta|table)\b|MIME-Version:)",
    "a SYLK spreadsheet": r"ID;P\w",
}
"""Formats that are written in text, and whose markup would pass for words."""


def decode(data: bytes, subject: str) -> str:
    """UTF-8, UTF-16 or Windows-1252. `subject` starts the message: `The word list a.txt`."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            if encoding == "utf-8" and _is_mostly_utf8(data):
                message = f"{subject} is in UTF-8, but byte {error.start + 1:,} is damaged."
                raise InputError(f"{message} Retype that character, and save it again.") from error
            continue
        if not _CONTROLS.search(text):
            refuse_documents(text, subject)
            # Joined files keep their marks, and DOS ended a file with Ctrl-Z.
            return text.replace("\ufeff", "").removesuffix("\x1a")
    raise InputError(f"{subject} is not plain text. {_REMEDY}")


def refuse_documents(text: str, subject: str) -> None:
    for name, opening in _DOCUMENTS.items():
        if re.match(opening, text[:1000].lstrip()):
            raise InputError(f"{subject} is {name}, not plain text. {_REMEDY}")


def _is_mostly_utf8(data: bytes) -> bool:
    """Read as Windows-1252 for the sake of one stray byte, every þ would be garbled."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - damaged > 2 * damaged


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # UTF-16 without a mark: the zeros are the high bytes of Latin letters, spaces and line ends.
    if data.count(0) > max(1, len(data) // 40):
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
