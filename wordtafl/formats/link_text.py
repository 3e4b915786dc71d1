"""Bytes as short text that survives in a link: zlib, then URL-safe Base64 without padding."""

import base64
import re
import zlib

from wordtafl.errors import InputError
from wordtafl.formats.versions import cut_short

_LINK_TEXT = re.compile(r"[A-Za-z0-9_-]+")


def compress(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def expand(text: str, limit: int, subject: str) -> bytes:
    """The bytes that `compress` was given, if there were at most `limit`.

    It never expands further than that. `subject` starts a refusal: `This word list`.
    """
    too_large = InputError(f"{subject} is too large: it may hold {limit:,} bytes.")
    damaged = cut_short(subject)
    if len(text) > 2 * limit + 100:
        raise too_large
    text = "".join(text.split())  # mail programs wrap long lines
    if not _LINK_TEXT.fullmatch(text):
        raise damaged
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(text + "=" * (-len(text) % 4)), limit + 1)
    except (ValueError, zlib.error) as error:
        raise damaged from error
    if len(data) > limit:
        raise too_large
    if not stream.eof or stream.unused_data:  # the stream ends with its checksum
        raise damaged
    return data
