"""The annex's section `guessing`."""

from typing import TYPE_CHECKING, Any

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.guessing_rules import GUESSING, read_guessing_rules
from site_builder.lexicons.packed_stems import PackedStems
from site_builder.lexicons.reserve_glosses import reserve_glosses
from site_builder.lexicons.stem_files import BEGINNINGS, STEMS, generated_rows
from wordtafl.guessing.respelling import EDGE, Variant
from wordtafl.guessing.tables import Compound, PrefixRow, Suffix, Tables

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def guessing_tables(stored: "StoredLexicon") -> dict[str, Any]:
    """Empty for a language without rules of guessing, or a lexicon generated before it had any."""
    tables = LEXICONS / stored.language.code / "tables"
    if not ((tables / GUESSING).is_file() and (stored.folder / STEMS).is_file()):
        return {}
    rules = read_guessing_rules(tables)
    own, stems = rules.own, PackedStems(stored.folder, rules, reserve_glosses(tables))
    pairs = [
        [EDGE + letters for letters in row] for row in generated_rows(stored.folder / BEGINNINGS)
    ]
    section: Tables = {
        "vowels": dict(own.sounds.vowels),
        "id_letters": dict(own.ids.letters),
        "id_tags": {str(pos): tag for pos, tag in own.ids.tags.items()},
        "variants": [
            *(rule.variant(own.sounds)._replace(dialect="") for rule in rules.variants),
            Variant("a beginning that the dictionary refers to another", pairs, own.beginning_cost),
        ],
        "prefixes": [
            PrefixRow(
                p.form, p.shown or p.form, p.gloss, p.to, p.cost, p.optional, p.cells, p.makes
            )
            for p in rules.prefixes
        ],
        "suffixes": [
            Suffix(
                *(s.form, s.shown or s.form, s.gloss, s.to, s.cost, s.replaces),
                *(s.cells or own.bare, stems.suffix_row(s)[0]),
            )
            for s in rules.suffixes
        ],
        "compounds": [Compound(c.first, c.cells, c.last, c.cost, c.drops) for c in own.compound],
        "stems": stems.stems(),
        "reserve": stems.reserve(),
        "glosses": stems.glosses(),
        "models": stems.models,
        "endings": stems.endings,
        "cells": stems.cells,
        "parses": stems.parses,
    }
    return {**section}
