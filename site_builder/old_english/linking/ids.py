"""Permanent ids. The register ties each to a dictionary entry, so that better rules leave it be."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from site_builder.lexicons.register import redirects
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import unmarked

ID_TAGS = {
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


def restore_ids(
    lexemes: Iterable[Lexeme], register: dict[str, str], *, whole: bool = True
) -> dict[str, str]:
    """Give the registered lexemes their ids. Returns redirects for those that have merged.

    Unless the corpus is `whole`, a word that was derived from a missing text may be missing too.
    """
    ids = {entry: id_ for id_, entry in register.items()}
    kept = set()
    merged: dict[str, str] = {}
    for lexeme in lexemes:
        lexeme.id, *others = [ids[entry] for entry in lexeme.sources if entry in ids] or [""]
        merged |= dict.fromkeys(others, lexeme.id)
        kept.add(lexeme.id)
    if not whole:
        kept |= {id_ for id_, entry in register.items() if entry.startswith("derived ")} - {*merged}
    return redirects(register, kept, merged)


def assign_ids(
    lexemes: Sequence[Lexeme], register: Mapping[str, str], reserved: Mapping[str, str] = {}
) -> dict[str, str]:
    """Give new lexemes ids such as `stan-n`, and homonyms `stan-n2`. Returns the new rows.

    A word takes the id that is `reserved` for its entry, and no other word does.
    """
    new: dict[str, str] = {}
    waiting = {entry: id_ for id_, entry in reserved.items() if id_ not in register}
    for lexeme in lexemes:
        if not lexeme.id:
            letters = unmarked(lexeme.headword).replace("æ", "ae").replace("þ", "th")
            plain = f"{letters}-{ID_TAGS[lexeme.pos]}"
            numbered = (f"{plain}{number}" if number > 1 else plain for number in count(1))
            own = (waiting[entry] for entry in lexeme.sources if entry in waiting)
            ids = chain(own, (id_ for id_ in numbered if id_ not in reserved))
            lexeme.id = next(id_ for id_ in ids if id_ not in register and id_ not in new)
            new[lexeme.id] = lexeme.sources[0]
    return new
