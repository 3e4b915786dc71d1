"""One list of lexemes from the three dictionaries and the project's own tables."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from site_builder.old_english.clark_hall_words import clark_hall_lexemes
from site_builder.old_english.classification import Classifier, split_class
from site_builder.old_english.lexeme import Lexeme
from site_builder.old_english.paradigms import inflect, parse_forms
from site_builder.old_english.sounds import stress_pattern, undotted, unmarked
from site_builder.old_english.spelling import Respeller, Spelling
from site_builder.old_english.wiktionary_words import wiktionary_lexemes
from site_builder.readers.clark_hall import Article, clark_hall_path, read_clark_hall
from site_builder.readers.unimorph import Inflection, read_unimorph, unimorph_path
from site_builder.readers.wiktionary import Page, read_wiktionary, wiktionary_path
from site_builder.tables import read_table
from wordtafl.errors import InputError

OWN_PRIOR = 20.0
"""The words that the project defines itself are common ones."""

_PRONOMINAL = ("pronoun", "determiner", "numeral")
_PARTICLES = ("adverb", "preposition", "conjunction", "interjection")
_EMPTY_WORDS = frozenset(
    "the and for with from that one who which something someone being make thing used".split()
)


class Dictionaries(NamedTuple):
    """The three sources, as read."""

    articles: Sequence[Article]
    pages: Sequence[Page]
    rows: Sequence[Inflection]

    @classmethod
    def read(cls, corpora: Path) -> "Dictionaries":
        """Read them from the corpora's folder."""
        return cls(
            read_clark_hall(clark_hall_path(corpora)),
            read_wiktionary(wiktionary_path(corpora, "Old English")),
            read_unimorph(unimorph_path(corpora)),
        )


def inventory(
    dictionaries: Dictionaries, tables: Path, spelling: Spelling, counts: Mapping[str, int]
) -> list[Lexeme]:
    """Every lexeme, classified. `counts` has the occurrences of each attested key."""
    lexemes = _join_ge_entries(clark_hall_lexemes(dictionaries.articles))
    others = wiktionary_lexemes(dictionaries.pages, dictionaries.rows)
    for lexeme in (*lexemes, *others):
        # The dictionaries differ over -nes and -ness, and over the length of -lic.
        lexeme.headword = re.sub(
            "(?<=...)līc$", "lic", re.sub("(?<=..)n[eiy]ss?$", "nes", lexeme.headword)
        )
    lexemes = _merge(lexemes, others, spelling)
    lexemes = _with_own_words(_corrected(lexemes, tables / "corrections.tsv"), tables / "words.tsv")
    classifier = Classifier(tables, lexemes, counts)
    for lexeme in sorted(lexemes, key=lambda lexeme: len(lexeme.headword)):
        classifier.classify(lexeme)
        if lexeme.simplex and lexeme.simplex.pos == lexeme.pos:
            lexeme.variants += ["ge" + variant for variant in lexeme.simplex.variants]
    return lexemes


def _by(lexemes: Iterable[Lexeme], *, variants: bool = False) -> dict[str, list[Lexeme]]:
    """Lexemes by the key of their headword, or of their other spellings."""
    index = defaultdict(list)
    for lexeme in lexemes:
        for key in dict.fromkeys(map(unmarked, lexeme.variants if variants else [lexeme.headword])):
            index[key].append(lexeme)
    return index


def _meaning(lexeme: Lexeme) -> set[str]:
    words = re.findall("[a-z]{3,}", lexeme.definition.lower().replace("our", "or"))
    return {word[:5] for word in words if word not in _EMPTY_WORDS}


def _overlap(one: Lexeme, other: Lexeme) -> int:
    return len(_meaning(one) & _meaning(other))


def _join_ge_entries(lexemes: list[Lexeme]) -> list[Lexeme]:
    """A word in ge- may have an article of its own, and be implied by its simplex too."""
    index = _by(lexeme for lexeme in lexemes if not lexeme.simplex)
    kept = []
    for lexeme in lexemes:
        rivals = index.get(unmarked(lexeme.headword), []) if lexeme.simplex else []
        same = [r for r in rivals if (r.headword, r.pos) == (lexeme.headword, lexeme.pos)]
        if same and _overlap(same[0], lexeme):
            same[0].absorb(lexeme)
        else:
            kept.append(lexeme)
    return kept


def _merge(lexemes: list[Lexeme], pages: list[Lexeme], spelling: Spelling) -> list[Lexeme]:
    """Join each of Wiktionary's words to Clark Hall's entry for it, if he has one."""
    by_key, by_variant = _by(lexemes), _by(lexemes, variants=True)
    patterns = {stress_pattern(lexeme.headword) for lexeme in lexemes}
    patterns |= {lexeme.headword for lexeme in lexemes}
    respeller = Respeller(spelling.changes, patterns)
    adjectives = {unmarked(page.headword) for page in pages if page.pos == "adjective"}
    new = []
    for page in sorted(pages, key=lambda page: unmarked(page.headword)):
        key = unmarked(page.headword)
        if not _join_homographs(page, by_key.get(key, []), has_adjective=key in adjectives):
            near = [unmarked(match.pattern) for match in respeller.matches(key) if match.cost < 5]
            listed = sorted(map(unmarked, page.listed))
            others = [word for other in near + listed for word in by_key.get(other, [])]
            fitting = [
                word
                for word in by_variant.get(key, []) + others
                if word.pos == page.pos
                and (_overlap(word, page) or (len(key) > 6 and unmarked(word.headword) in near))
            ]
            if fitting:
                _join_variant(max(fitting, key=lambda word: _overlap(word, page)), page)
            else:
                new.append(page)
                simple = by_key.get(key[2:], []) if page.dotted.startswith("ġe") else []
                page.simplex = next(
                    (w for w in simple if w.pos == page.pos and _overlap(w, page)), None
                )
    return lexemes + new


def _join_homographs(page: Lexeme, homographs: list[Lexeme], *, has_adjective: bool) -> bool:
    """A page serves every entry with its spelling and one of its senses."""
    same_pos = [word for word in homographs if word.pos == page.pos]
    fitting = [word for word in same_pos if _overlap(word, page)]
    fitting = fitting or [word for word in same_pos if word.headword == page.headword]
    fitting = fitting or same_pos[: len(same_pos) == 1 and len(page.headword) > 5]
    if not fitting and not has_adjective:
        fitting = [word for word in homographs if word.unlabelled and _overlap(word, page)]
        for word in fitting:
            word.pos = page.pos
    fitting.sort(key=lambda word: (-_overlap(word, page), -word.prior))
    for word in fitting[1:]:
        word.familiar = True
        word.prior += page.prior / 2
        word.dotted = page.dotted
    if fitting:
        fitting[0].absorb(page)
    return bool(fitting)


def _join_variant(lexeme: Lexeme, page: Lexeme) -> None:
    """Wiktionary's spelling wins where it has the early ie, or a final double consonant."""
    ours, theirs = unmarked(lexeme.headword), unmarked(page.headword)
    if theirs == ours + ours[-1] or (
        "ie" not in ours and ours in (theirs.replace("ie", vowel) for vowel in "iye")
    ):
        lexeme.headword, page.headword = page.headword, lexeme.headword
        lexeme.dotted = page.dotted
    lexeme.absorb(page)


def _corrected(lexemes: list[Lexeme], path: Path) -> list[Lexeme]:
    by_source = {source: lexeme for lexeme in lexemes for source in lexeme.sources}
    gone = set()
    for row in read_table(path, ("entry", "headword", "pos", "class", "same as", "reason")):
        for name in filter(None, (row["entry"], row["same as"].strip("-"))):
            if name not in by_source:
                raise InputError(f"The table {path} names the unknown entry {name}.")
        lexeme = by_source[row["entry"]]
        if row["headword"]:
            lexeme.variants.append(lexeme.headword)
            lexeme.headword = row["headword"]
            lexeme.prefix = lexeme.prefix if lexeme.headword.startswith(lexeme.prefix) else ""
        if row["pos"] or row["class"]:
            lexeme.pos = row["pos"] or lexeme.pos
            lexeme.genders, kind = split_class(lexeme.pos, row["class"])
            lexeme.kind, lexeme.plural_only = ("", True) if kind == "plural" else (kind, False)
        if row["same as"] and (target := by_source.get(row["same as"])) is not lexeme:
            gone.add(lexeme)
            if target:
                _take_over(target, lexeme)
                by_source |= dict.fromkeys(lexeme.sources, target)
    return [lexeme for lexeme in lexemes if lexeme not in gone]


def _take_over(lexeme: Lexeme, other: Lexeme) -> None:
    """An entry that is only an inflected form gives up its name, and is no new spelling."""
    if other.pos == lexeme.pos and not lexeme.given:
        lexeme.absorb(other)
    else:
        lexeme.sources += other.sources
        if other.headword == lexeme.headword:
            lexeme.dotted = lexeme.dotted or other.dotted
            lexeme.definition += " | " + other.definition


def _with_own_words(lexemes: list[Lexeme], path: Path) -> list[Lexeme]:
    index = _by(lexemes)
    own, gone = [], set()
    for row in read_table(path, ("headword", "pos", "class", "variants", "forms")):
        genders, kind = split_class(row["pos"], row["class"])
        word = Lexeme(
            undotted(row["headword"]), row["pos"], [f"own {row['headword']} {row['pos']}"]
        )
        word.genders, word.kind, word.given = genders, kind, parse_forms(row["forms"])
        word.variants, word.prior, word.familiar = row["variants"].split(), OWN_PRIOR, True
        own.append(word)
    for word in own:
        spellings = [word.headword, *word.variants]
        if word.pos in _PRONOMINAL:
            spellings += [form.pattern for form in inflect(word)]
        for key in dict.fromkeys(map(unmarked, spellings)):
            for other in index.get(key, []):
                if other not in gone and _is_same(word, other):
                    variants = list(word.variants)
                    _take_over(word, other)
                    word.variants = variants
                    gone.add(other)
    return own + [lexeme for lexeme in lexemes if lexeme not in gone]


def _is_same(own: Lexeme, other: Lexeme) -> bool:
    spelt_alike = other.headword in (own.headword, *own.variants)
    if own.pos in _PRONOMINAL:
        return other.pos in _PRONOMINAL or (other.pos == "adjective" and spelt_alike)
    if own.pos == "adjective":
        return other.pos in ("adjective", *_PRONOMINAL) and spelt_alike
    return other.pos == own.pos and (spelt_alike or own.pos in _PARTICLES)
