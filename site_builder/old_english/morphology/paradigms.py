"""A lexeme's forms: the regular paradigm of its class, with what the tables give laid over it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from site_builder.lexicons.paradigm_cells import cells_by_form
from site_builder.old_english.morphology import adjectives, nouns, verbs
from site_builder.old_english.morphology.lexeme import (
    ANGLIAN,
    BORROWED,
    EARLY,
    IF_LISTED,
    LATE,
    SIGNS,
    Lexeme,
    Paradigm,
    joined,
)
from site_builder.old_english.morphology.norms import BOTH_NORMS, EARLY_ONLY, LATE_ONLY
from site_builder.old_english.morphology.sounds import (
    stress_pattern,
    syllables,
    unmarked,
    with_late_y,
)

LESS_USUAL = "a less usual form"
DECLINED_KINDS = ("", "strong", "weak", "absolute")
"""The classes of pronouns, determiners and numerals that decline as adjectives."""

PRINCIPAL_PARTS = ("stem", "also")
"""What a table may give that is no cell."""

_PERIODS = {"": BOTH_NORMS, EARLY: EARLY_ONLY, LATE: LATE_ONLY}
_Signs = tuple[tuple[str, str], ...]
"""The cells that a form stands in, each with its sign there."""
_pattern = lru_cache(maxsize=1 << 16)(stress_pattern)


class Inflected(NamedTuple):
    """One form of a lexeme."""

    pattern: str
    """Its letters, with length marks, and with weak vowels in capitals."""
    parses: tuple[str, ...]
    periods: frozenset[str]
    """The norms that it belongs to. A by-form has none."""
    dialect: str = ""
    """What sets a by-form apart."""
    all_parses: bool = True
    """False where a dictionary gives one parse of a form that may have more."""


class _Model(NamedTuple):
    """All that a paradigm depends on."""

    base: str
    pos: str
    kind: str
    genders: str
    plural_only: bool
    given: tuple[tuple[str, str], ...]


def parse_forms(text: str) -> Paradigm:
    """Read a table's `dat sg, nom pl: menn; gen sg: + ~mannæs`, where `+` adds to a cell."""
    paradigm: Paradigm = {}
    for item in filter(None, text.split("; ")):
        cells, _, forms = item.partition(": ")
        for cell in cells.split(", "):
            if forms.startswith("+ ") and cell in paradigm:
                paradigm[cell] += forms[1:]
            else:
                paradigm[cell] = forms
    return paradigm


def paradigm(lexeme: Lexeme) -> Paradigm:
    """The forms of the element that inflects."""
    given = {c: forms for c, forms in lexeme.given.items() if c != "also" and forms[0] != "+"}
    cells = _regular(lexeme, given)
    for cell, forms in lexeme.given.items():
        if forms.startswith("+"):
            cells[cell] = cells.get(cell, "") + forms[1:]
        elif forms == "-":
            cells.pop(cell, None)
        elif cell not in PRINCIPAL_PARTS and cell != "comp" and lexeme.pos != "verb":
            cells[cell] = forms
    for twin in lexeme.given.get("also", "").split():
        word = twin.lstrip(SIGNS)
        cells = joined(cells, paradigm(_twin(lexeme, word)), twin.removesuffix(word))
    return cells


def _twin(lexeme: Lexeme, base: str) -> Lexeme:
    """A second shape of a word, which inflects as that shape implies: stemn, drohtnian."""
    twin = Lexeme(base, lexeme.pos, [], lexeme.kind, lexeme.genders, lexeme.plural_only)
    if lexeme.pos == "verb" and lexeme.kind.startswith("weak"):
        twin.kind = verbs.weak_class(base)
    elif lexeme.pos == "verb":
        twin.given = {cell: forms for cell, forms in lexeme.given.items() if "past" in cell}
    elif lexeme.pos == "noun" and base[-1] != lexeme.base[-1]:
        twin.kind = nouns.declension(base, lexeme.genders[0])
    return twin


def inflect(lexeme: Lexeme, *, participles: bool = True) -> list[Inflected]:
    """Each distinct form with its parses, in paradigm order."""
    model = _Model(
        lexeme.base,
        lexeme.pos,
        lexeme.kind,
        lexeme.genders,
        lexeme.plural_only,
        tuple(lexeme.given.items()),
    )
    prefix = _pattern(lexeme.prefix)
    takes_ge = lexeme.pos == "verb" and not prefix  # in its past participle
    inflected, with_ge = [], []
    for form, pattern, signs in _signed_forms(model, participles):
        listed = lexeme.prefix + form in lexeme.listed
        inflected.append(Inflected(prefix + pattern, *_parses_and_periods(signs, listed)))
        if takes_ge and (perfect := tuple(s for s in signs if s[0].startswith("past part"))):
            with_ge.append(Inflected("ge" + pattern, *_parses_and_periods(perfect, listed)))
    return inflected + with_ge


@cache
def _signed_forms(model: _Model, participles: bool) -> list[tuple[str, str, _Signs]]:
    """Each form with its stress pattern and its cells. Compounds share the work."""
    word = Lexeme(model.base, model.pos, [], model.kind, model.genders, model.plural_only)
    word.given = dict(model.given)
    cells = paradigm(word)
    if model.pos == "verb" and participles:
        cells |= verbs.declined_participles(cells)
    signs = {cell: _signs_by_form(forms) for cell, forms in cells.items()}
    return [
        (form, stress_pattern(form), _shared(tuple((cell, signs[cell][form]) for cell in parses)))
        for form, parses in cells_by_form(signs).items()
    ]


def _signs_by_form(cell: str) -> dict[str, str]:
    """Where a cell has a form twice, the sign of a norm outweighs that of a by-form."""
    signs: dict[str, str] = {}
    for signed in cell.split():
        form = signed.lstrip(SIGNS)
        if signed[0] != BORROWED and signs.get(form) not in _PERIODS:
            signs[form] = signed[0] if form != signed else ""
    return signs


@cache
def _shared(signs: _Signs) -> _Signs:
    """One copy of what thousands of forms have in common."""
    return signs


def all_forms(lexeme: Lexeme) -> list[Inflected]:
    """A lexeme's own forms, then those of any second standard spelling."""
    own = inflect(lexeme)
    others = [
        form._replace(periods=form.periods & LATE_ONLY) if _is_late(word, lexeme) else form
        for word in lexeme.also_normal
        for form in variant_forms(lexeme, word, own)
    ]
    if not others:
        return own
    normal = {form.pattern for form in own if form.periods}
    return own + [form for form in others if form.periods and form.pattern not in normal]


def _is_late(spelling: str, lexeme: Lexeme) -> bool:
    return spelling == with_late_y(lexeme.headword)


def by_forms(lexeme: Lexeme, own: list[Inflected], starts: Collection[str]) -> Iterator[Inflected]:
    """The forms of a lexeme's other spellings, and those that only a dictionary gives.

    `starts` holds the beginnings of attested keys: a spelling that begins none is passed over.
    """
    for variant in dict.fromkeys(lexeme.variants):
        start = unmarked(variant)[: max(len(variant) - 2, 3)]
        if start in starts or start.replace("ie", "y") in starts:
            for form in variant_forms(lexeme, variant, own):
                yield form._replace(periods=frozenset(), dialect=form.dialect or LESS_USUAL)
    yield from parsed_forms(lexeme)


def parsed_forms(lexeme: Lexeme) -> Iterator[Inflected]:
    """Those that a dictionary gives with a parse."""
    for parse, spelling in dict.fromkeys(lexeme.parsed):
        if lexeme.pos == "noun" and spelling.startswith("ge" + lexeme.headword[:2]):
            continue  # gebrōþru is a word of its own
        prefix = lexeme.prefix if spelling.startswith(lexeme.prefix) else ""
        pattern = _pattern(prefix) + _pattern(spelling[len(prefix) :])
        yield Inflected(pattern, (parse,), frozenset(), LESS_USUAL, all_parses=False)


def variant_forms(lexeme: Lexeme, variant: str, own: list[Inflected]) -> list[Inflected]:
    if variant.endswith(lexeme.base):
        prefix = variant.removesuffix(lexeme.base)
        return inflect(replace(lexeme, headword=variant, prefix=prefix))
    prefix = lexeme.prefix if variant.startswith(lexeme.prefix) else ""
    other = replace(lexeme, headword=variant, prefix=prefix, given={})
    if not syllables(other.base) or (lexeme.pos == "verb" and not variant.endswith("n")):
        return []
    if lexeme.pos == "verb" and lexeme.kind in ("weak 1", "weak 2") and not lexeme.given:
        return inflect(replace(other, kind=verbs.weak_class(other.base)))
    if lexeme.pos == "noun" and not lexeme.given:
        # Another ending may mean another gender: wucu and wuce, mann and manna.
        genders = "m" if variant.endswith("a") and not lexeme.plural_only else lexeme.genders
        return inflect(replace(other, genders=genders, kind=nouns.declension(variant, genders[0])))
    if not lexeme.given and lexeme.pos != "verb":
        return inflect(other)
    # An irregular word changes its spelling only in the forms that share the headword's stem.
    ending = 2 if lexeme.pos == "verb" else 0
    old, new = (word[: len(word) - ending] for word in (lexeme.headword, variant))
    return [
        form._replace(pattern=_pattern(prefix) + _pattern(new[len(prefix) :] + rest))
        for form in own
        if (rest := form.pattern.lower().removeprefix(old)) != form.pattern.lower()
    ]


@cache
def _parses_and_periods(signs: _Signs, listed: bool) -> tuple[tuple[str, ...], frozenset[str], str]:
    if listed:
        signs = tuple((cell, sign.replace(IF_LISTED, "")) for cell, sign in signs)
    normal = [(cell, _PERIODS[sign]) for cell, sign in signs if sign in _PERIODS]
    parses = tuple(cell for cell, _ in normal or signs if cell)
    if normal:
        return parses, frozenset().union(*(periods for _, periods in normal)), ""
    return parses, frozenset(), "Anglian or poetic" if signs[0][1] == ANGLIAN else LESS_USUAL


def _regular(lexeme: Lexeme, given: Paradigm) -> Paradigm:
    base, kind = lexeme.base, lexeme.kind
    if lexeme.pos == "noun":
        if lexeme.plural_only:
            return nouns.plural_of(base, lexeme.genders[0])
        return nouns.decline(base, lexeme.genders, kind, given)
    if lexeme.pos == "verb":
        return verbs.conjugate(base, kind, given)
    if lexeme.pos == "adverb":
        return adjectives.compare_adverb(base, given)
    if kind == "cardinal" and not given:
        return {"": base} | adjectives.cardinal(base)
    if kind in DECLINED_KINDS and (kind or lexeme.pos == "adjective"):
        return adjectives.decline(base, kind, given)
    return {} if given else {"": base}
