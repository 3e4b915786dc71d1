"""What `lookup` and `explain` say of a guess."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from site_builder.files.schemas import toml_places
from site_builder.files.tables import Place
from site_builder.lexicons.affixes import AFFIXES
from site_builder.lexicons.draft import Headword
from site_builder.lexicons.guessing_rules import GUESSING, SPELLING, read_guessing_rules
from site_builder.lexicons.pronouncing import ipa_of
from site_builder.lexicons.provenance import Origin
from site_builder.lexicons.reserve_glosses import RESERVE_GLOSSES, reserve_gloss_rows
from site_builder.lexicons.stem_files import (
    BEGINNINGS,
    read_reserve,
)
from site_builder.lexicons.stored import StoredLexicon
from wordtafl.guessing.guesses import Guess, is_coined


def guess_json(guess: Guess) -> dict[str, Any]:
    """Without the weight's idle digits."""
    parts = [part._asdict() for part in guess.parts]
    return guess._asdict() | {"weight": float(f"{guess.weight:.2g}"), "parts": parts}


def guess_facts(guess: Guess, stored: StoredLexicon) -> dict[str, Any]:
    """With every key that a lemma has."""
    lemma, word = stored.lexicon.lemma(guess.lemma), _headword(guess, stored)
    return {
        "headword": guess.headword,
        "ipa": ipa_of(guess.headword, guess.pos, stored) or None,
        "pos": guess.pos,
        "gloss": guess.gloss or None,
        "parses": [*guess.parses],
        "id": guess.lemma,
        "level": lemma.level if lemma else None,
        "form": guess.form,
        "grammar": word.grammar or None,
        "principal_parts": word.principal_parts or None,
        "also": word.also or None,
        "source": word.source or None,
        "link": word.link or None,
        "variants": {},
        "slips": [],
        "inflection": stored.inflection(lemma.id) if lemma else {},
        "guessed": True,
    }


def guess_origins(guesses: Sequence[Guess], stored: StoredLexicon) -> Iterator[Origin]:
    """For each guess, where its word, its spelling and its gloss come from."""
    tables = stored.folder / "tables"
    places = _variant_places(tables) if guesses else {}
    for guess in guesses:
        parses = f": {', '.join(guess.parses)}" if guess.parses else ""
        word = f"{guess.headword} ({guess.lemma})"
        yield Origin("guess", f"{guess.form}{parses}, from {word}, at a cost of {guess.cost}")
        for rule in guess.rules:
            yield Origin("spelling", rule, places.get(rule, Place(stored.folder / BEGINNINGS)))
        if is_coined(guess.lemma):
            parts = " + ".join(part.headword for part in guess.parts)
            text = f"in no dictionary, but made of {parts} by the rules here and in {AFFIXES}"
            yield Origin("entry", text, Place(tables / GUESSING))
        elif reserved := _reserve(stored.folder).get(guess.lemma):
            yield Origin("entry", f"{reserved.source}: a word that the lexicon does not publish")
            yield _gloss_origin(guess, tables)


def _headword(guess: Guess, stored: StoredLexicon) -> Headword:
    if guess.lemma in stored.headwords:
        return stored.headwords[guess.lemma]
    reserved = _reserve(stored.folder).get(guess.lemma)
    grammar = reserved.grammar if reserved else ""
    return Headword(guess.lemma, guess.headword, guess.pos, grammar=grammar)


_reserve = cache(read_reserve)


def _variant_places(tables: Path) -> dict[str, Place]:
    places = (p for name in (SPELLING, GUESSING) for p in toml_places(tables / name, "[[variant]]"))
    rules = read_guessing_rules(tables).variants
    return {rule.name: place for rule, place in zip(rules, places, strict=False)}


def _gloss_origin(guess: Guess, tables: Path) -> Origin:
    for lemma, gloss, place in reserve_gloss_rows(tables):
        if lemma == guess.lemma and gloss:
            return Origin("gloss", f"‘{gloss}’", place)
    text = f"no table has one for {guess.lemma}" + ", so its parts give theirs" * bool(guess.gloss)
    return Origin("gloss", text, Place(tables / RESERVE_GLOSSES))
