"""The inscriptions of the library, set in runes from Rundata's transliteration."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from site_builder.corpora.editions import LOST, Edition, Find, PrintedLine, numbered
from site_builder.corpora.rundata import (
    CORPUS,
    Record,
    other_signa,
    page_of,
    read_records,
    sides_of,
)
from site_builder.runic.datings import in_english, is_viking_age
from wordtafl.language.definition import Language

STUNG = {"e": "ᛂ", "g": "ᚵ", "y": "ᚤ", "d": "ᛑ", "p": "ᛔ"}
OLDER = dict(zip("ADEGHMOjwz", "ᛡᛞᛖᚷᚺᛗᛟᛃᚹᛉ", strict=True))
"""Runes of the Elder Futhark that early stones keep. Rundata gives most of them capitals."""
LATER = {"c": "ᛍ", "æ": "ᛅ", "Y": "ᛦ"}
"""Values of the medieval row."""
NO_RUNES = "°"
UNREADABLE = str.maketrans({"?": "-", NO_RUNES: None})


def editions(language: Language, corpora: Path) -> Iterator[Edition]:
    """Every inscription of the Viking Age, from any country, in its first reading."""
    records = list(read_records(corpora / CORPUS))
    signa = other_signa(records)
    runes = str.maketrans({**language.glyphs, **STUNG, **OLDER, **LATER})
    for record in records:
        if is_viking_age(record.dating):
            yield _edition(record, runes, signa.get(record.signum, ()))


def _edition(record: Record, runes: Mapping[int, str], signa: Sequence[str]) -> Edition:
    rows = []
    for side, words in sides_of(record.transliteration) or [("", [])]:
        text = " ".join(words).replace("...", LOST).translate(UNREADABLE).strip() or LOST
        rows.append(PrintedLine(text, place=side and f"side {side}", carved=text.translate(runes)))
    parish = re.sub(r" sn\b", " parish", re.sub(r" \(.*\)", "", record.parish))
    place = ", ".join(dict.fromkeys(filter(None, (record.site, parish))))
    return Edition(
        record.signum,
        ", ".join(filter(None, (record.signum, place))),
        CORPUS,
        numbered(rows),
        verse=True,
        about=" ".join(_remarks(record, rows)),
        link=page_of(record.signum),
        find=Find(place, in_english(record.dating), tuple(signa)),
    )


def _remarks(record: Record, rows: Sequence[PrintedLine]) -> Iterator[str]:
    if "†" in record.flags:
        yield "The original is lost."
    if not any(character.isalpha() for row in rows for character in row.text):
        yield "Rundata has no legible runes for it."
    if not record.dating.startswith("V"):
        yield "It may have runes of the Elder Futhark, which are set here as younger ones."
    if "{" in record.transliteration:
        yield "What it has in Latin letters is left out."
    if "§Q" in record.transliteration or "/" in record.transliteration:
        yield "This is the first of several readings."
