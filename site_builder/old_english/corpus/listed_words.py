"""What the dictionaries say of a key, as far as telling words from names needs it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.clark_hall import clark_hall_path, read_clark_hall
from site_builder.corpora.unimorph import read_unimorph, unimorph_path
from site_builder.corpora.wiktionary import read_wiktionary, wiktionary_path
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold


class Listed(NamedTuple):
    """Keys of headwords and of the inflections that the dictionaries spell out."""

    common: frozenset[str]
    proper: frozenset[str]
    """Listed with a capital or as a name. A key may be both."""


def listed_words(language: Language, corpora: Path) -> Listed:
    """Gather Wiktionary, UniMorph and Clark Hall."""
    spellings: set[str] = set()
    for page in read_wiktionary(wiktionary_path(corpora, language.name)):
        named = page.headword[:1].isupper() or {s.pos for s in page.sections} == {"name"}
        spellings.update(s.title() if named else s for s in (page.headword, *page.forms))
    spellings.update(row.form for row in read_unimorph(unimorph_path(corpora)))
    for article in read_clark_hall(clark_hall_path(corpora)):
        if article.ge != "+":
            spellings.update(article.headwords)
        if article.ge:
            spellings.update("ge" + headword for headword in article.headwords)

    def keys(words: Iterable[str]) -> frozenset[str]:
        return frozenset(fold(word, language) for word in words)

    capitalised = {spelling for spelling in spellings if spelling[:1].isupper()}
    return Listed(keys(spellings - capitalised), keys(capitalised))
