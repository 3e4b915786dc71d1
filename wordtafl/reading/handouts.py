"""The glossary of a handout, and the same as a spreadsheet."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from wordtafl.formats.spreadsheets import SheetRow
from wordtafl.language.definition import Language
from wordtafl.language.folding import category, decomposed, fold
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.reading.excerpts import Excerpt, Use, uses_in

_KINDS = {"name": "name", "foreign": "foreign word", "unknown": "not recognised"}


class Omission(NamedTuple):
    """The words that a class is taken to know."""

    core: bool
    lemmas: list[str]


class GlossaryForm(NamedTuple):
    text: str
    parse: str
    lines: list[int]


class GlossaryEntry(NamedTuple):
    headword: str
    pos: str
    gloss: str
    forms: list[GlossaryForm]
    guessed: bool
    corrected: bool


class CrossReference(NamedTuple):
    """A form that a reader would look for away from its headword."""

    form: str
    before: int
    see: int
    """Places among the entries."""


class HandoutGlossary(NamedTuple):
    entries: list[GlossaryEntry]
    omitted: int
    """How many words are taken as known."""
    references: list[CrossReference]


def glossary_of(
    excerpt: Excerpt,
    omission: Omission,
    lexicon: Lexicon,
    corrected: Collection[int] = (),
    glossed: Collection[int] = (),
) -> HandoutGlossary:
    """`corrected` and `glossed` are places of words. One with the reader's gloss is never omitted.

    Nor is a guess, whose spelling a student cannot be expected to know.
    """
    known = {lexicon.redirects.get(lemma, lemma) for lemma in omission.lemmas}
    words: dict[tuple[str, ...], list[Use]] = {}
    omitted = set()
    for use in uses_in(excerpt):
        kind, lemma, headword, pos, gloss, *_ = meaning = use.meaning
        level, guessed = meaning.level, meaning.guessed
        is_known = level and (lemma in known or (omission.core and level == "core"))
        if is_known and not guessed and use.at not in glossed:
            omitted.add(lemma)
        elif kind != "number" or use.at in glossed:
            spelt = headword or fold(use.word.text, lexicon.language)
            words.setdefault((kind, lemma, spelt, pos, gloss), []).append(use)
    entries = [_entry(uses, corrected) for uses in words.values()]
    entries.sort(key=lambda entry: (_order(entry.headword, lexicon.language), entry.headword))
    return HandoutGlossary(entries, len(omitted), _references(entries, lexicon.language))


def glossary_rows(entries: Iterable[GlossaryEntry]) -> Iterator[SheetRow]:
    """Lines follow their forms, since a spreadsheet takes a bare `3, 12` for a date or number."""
    yield "Headword", "Part of speech", "Gloss", "Forms and lines", "First line", "Note"
    for headword, pos, gloss, forms, guessed, corrected in entries:
        cited = (
            " ".join(filter(None, (text, parse and f"({parse})", ", ".join(map(str, lines)))))
            for text, parse, lines in forms
        )
        notes = ["guessed by rule"] * guessed + ["corrected"] * corrected
        yield headword, pos, gloss, "; ".join(cited), forms[0].lines[0], ", ".join(notes)


def _entry(uses: list[Use], corrected: Collection[int]) -> GlossaryEntry:
    first = uses[0]
    forms: dict[tuple[str, str], GlossaryForm] = {}
    for _, line, word, _ in uses:
        form = GlossaryForm(word.text, word.parse, [])
        lines = forms.setdefault((word.text.lower(), word.parse), form).lines
        if line not in lines[-1:]:
            lines.append(line)
    gloss = first.meaning.gloss
    senses = dict.fromkeys(use.word.here for use in uses if use.word.here not in gloss)
    if senses:
        gloss = "; ".join(filter(None, (gloss, f"{'here: ' * bool(gloss)}{', '.join(senses)}")))
    genders = "/".join(f"{gender[0]}." for gender in first.meaning.genders)
    return GlossaryEntry(
        first.meaning.headword or first.word.text,
        _KINDS.get(first.meaning.kind) or f"{first.meaning.pos} {genders}".strip(),
        gloss,
        list(forms.values()),
        all(use.meaning.guessed for use in uses),
        any(use.at in corrected for use in uses),
    )


def _references(entries: Sequence[GlossaryEntry], language: Language) -> list[CrossReference]:
    """A form that would stand within one entry of its headword needs none."""
    orders = [_order(entry.headword, language) for entry in entries]
    forms = {
        (tuple(_order(form.text, language)), see): form.text.lower()
        for see, entry in enumerate(entries)
        for form in entry.forms
    }
    references = (
        CrossReference(form, bisect_left(orders, [*order]), see)
        for (order, see), form in sorted(forms.items())
        if [*order] != orders[see]
    )
    return [each for each in references if not -1 <= each.before - each.see <= 2]


def _order(headword: str, language: Language) -> list[int]:
    """That of the alphabet, unless the dice have a script other than that of the headwords."""
    if language.glyphs:
        return [ord(c) for c in decomposed(headword.lower()) if category(c)[0] == "L"]
    letters = (c for c in fold(headword, language) if category(c)[0] == "L")
    return [language.alphabet.find(c) if c in language.alphabet else ord(c) for c in letters]
