"""What only reading and guessing need of a language, packed apart so that play does not load it."""

import json
import lzma
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from wordtafl.errors import InputError

Annex = Callable[[str], Mapping[str, Any]]
"""Gives a section's tables as JSON values. A language that lacks the section has none."""


def no_annex(_section: str) -> Mapping[str, Any]:
    return {}


def pack_annex(sections: Mapping[str, Mapping[str, Any]]) -> bytes:
    """A line for each section, which is parsed when first needed."""
    lines = (
        f"{name}\t{json.dumps(tables, ensure_ascii=False, separators=(',', ':'))}"
        for name, tables in sections.items()
    )
    return lzma.compress("\n".join(lines).encode())


def unpack_annex(data: bytes) -> Annex:
    try:
        lines = lzma.decompress(data).split(b"\n")
    except lzma.LZMAError as error:
        raise InputError("The file of reading rules is damaged or incomplete.") from error
    sections = {name.decode(): text for name, _, text in (line.partition(b"\t") for line in lines)}
    return cache(lambda section: json.loads(sections.get(section, b"{}")))
