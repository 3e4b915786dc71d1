"""The annex's section `paradigms`: every word's whole table, and the named sets.

A word is only a number, in the order of the ids, for a shape that it shares with many others.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.context_tables import genders_of
from site_builder.lexicons.paradigm_file import Inflection, stem_of
from site_builder.lexicons.paradigm_sets import PARADIGM_SETS, read_paradigm_sets
from wordtafl.language.folding import fold, respelt, undotted
from wordtafl.paradigms.inflections import STEM, WordShape

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def practice_tables(stored: "StoredLexicon") -> dict[str, Any]:
    language = stored.language
    file = read_paradigm_sets(LEXICONS / language.code / "tables" / PARADIGM_SETS, stored)

    @cache
    def classes(pos: str, grammar: str) -> tuple[str, ...]:
        found = ((each.id, each.members) for each in file.set if each.members)
        return tuple(name for name, by in found if pos in by.pos and re.search(by.grammar, grammar))

    endings: dict[tuple[tuple[str, str], ...], int] = {}
    shapes: dict[WordShape | None, int] = {None: 0}
    keys: dict[str, str] = {}
    words = []
    for _, word in sorted(stored.headwords.items()):
        table, shape = stored.inflection(word.id), None
        if table and language.glyphs:
            table, spelt = _as_carved(word.id, table, stored)
            keys |= {f: k for f, k in spelt.items() if k != respelt(fold(f, language), language)}
        if table:
            headword = undotted(word.headword)
            stem = stem_of([headword, *{form for forms in table.values() for form in forms}])
            shape = WordShape(
                endings.setdefault(_endings(table, stem), len(endings)),
                len(headword) - len(stem),
                tuple(genders_of(word, language.grammar)),
                classes(word.pos, word.grammar),
            )
        words.append(shapes.setdefault(shape, len(shapes)))
    return {
        "endings": [*map(dict, endings)],
        "shapes": [*shapes],
        "words": words,
        "keys": keys,
        "vowels": file.vowels,
        "sets": [each.model_dump(exclude={"members"}) for each in file.set],
        "irregular": file.irregular,
        "dots": file.dots.model_dump(),
        "phrasing": file.phrasing.model_dump(),
    }


def _endings(table: Inflection, stem: str) -> tuple[tuple[str, str], ...]:
    cells = ((parse, " ".join(forms)) for parse, forms in sorted(table.items()))
    return tuple((parse, forms.replace(stem, STEM) if stem else forms) for parse, forms in cells)


def _as_carved(
    lemma: str, table: Inflection, stored: "StoredLexicon"
) -> tuple[dict[str, list[str]], Mapping[str, str]]:
    """Where the dice have another script: the table with its commonest forms first, and their keys.

    Of a form's regular spellings, the one taught is the fullest that needs the fewest options.
    """
    uses: Counter[str] = Counter()
    spellings = defaultdict(list)
    for key in dict(stored.lexicon.forms_of(lemma)):
        for reading, form, occurrences in stored.analyses(key):
            if reading.lemma == lemma and reading.normal:
                uses[form] += occurrences
                spellings[form].append((len(reading.needs), -len(key), -occurrences, key))
    ranked = {p: sorted(forms, key=lambda f: (-uses[f], len(f))) for p, forms in table.items()}
    return ranked, {form: min(keys)[-1] for form, keys in spellings.items()}
