"""The Old English texts of the library."""

from collections.abc import Iterator
from pathlib import Path

from site_builder.corpora.aelfric import aelfric_editions
from site_builder.corpora.aspr import aspr_editions
from site_builder.corpora.editions import Edition, Mark, PrintedLine
from site_builder.corpora.smith import smith_editions
from site_builder.corpora.sweet import sweet_editions
from wordtafl.language.definition import Language

RUNES = {
    "ᚠ": ("feoh", "f", "wealth"),
    "ᚢ": ("ūr", "u", "aurochs"),
    "ᚦ": ("þorn", "þ", "thorn"),
    "ᚩ": ("ōs", "o", "god, or mouth"),
    "ᚱ": ("rād", "r", "riding"),
    "ᚳ": ("cēn", "c", "torch"),
    "ᚷ": ("gyfu", "g", "gift"),
    "ᚹ": ("wynn", "w", "joy"),
    "ᚻ": ("hægl", "h", "hail"),
    "ᚾ": ("nȳd", "n", "need"),
    "ᛁ": ("īs", "i", "ice"),
    "ᛄ": ("gēr", "j", "year"),
    "ᛇ": ("ēoh", "ï", "yew"),
    "ᛈ": ("peorð", "p", ""),
    "ᛉ": ("eolhx", "x", ""),
    "ᛋ": ("sigel", "s", "sun"),
    "ᛏ": ("tīr", "t", ""),
    "ᛒ": ("beorc", "b", "birch"),
    "ᛖ": ("eh", "e", "horse"),
    "ᛗ": ("mann", "m", "man"),
    "ᛚ": ("lagu", "l", "water"),
    "ᛝ": ("Ing", "ng", ""),
    "ᛟ": ("ēþel", "œ", "homeland"),
    "ᛞ": ("dæg", "d", "day"),
    "ᚪ": ("āc", "a", "oak"),
    "ᚫ": ("æsc", "æ", "ash tree"),
    "ᚣ": ("ȳr", "y", ""),
    "ᛡ": ("īor", "io", ""),
    "ᛠ": ("ēar", "ea", ""),
    "ᛢ": ("cweorð", "q", ""),
}
"""Poets write a rune for its name or for its letter. A sense that is disputed is left out."""


def editions(language: Language, corpora: Path) -> Iterator[Edition]:
    """Those that an editor has punctuated. ECHOE's transcriptions have a site of their own."""
    yield from sweet_editions(corpora / "sweet")
    yield from smith_editions(corpora / "smith")
    yield from aelfric_editions(corpora / "aelfric")
    for poem in aspr_editions(corpora / "aspr"):
        yield poem._replace(rows=[*map(_with_runes_named, poem.rows)])


def _with_runes_named(row: PrintedLine) -> PrintedLine:
    if RUNES.keys().isdisjoint(row.text):
        return row
    named = tuple(
        Mark(at, at + 1, "name", name, f"the rune {letter}" + (sense and f": {sense}"))
        for at, rune in enumerate(row.text)
        if rune in RUNES
        for name, letter, sense in [RUNES[rune]]
    )
    return row._replace(marks=named + row.marks)
