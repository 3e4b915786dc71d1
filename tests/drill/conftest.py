"""A lexicon small enough to know by heart, with homographs, variants and a redirect."""

import pytest

from site_builder.files.resources import load_language
from wordtafl.lexicon.entries import Entry, Lemma, Reading
from wordtafl.lexicon.lexicon import Lexicon

LEMMAS = [
    Lemma("on", "on", "preposition", "in", "core", 900),
    Lemma("god", "god", "noun", "god", "core", 500),
    Lemma("good", "gōd", "adjective", "good", "core", 300),
    Lemma("man", "mann", "noun", "person", "core", 200),
    Lemma("stone", "stān", "noun", "stone", "core", 100),
    Lemma("song", "sang", "noun", "song", "common", 50),
    Lemma("world", "middanġeard", "noun", "the world", "common", 40),
    Lemma("thing", "þing", "noun", "thing", "common", 30),
    Lemma("dome", "dōm", "noun", "judgement", "common", 20),
    Lemma("sand", "sand", "noun", "sand", "rare", 2),
    Lemma("mast", "mæst", "noun", "", "common", 1),
]
READINGS = {
    "dom": [("dome", "nom sg")],
    "god": [("god", "nom sg"), ("good", "strong masc nom sg")],
    "godes": [("god", "gen sg"), ("good", "strong masc gen sg")],
    "mann": [("man", "nom sg")],
    "middangeard": [("world", "nom sg")],
    "monn": [("man", "nom sg")],
    "mæst": [("mast", "nom sg")],
    "on": [("on", "")],
    "sand": [("sand", "nom sg")],
    "sang": [("song", "nom sg")],
    "stan": [("stone", "nom sg")],
    "stanas": [("stone", "nom pl")],
    "þing": [("thing", "nom sg")],
}


@pytest.fixture(scope="session")
def lexicon():
    language, keys = load_language("ang"), sorted(READINGS)

    def entry_at(index):
        key = keys[index]
        readings = (
            Reading(lemma, (parse,) if parse else (), frozenset({"any"}), normal=key != "monn")
            for lemma, parse in READINGS[key]
        )
        grouped = (r._replace(group=language.grammar.group(r.lemma, r.parses)) for r in readings)
        return Entry(key, readings=tuple(grouped))

    links = [(key, lemma) for key in keys for lemma, _ in READINGS[key]]
    return Lexicon(language, keys, entry_at, lambda: links, LEMMAS, {"rock": "stone"})
