"""Permanent ids. The register ties each to a dictionary entry, so that better rules leave it be."""

from collections.abc import Iterable, Sequence
from itertools import count

from site_builder.lexicons.register import redirects
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import unmarked

_SUFFIXES = {
    "noun": "n",
    "verb": "v",
    "adjective": "adj",
    "adverb": "adv",
    "pronoun": "pron",
    "determiner": "det",
    "numeral": "num",
    "preposition": "prep",
    "conjunction": "conj",
    "interjection": "interj",
}


def restore_ids(lexemes: Iterable[Lexeme], register: dict[str, str]) -> dict[str, str]:
    """Give the registered lexemes their ids. Returns redirects for those that have merged."""
    ids = {entry: id_ for id_, entry in register.items()}
    kept = set()
    merged: dict[str, str] = {}
    for lexeme in lexemes:
        lexeme.id, *others = [ids[entry] for entry in lexeme.sources if entry in ids] or [""]
        merged |= dict.fromkeys(others, lexeme.id)
        kept.add(lexeme.id)
    return redirects(register, kept, merged)


def assign_ids(lexemes: Sequence[Lexeme], register: dict[str, str]) -> dict[str, str]:
    """Give new lexemes ids such as `stan-n`, and homonyms `stan-n2`. Returns the new rows."""
    new: dict[str, str] = {}
    for lexeme in lexemes:
        if not lexeme.id:
            letters = unmarked(lexeme.headword).replace("æ", "ae").replace("þ", "th")
            plain = f"{letters}-{_SUFFIXES[lexeme.pos]}"
            numbered = (f"{plain}{number}" if number > 1 else plain for number in count(1))
            lexeme.id = next(id_ for id_ in numbered if id_ not in register and id_ not in new)
            new[lexeme.id] = lexeme.sources[0]
    return new
